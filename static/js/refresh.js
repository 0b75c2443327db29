// Keeps one small part of a page up to date, from the address in its data-from.

import { main, morph } from "./page.js";
import { poll } from "./poll.js";

let part, before;

function address() {
  part = main.querySelector("[data-from]");
  before = part?.outerHTML;
  return part?.dataset.from;
}

function show({ page }) {
  const next = page.getElementById(part.id);
  // A move meanwhile brings newer news, and a throw that is being shown mustn't be given away.
  if (next && part.outerHTML === before && !main.hasAttribute("aria-busy")) morph(part, next);
}

poll(address, show, { every: 4000 });
