// Back finds play as it is now, and forms as they were left. web/headers.py does the rest.

import { withStorage } from "./storage.js";

const showsPlay = document.querySelector("[data-live], [data-current]");
const isLive = document.querySelector("[data-live]");

// Back and reload must fetch this page afresh. They would otherwise find the kept answer to a
// refused form, or for "/stats" whichever game is current by then.
const own = document.getElementById("own-address");
if (own && showsPlay) history.replaceState(null, "", own.pathname + location.hash);

// Safari keeps pages for Back whatever their headers say, and play may have moved on.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !showsPlay) return;
  if (isLive) scrollTo(0, 0);
  location.reload();
});

// A browser may forget the fields of a page that it fetches afresh. A bet is meant to be forgotten.
const fields = () =>
  [...document.querySelectorAll(isLive ? "#join input" : "form :is(input, select)")].filter(
    ({ type }) => !["hidden", "file"].includes(type),
  );
const isTicked = ({ type }) => ["checkbox", "radio"].includes(type);
const nameOf = (field) => [field.form.id, field.name, isTicked(field) ? field.value : ""].join("/");
const heldIn = (field) => (isTicked(field) ? "checked" : "value");
const key = () => `skys-craps-fields ${location.pathname}${location.search}`;

function remember(storage) {
  const left = fields().map((field) => [nameOf(field), field[heldIn(field)]]);
  if (left.length) storage.setItem(key(), JSON.stringify(left));
}

function fillIn(storage) {
  const left = new Map(JSON.parse(storage.getItem(key())));
  for (const field of fields()) {
    const held = left.get(nameOf(field));
    if (held === undefined || held === field[heldIn(field)]) continue;
    field[heldIn(field)] = held;
    for (let fold = field; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  }
}

if (!document.body.hasAttribute("data-timeless")) {
  addEventListener("pagehide", () => withStorage("sessionStorage", remember));
  if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") withStorage("sessionStorage", fillIn);
}
