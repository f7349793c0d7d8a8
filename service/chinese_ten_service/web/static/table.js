// The table and the lobby notice other players' moves by themselves.

import { load, swap } from "./live.js";

const QUICKEST_POLL = 700;
const SLOWEST_POLL = 8000;
const SLOWEST_POLL_WHEN_HIDDEN = 30000;

let { page, version } = document.querySelector("[data-page]").dataset;
let pause = QUICKEST_POLL;
let timer;

// After a refused move this page stands at the form's address, where a reload would post again.
if (location.pathname !== page) history.replaceState(null, "", page);

async function refresh() {
  const fresh = await load(document.getElementById("unseen")?.open ? `${page}?unseen=1` : page);
  const chosen = document.querySelector(".hand :checked")?.id;
  version = fresh.querySelector("[data-page]").dataset.version;
  swap(fresh);
  const sameCard = chosen && document.getElementById(chosen);
  if (sameCard) sameCard.checked = true;
}

async function poll() {
  try {
    const response = await fetch(`${page}/version`, { headers: { "If-None-Match": `"${version}"` } });
    if (response.status === 404) return; // The link has been replaced.
    if (response.status === 200) {
      await refresh();
      pause = QUICKEST_POLL;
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

pollIn(pause);
document.addEventListener("visibilitychange", () => document.hidden || pollIn(0));
document.getElementById("unseen")?.addEventListener("toggle", ({ target }) => target.open && refresh());

// A half-typed line of chat outlasts the page load that a move causes.
const chat = document.querySelector("#chat [name=text]");
if (chat) {
  const key = `draft ${page}`;
  chat.value ||= sessionStorage.getItem(key) ?? "";
  sessionStorage.removeItem(key);
  addEventListener("submit", ({ target }) => target === chat.form || sessionStorage.setItem(key, chat.value));
}

addEventListener("change", ({ target }) => {
  if (target.name === "card") document.querySelector(".confirm").scrollIntoView({ block: "nearest" });
});

// A tap on a lit card of the layout points to the button that takes it.
addEventListener("click", ({ target }) => {
  const card = target.closest(".layout .card")?.dataset.card;
  const chosen = document.querySelector(".hand :checked")?.value;
  document.querySelector(`button[value^="${chosen}x"][value*="x${card}"]`)?.focus({ focusVisible: true });
});
