// Keeps the builder's explanations and sentences in step with what its fields hold.

import { load } from "./page.js";

const form = document.getElementById("builder");
const explanations = JSON.parse(document.getElementById("explanations").dataset.bySpot);
const TYPING_MS = 250;

let timer, asking;

async function say() {
  asking?.abort();
  asking = new AbortController();
  try {
    const address = `${form.getAttribute("action")}?${new URLSearchParams(new FormData(form))}`;
    const { page } = await load(address, { stop: asking });
    for (const said of form.querySelectorAll("[data-said]")) said.textContent = page.getElementById(said.id).textContent;
  } catch {} // the sentences are then those of the last answer
}

function follow() {
  for (const explanation of form.querySelectorAll("[data-explains]")) {
    explanation.textContent = explanations[document.getElementById(explanation.dataset.explains).value];
  }
  clearTimeout(timer);
  timer = setTimeout(say, TYPING_MS);
}

form.addEventListener("input", follow);

// Back fills the fields in again, with no event.
addEventListener("pageshow", follow);
