// The replay board steps through positions without reloading. Each keeps its own address.

import { follow, load, swap } from "./live.js";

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

// Past either end of a deal, the link itself leads to the next deal.
function step(direction) {
  const link = document.getElementById(direction);
  const wanted = STEPS[direction]();
  if (link.dataset.leaves && (wanted < 0 || wanted > slider.max)) show(link.href);
  else showStep(wanted);
}

function revealBoard() {
  const isInView = controls.getBoundingClientRect().top >= 0 && document.getElementById("felt").getBoundingClientRect().bottom <= innerHeight;
  if (!isInView) controls.scrollIntoView();
}

addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="?"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.id in STEPS) step(link.id);
  else show(link.href).then(revealBoard);
});

addEventListener("keydown", (event) => {
  const [ArrowLeft, ArrowRight] = document.dir === "rtl" ? ["next", "previous"] : ["previous", "next"];
  const direction = { ArrowLeft, ArrowRight }[event.key];
  if (!direction || event.altKey || event.metaKey || event.target.matches("input")) return;
  event.preventDefault();
  step(direction);
});

slider.addEventListener("input", () => showStep(slider.value));
function revealReview() {
  if (location.search === "?review" && document.querySelector("#mistakes [data-announce]")) revealBoard();
}

revealCurrentMove(0);
revealReview();

// Someone who looks at the latest position keeps up with the game. Anyone else stays put.
follow(() => {
  const url = new URL(location.href);
  const isTogether = document.querySelector("[data-together]");
  if (slider.value === slider.max && (isTogether || !document.getElementById("next").dataset.leaves)) {
    url.searchParams.delete("step");
    if (!isTogether) url.searchParams.delete("deal");
  }
  return show(url).then(revealReview);
});
