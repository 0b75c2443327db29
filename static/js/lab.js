// Shows that a run is under way, and keeps a form in step with what its fields hold.

import { announce } from "./page.js";

const busy = document.getElementById("busy");

function showBusy() {
  busy.hidden = false;
  announce(busy.textContent);
}

// A button with an address of its own edits or saves, and starts no run.
document.addEventListener("submit", ({ target, submitter }) => {
  if (target.matches("[data-run]") && !submitter?.hasAttribute("formaction")) showBusy();
});

document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey, altKey }) => {
  if (target.closest("a[data-run]") && !(ctrlKey || metaKey || shiftKey || altKey)) showBusy();
});

// Back can bring a page back just as it was left, and Escape stops one from loading.
addEventListener("pageshow", () => (busy.hidden = true));
document.addEventListener("keydown", ({ key }) => key === "Escape" && (busy.hidden = true));

function explainSpots() {
  for (const explanation of document.querySelectorAll("[data-explains]")) {
    const bySpot = JSON.parse(document.getElementById("explanations").dataset.bySpot);
    explanation.textContent = bySpot[document.getElementById(explanation.dataset.explains).value];
  }
}

function unfoldWhatWasChanged() {
  for (const field of document.querySelectorAll("details :is(input, select)")) {
    const sent = field.defaultValue ?? field.querySelector("[selected]")?.value;
    if (field.value !== sent) field.closest("details").open = true;
  }
}

document.addEventListener("change", explainSpots);

// Back fills the fields in again, with no change event.
addEventListener("pageshow", explainSpots);
addEventListener("pageshow", unfoldWhatWasChanged);
