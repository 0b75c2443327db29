// Keeps a challenge's board up to date, by asking every two seconds for a higher version.

import "./awake.js";
import { announce, main, morph } from "./page.js";
import { poll } from "./poll.js";

const headline = () => main.querySelector("#headline").textContent;

function show({ next }) {
  const before = headline();
  if (next) morph(main, next);
  if (headline() !== before) announce(headline());
}

main.addEventListener("input", () => main.querySelector("#refusal")?.remove());

poll(() => main.dataset.updates && `${main.dataset.updates}?after=${main.dataset.version}`, show, { every: 2000 });
