// A friend who opened the link first sees the table as soon as the host opens it.

import { morph } from "./page.js";

const EVERY_MS = 4000;
const list = document.getElementById("going-on");

async function refresh() {
  if (document.hidden) return;
  const answer = await fetch(list.dataset.from);
  const next = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById(list.id);
  if (next) morph(list, next);
}

setInterval(() => refresh().catch(() => {}), EVERY_MS);
