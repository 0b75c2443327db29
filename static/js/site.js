// What every page gets: print and copy buttons, pop-ups that close, Back, and the double-tap guard.

import "./back.js";
import "./guard.js";

document.documentElement.classList.add("script");

// Over plain HTTP there is no navigator.clipboard.
function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  field.setSelectionRange(0, field.value.length);
  button.textContent = document.execCommand("copy") ? "Copied" : "Copy it yourself";
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

function closePopups(except) {
  for (const popup of document.querySelectorAll(".popup[open]")) {
    if (popup.contains(except)) continue;
    if (popup.contains(document.activeElement)) popup.querySelector("summary").focus();
    popup.open = false;
  }
}

// A tap beside an open popup is meant to close it, and not to bet on what lies there.
document.addEventListener(
  "click",
  (event) => {
    const popup = document.querySelector(".popup[open]");
    const button = event.target.closest("button");
    if (event.detail && button && popup && !popup.contains(button)) event.preventDefault();
  },
  { capture: true },
);

document.addEventListener("click", (event) => {
  const { target } = event;
  const closes = target.closest("[data-close]");
  const opens = target.closest("[data-opens]")?.dataset.opens;
  if (closes || opens) event.preventDefault();
  if (target.closest("[data-beside-popups] label, .shield")) return;
  closePopups(closes || opens || target.closest("[data-leaves]") ? null : target);
  if (opens) document.getElementById(opens).open = true;
  if (target.closest("[data-print]")) print();
  if (target.closest("[data-copy]")) copy(target.closest("[data-copy]"));
});

// On a short phone, a popup's buttons may open below the fold.
document.addEventListener(
  "toggle",
  ({ target }) => target.matches(":is(.popup, .popup details, .friend)[open]") && target.lastElementChild.scrollIntoView({ block: "nearest" }),
  { capture: true },
);

document.addEventListener("keydown", ({ key }) => key === "Escape" && closePopups(null));

// Enter ticks a box or makes a choice. A browser would send the form without it.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[type=checkbox], [type=radio]:not(:checked)")) return;
  event.preventDefault();
  event.target.click();
});

// "End and print" arrives with #print, by way of the last game if one was under way.
if (location.hash === "#print") {
  history.replaceState(null, "", location.pathname);
  const onward = document.getElementById("to-sheet");
  if (onward) onward.hash = "print";
  else addEventListener("load", () => print());
}
