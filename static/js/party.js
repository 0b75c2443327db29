// A party's dice are locked while others guess, and its questions never change under a finger.

import { shieldAll } from "./guard.js";
import { main } from "./page.js";
import { stillness } from "./throw.js";

let unlocking;
let asked = main.dataset.moment;

function lockDice(since) {
  clearTimeout(unlocking);
  const roll = main.querySelector("#roll[data-locked-ms]");
  if (!roll) return;
  const left = roll.dataset.lockedMs - (performance.now() - since);
  roll.disabled = left > 0;
  roll.textContent = left > 0 ? `Wait ${Math.ceil(left / 1000)}` : "Roll";
  if (left > 0) unlocking = setTimeout(lockDice, left % 1000 || 1000, since);
}

main.addEventListener("drawn", ({ detail }) => {
  lockDice(detail.arrivedAt);
  if (main.dataset.moment !== asked) main.querySelector("#help").open = false; // it covers the new question
  // Otherwise the flying dice have given warning.
  if (main.dataset.moment !== asked && stillness.matches) shieldAll();
  asked = main.dataset.moment;
});

lockDice(performance.now());
