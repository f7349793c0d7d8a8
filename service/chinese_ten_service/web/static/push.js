// "Tell me on this device". The browser asks for permission only after a tap on that button.

const box = document.getElementById("push");
const form = box?.querySelector("form");
const isSupported = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
// An iPad names itself a Mac.
const isApplePhone = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

function show(state) {
  for (const part of box.querySelectorAll("[data-push]")) part.hidden = !part.dataset.push.split(" ").includes(state);
}

async function current() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.pushManager.getSubscription();
}

// The page lists hashes, as a subscription's address is for nobody else to see.
async function isKnown(subscription) {
  if (!subscription) return false;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(subscription.endpoint));
  const hash = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return box.dataset.known.includes(hash);
}

async function subscribe() {
  if ((await Notification.requestPermission()) !== "granted") return null;
  await navigator.serviceWorker.register(box.dataset.worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = await (await fetch(box.dataset.key)).text();
  const options = { userVisibleOnly: true, applicationServerKey };
  // A subscription that was made with another key has to go first.
  return pushManager.subscribe(options).catch(async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

async function send(button) {
  const subscription = await (button.name === "stop" ? current() : subscribe()).catch(() => null);
  if (!subscription) return show("failed");
  const { endpoint, keys } = subscription.toJSON();
  for (const [name, value] of Object.entries({ endpoint, ...keys })) form.elements[name].value = value;
  form.requestSubmit(button);
}

if (box && isSupported) {
  show((await isKnown(await current())) ? "on" : "off");
  for (const button of form.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      send(button);
    });
  }
} else if (box && isApplePhone) {
  show("install");
}
