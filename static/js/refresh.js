// Keeps one small part of a page up to date, from the address in its data-from.

import { main, morph } from "./page.js";

const EVERY_MS = 4000;

async function refresh() {
  const part = main.querySelector("[data-from]");
  if (!part || document.hidden) return;
  const before = part.outerHTML;
  const answer = await fetch(part.dataset.from);
  const next = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById(part.id);
  // A move meanwhile brings newer news, and a throw that is being shown mustn't be given away.
  if (next && part.outerHTML === before && !main.hasAttribute("aria-busy")) morph(part, next);
}

setInterval(() => refresh().catch(() => {}), EVERY_MS);
