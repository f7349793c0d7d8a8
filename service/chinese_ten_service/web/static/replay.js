// The replay board steps through positions without reloading. Each keeps its own address.

import { load, swap } from "./live.js";

const REVIEW_POLL = 2500;
const controls = document.getElementById("controls");
const slider = controls.elements.step;
let request;

async function show(url) {
  request?.abort();
  request = new AbortController();
  try {
    const fresh = await load(url, request.signal);
    const { max, value } = fresh.getElementById("controls").elements.step;
    const scrolled = document.getElementById("move-list").scrollTop;
    swap(fresh);
    Object.assign(slider, { max, value });
    history.replaceState(null, "", url);
    revealCurrentMove(scrolled);
  } catch (error) {
    if (error.name !== "AbortError") location.assign(url);
  }
}

function showStep(step) {
  slider.value = step;
  show(`?${new URLSearchParams(new FormData(controls))}`);
}

function revealCurrentMove(scrolled) {
  const list = document.getElementById("move-list");
  const top = list.querySelector("[aria-current]")?.offsetTop ?? 0;
  const isInView = top >= scrolled && top < scrolled + list.clientHeight - 40;
  list.scrollTop = isInView ? scrolled : top - list.clientHeight / 2;
}

// Steps count from the slider, which moves at once, so quick taps are never lost.
const STEPS = {
  first: () => 0,
  previous: () => slider.valueAsNumber - 1,
  next: () => slider.valueAsNumber + 1,
  last: () => slider.max,
};

addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="?"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.id in STEPS) showStep(STEPS[link.id]());
  else show(link.href);
});

addEventListener("keydown", (event) => {
  const [ArrowLeft, ArrowRight] = document.dir === "rtl" ? ["next", "previous"] : ["previous", "next"];
  const step = STEPS[{ ArrowLeft, ArrowRight }[event.key]];
  if (!step || event.altKey || event.metaKey || event.target.matches("input")) return;
  event.preventDefault();
  showStep(step());
});

slider.addEventListener("input", () => showStep(slider.value));
revealCurrentMove(0);
setInterval(() => document.querySelector("[data-pending]") && show(location.href), REVIEW_POLL);
