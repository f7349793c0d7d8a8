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

// The phone's share sheet takes a ready message. Elsewhere the message is copied.
addEventListener("click", ({ target }) => {
  if (!target.matches("[data-share]")) return;
  const field = target.closest(".message").querySelector("[data-copy]");
  if (navigator.share) navigator.share({ text: field.value }).catch(() => {});
  else field.click();
});

// Choosing a language loads the page anew, so what has been typed is carried over.
const fields = () => [...document.querySelectorAll("main [name]:is(input, select, textarea):not([type=hidden], [type=file], [type=radio])")];
const nameOf = (field) => `${field.form?.getAttribute("action")} ${field.name} ${field.id}`;
const valueKey = (field) => (field.type === "checkbox" ? "checked" : "value");
addEventListener("submit", ({ target }) => {
  if (!target.closest("footer")) return;
  const typed = fields().filter((field) => !["language", "time_zone"].includes(field.name));
  sessionStorage.typed = JSON.stringify(typed.map((field) => [nameOf(field), field[valueKey(field)]]));
});
const typed = new Map(JSON.parse(sessionStorage.typed ?? "[]"));
delete sessionStorage.typed;
for (const field of fields()) {
  const [key, value] = [valueKey(field), typed.get(nameOf(field))];
  if (value === undefined || value === field[key]) continue;
  field[key] = value;
  field.closest("details")?.setAttribute("open", "");
}
