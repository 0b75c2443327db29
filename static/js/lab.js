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

function unfoldWhatWasChanged() {
  for (const field of document.querySelectorAll("details :is(input, select)")) {
    const sent = field.defaultValue ?? field.querySelector("[selected]")?.value;
    const changed = field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== sent;
    for (let fold = field; changed && (fold = fold.parentElement.closest("details")); ) fold.open = true;
  }
}

// Back fills the fields in again, with no change event.
addEventListener("pageshow", unfoldWhatWasChanged);

// A link to a fold opens it.
document.addEventListener("click", ({ target }) => {
  const fold = document.getElementById(target.closest('a[href^="#"]')?.hash.slice(1));
  if (fold?.matches("details")) fold.open = true;
});
