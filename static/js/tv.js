// Looks for a game until there is one to show, and lets a remote's arrow keys move the focus.

import { main, morph } from "./page.js";
import { poll } from "./poll.js";

const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const code = document.getElementById("code");

function show({ response, page }) {
  if (code.value) return; // someone is typing the code of another game
  if (response.redirected) return location.replace(response.url);
  morph(document.getElementById("showing"), page.getElementById("showing"));
  if (document.activeElement === document.body) main.querySelector("#choices a")?.focus();
}

function movesTheCaret({ target, key }) {
  if (target !== code) return false;
  return key === "ArrowLeft" ? code.selectionEnd > 0 : key === "ArrowRight" && code.selectionStart < code.value.length;
}

document.addEventListener("keydown", (event) => {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || movesTheCaret(event)) return;
  event.preventDefault();
  const stops = [...main.querySelectorAll("#showing a, #code, #find button")];
  const at = stops.indexOf(document.activeElement);
  stops[at < 0 ? 0 : at + step]?.focus();
});

poll(() => main.dataset.from, show, { every: 2000 });
