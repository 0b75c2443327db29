// The second tap of a double tap counts for nothing, whatever has come under the finger meanwhile.
// iOS doesn't count clicks, so this goes by place and time: a clear shield covers that part of the screen.

import { withStorage } from "./storage.js";
import { sleep } from "./waiting.js";

const CONTROLS = "a, button, summary";
const CHIPS = ".spot, #chips button"; // meant to be tapped again and again
const DOUBLE_TAP_MS = 500;
const TO_NOTICE_MS = 300; // after the page has changed
const CARRIED = "skys-craps-last-tap";
const CARRIED_MS = 15000;

let latest; // the last tap, unless it was on a chip

function cover({ x, y, width, height }, waits) {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  shield.addEventListener("click", (event) => event.stopPropagation());
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays
  document.body.append(shield);
  (async () => {
    while (waits.length) await waits.shift();
    shield.remove();
  })();
}

/** Keep the control that has just been tapped covered until its answer has been seen. */
export function holdUntil(answered) {
  const seen = () => sleep(TO_NOTICE_MS);
  latest?.waits.push(answered.then(seen, seen));
}

/** For a page that has changed by itself: a tap that was on its way was meant for the old one. */
export function shieldAll() {
  const box = { x: 0, y: 0, width: document.body.clientWidth, height: innerHeight };
  latest = { box, at: Date.now(), waits: [sleep(2 * DOUBLE_TAP_MS)] };
  cover(box, latest.waits);
}

/** Scroll to something. A finger that is still on its way then finds nothing under it. */
export function reveal(element) {
  const before = scrollY;
  element?.scrollIntoView({ block: "nearest" });
  if (scrollY !== before) shieldAll();
}

document.addEventListener(
  "click",
  ({ target, detail }) => {
    const control = target.closest(CONTROLS);
    if (target.matches(".shield")) return;
    latest = null;
    if (!control || control.matches(CHIPS) || !detail) return; // a key press has no detail
    latest = { box: control.getBoundingClientRect(), at: Date.now(), waits: [sleep(DOUBLE_TAP_MS)] };
    cover(latest.box, latest.waits);
  },
  { capture: true },
);

// A key that is held down presses a button again and again.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
});

// A tap that leads to another page is covered there too, and for longer, as it seems to do nothing at first.
addEventListener("pagehide", () => {
  if (latest) withStorage("sessionStorage", (kept) => kept.setItem(CARRIED, JSON.stringify(latest)));
});
withStorage("sessionStorage", (kept) => {
  const tap = JSON.parse(kept.getItem(CARRIED));
  kept.removeItem(CARRIED);
  const since = Date.now() - tap?.at;
  if (since < CARRIED_MS) cover(tap.box, [sleep(Math.max(2 * DOUBLE_TAP_MS - since, TO_NOTICE_MS))]);
});
