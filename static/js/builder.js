// Keeps the builder's explanations, sentences and examples in step with what its fields hold.

import { load } from "./page.js";

const form = document.getElementById("builder");
const explanations = JSON.parse(document.getElementById("explanations").dataset.bySpot);
const TYPING_MS = 250;

let timer, asking;

/** The draft as an address. It leaves out the blanks, which mean the same when they are missing. */
function address() {
  const filled = [...new FormData(form)].filter(([name, value]) => name === "taken" || (value && name !== "file"));
  return `${form.getAttribute("action")}?${new URLSearchParams(filled)}`;
}

async function say() {
  asking?.abort();
  asking = new AbortController();
  try {
    const { page } = await load(address(), { stop: asking });
    for (const said of form.querySelectorAll("[data-said]")) {
      const next = page.getElementById(said.id);
      if (next) said.replaceWith(next);
    }
    // Which answer suits a bet depends on its spot and its plan.
    for (const list of form.querySelectorAll(".suits select")) {
      const next = page.getElementById(list.id);
      if (next && next.value === list.value && next.innerHTML !== list.innerHTML) list.innerHTML = next.innerHTML;
    }
  } catch {} // the sentences are then those of the last answer
}

/** So that a reload, or Back, finds the draft. Safari limits how often this may be done. */
function keepInTheAddress() {
  const open = [...form.querySelectorAll(".slip[open]")].pop()?.id.replace("bet", "&do=open") ?? "";
  try {
    history.replaceState(null, "", address() + open);
  } catch {}
}

function follow() {
  for (const explanation of form.querySelectorAll("[data-explains]")) {
    explanation.textContent = explanations[document.getElementById(explanation.dataset.explains).value];
  }
  clearTimeout(timer);
  timer = setTimeout(say, TYPING_MS);
}

form.addEventListener("input", follow);
form.addEventListener("input", keepInTheAddress);

// Back fills the fields in again, with no event.
addEventListener("pageshow", follow);
