// Bringing a page up to date in place: the server renders it anew, and we swap its live parts.

export async function load(url, signal) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`The page answered ${response.status}.`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

export function swap(fresh) {
  const focused = document.activeElement.id;
  const before = announcement();
  const typed = [...document.querySelectorAll("input[id][required]")].filter((field) => field.value !== field.defaultValue);
  for (const part of document.querySelectorAll("[data-live]")) {
    const replacement = fresh.getElementById(part.id);
    if (!replacement) return location.reload(); // It has become another kind of page.
    if (replacement.outerHTML !== part.outerHTML) part.replaceWith(replacement);
  }
  for (const { id, value } of typed) Object.assign(document.getElementById(id) ?? {}, { value });
  document.title = fresh.title;
  document.getElementById(focused)?.focus({ preventScroll: true });
  const announcer = document.getElementById("announcer");
  if (announcer && announcement() !== before) announcer.textContent = announcement();
}

function announcement() {
  return [...document.querySelectorAll("[data-announce]")].map((part) => part.textContent.trim()).join(" ");
}

const QUICKEST_POLL = 700;
const SLOWEST_POLL = 8000;
const SLOWEST_POLL_WHEN_HIDDEN = 30000;

// Calls `refresh` whenever the game has changed. It asks less often the longer nothing happens.
export function follow(refresh) {
  let { version, versionUrl } = document.querySelector("[data-version]")?.dataset ?? {};
  let pause = QUICKEST_POLL;
  let timer;

  async function poll() {
    try {
      const response = await fetch(versionUrl, { headers: { "If-None-Match": `"${version}"` } });
      if (response.status === 404) return; // The link has been replaced.
      if (response.status === 200) {
        const latest = await response.text();
        await refresh();
        [version, pause] = [latest, QUICKEST_POLL];
      }
    } catch {
      // Offline for a moment: the next poll will tell.
    }
    pause = Math.min(pause * 1.3, document.hidden ? SLOWEST_POLL_WHEN_HIDDEN : SLOWEST_POLL);
    pollIn(pause);
  }

  function pollIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(poll, milliseconds);
  }

  if (!versionUrl) return;
  pollIn(pause);
  document.addEventListener("visibilitychange", () => document.hidden || pollIn(0));
}
