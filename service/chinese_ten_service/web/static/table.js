// The table and the lobby notice other players' moves by themselves.

import { follow, load, swap } from "./live.js";

const { page } = document.querySelector("[data-page]").dataset;

// After a refused move this page stands at the form's address, where a reload would post again.
if (location.pathname !== page) history.replaceState(null, "", page);

async function refresh() {
  const fresh = await load(document.getElementById("unseen")?.open ? `${page}?unseen=1` : page);
  const chosen = document.querySelector(".hand :checked")?.id;
  swap(fresh);
  const sameCard = chosen && document.getElementById(chosen);
  if (sameCard) sameCard.checked = true;
  noteWhatWasRead();
}

follow(refresh);
document.getElementById("unseen")?.addEventListener("toggle", ({ target }) => target.open && refresh());

// A half-typed note or line of chat outlasts the page load that a move causes.
for (const field of document.querySelectorAll("[data-draft]")) {
  const key = `${field.name} ${page}`;
  const draft = sessionStorage.getItem(key);
  sessionStorage.removeItem(key);
  if (draft !== null) {
    field.value = draft;
    field.closest("details")?.setAttribute("open", "");
  }
  addEventListener("submit", ({ target }) => {
    if (target !== field.form && field.value !== field.defaultValue) sessionStorage.setItem(key, field.value);
  });
}

// The server marks chat as new until the player speaks or moves. Seeing it is enough here.
// Ids of lines are unique across games, so the store needs no token.
function noteWhatWasRead(event) {
  const mark = document.getElementById("unread");
  if (!mark) return;
  const read = JSON.parse(localStorage.getItem("read") ?? "[]");
  const wasRead = read.includes(mark.dataset.line);
  if (!event) mark.hidden = wasRead; // Not while scrolling, which would make the page jump.
  const isInView = document.getElementById("chat-lines").getBoundingClientRect().bottom <= innerHeight;
  if (isInView && !wasRead && !document.hidden) {
    localStorage.setItem("read", JSON.stringify([...read.slice(-99), mark.dataset.line]));
  }
}
noteWhatWasRead();
addEventListener("scroll", noteWhatWasRead, { passive: true });

addEventListener("change", ({ target }) => {
  if (target.name === "card") document.querySelector(".confirm").scrollIntoView({ block: "nearest" });
});

// A tap on a lit card of the layout points to the button that takes it.
addEventListener("click", ({ target }) => {
  const card = target.closest(".layout .card")?.dataset.card;
  const chosen = document.querySelector(".hand :checked")?.value;
  document.querySelector(`button[value^="${chosen}x"][value*="x${card}"]`)?.focus({ focusVisible: true });
});
