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
