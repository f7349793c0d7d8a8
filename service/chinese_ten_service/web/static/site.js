// Small comforts on every page. Nothing here is needed to play.

// Forms tell the server the browser's time zone.
addEventListener("submit", ({ target }) => {
  if (target.elements.zone) target.elements.zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
});

// A click on a link to share copies it.
addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  target.select();
  try {
    await navigator.clipboard.writeText(target.value);
  } catch {
    return; // The text is selected, and can be copied by hand.
  }
  if (target.nextElementSibling) return;
  target.after(Object.assign(document.createElement("small"), { role: "status", textContent: target.dataset.copy }));
});
