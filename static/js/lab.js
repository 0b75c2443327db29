// Shows that a run is under way, and explains the spot that is chosen.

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

document.addEventListener("change", ({ target }) => {
  const explanation = document.querySelector(`[data-explains="${target.id}"]`);
  if (!explanation) return;
  const bySpot = JSON.parse(document.getElementById("explanations").dataset.bySpot);
  explanation.textContent = bySpot[target.value];
});
