// Small comforts on every page. Nothing here is needed to play.

// Forms tell the server the browser's time zone.
addEventListener("submit", ({ target }) => {
  if (target.elements.zone) target.elements.zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
});

// A double click sends a form once. The second request would find a one-time link already spent.
const RESEND_AFTER = 5000;
let sentAt = -Infinity;
addEventListener("pageshow", () => (sentAt = -Infinity));
addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < RESEND_AFTER) event.preventDefault();
  else sentAt = event.timeStamp;
});

// The time zone's field shows the time in the city that has been typed.
addEventListener("input", ({ target }) => {
  if (target.list?.id !== "cities") return;
  const city = [...target.list.options].find(({ value }) => value.toLowerCase() === target.value.trim().toLowerCase());
  target.parentElement.querySelector("output").value = city?.label.split(" · ")[1] ?? "…";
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
  target.nextElementSibling.textContent = target.dataset.copy;
});
