// Two cubes that tumble across the felt and land on the page's dice, and the flick that sends them.

import { rattle } from "./sound.js";

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const SLOW_MS = 1000;
const QUICK_MS = 500;
const FLICK_PX = 24;
const FLICK_KEPT_MS = 2000;
const TILTS = [-8, 11]; // as the page's own dice lie

let flick; // where the last one ended, which way it went, and when

export function showFaces(dice, faces) {
  dice.querySelectorAll("use").forEach((use, n) => use.setAttribute("href", `#face-${faces[n]}`));
}

/** The real face is at the front, and opposite faces add up to seven. */
function cube(face) {
  const pairs = [face, ...[1, 2, 3].filter((each) => each !== face && each !== 7 - face)];
  const sides = pairs.flatMap((each) => [each, 7 - each]);
  const die = document.createElement("div");
  die.innerHTML = `<div class="cube">${sides.map((n) => `<div><svg><use href="#face-${n}"/></svg></div>`).join("")}</div>`;
  return die;
}

/** From the shooter's hand, off the far wall, and back to rest. */
function path(rest, n, size, quick) {
  const sent = performance.now() - flick?.at < FLICK_KEPT_MS ? flick : null;
  const start = sent ?? { x: -size, y: innerHeight * 0.85, slant: 1 };
  const wall = {
    x: Math.min(Math.max(start.x + start.slant * innerWidth * 0.8, size), innerWidth - size * 3) + n * size * 2,
    y: rest.y + (start.y - rest.y) * (n ? 0.45 : 0.2),
  };
  const between = (from, to, part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  const high = quick ? 1.4 : 1.7;
  const at = ({ x, y }, scale, offset, easing) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})`, offset, easing });
  return [
    at({ x: start.x + (n - 0.5) * size * high * 1.6, y: start.y + n * size }, high, 0, "linear"),
    at(between(start, wall, 0.55), high * 1.15, 0.16, "linear"),
    at(wall, high * 0.75, 0.36, "linear"),
    at(between(wall, rest, 0.5), high * 0.8, 0.56, "ease-in"),
    at(between(wall, rest, 0.85), 1.05, 0.76, "ease-out"),
    at(rest, 1, 1, "linear"),
  ];
}

function launch(layer, resting, face, n, quick) {
  const { x, y, width, height } = resting.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(resting).width);
  const die = layer.appendChild(cube(Number(face)));
  die.style.fontSize = `${size}px`;
  const timing = { duration: (quick ? QUICK_MS : SLOW_MS) * (n ? 1 : 0.9), fill: "both" };
  const spin = () => (quick ? 300 : 560) + Math.random() * 300;
  const turned = (a, b, c) => `translateZ(-0.5em) rotateZ(${c}deg) rotateX(${a}deg) rotateY(${b}deg)`;
  const turns = { transform: [turned(spin(), -spin(), spin() / 3), turned(0, 0, TILTS[n])] };
  return [
    die.animate(path({ x: x + width / 2, y: y + height / 2 }, n, size, quick), timing),
    die.firstChild.animate(turns, { ...timing, easing: "cubic-bezier(0.3, 0.4, 0.6, 1)" }),
  ];
}

/** Resolves when they have landed. A tap skips a quick throw. */
export async function throwDice(dice, faces, { quick }) {
  rattle((quick ? QUICK_MS : SLOW_MS) / 1000);
  if (stillness.matches || document.hidden || !dice) return;
  const layer = document.body.appendChild(document.createElement("div"));
  layer.className = `in-flight${quick ? " skippable" : ""}`;
  layer.setAttribute("aria-hidden", "true");
  const flights = [...dice.querySelectorAll("svg")].flatMap((resting, n) => launch(layer, resting, faces[n], n, quick));
  const land = () => flights.forEach((flight) => flight.finish());
  layer.addEventListener("click", land);
  document.addEventListener("visibilitychange", land); // a hidden tab may never finish them
  await Promise.all(flights.map((flight) => flight.finished));
  document.removeEventListener("visibilitychange", land);
  showFaces(dice, faces);
  layer.remove();
}

// A flick only presses Roll, so it can't change what is thrown.
document.addEventListener("pointerdown", (down) => {
  const roll = document.querySelector("#roll:not([hidden], :disabled)");
  const dice = roll && down.target.closest("[data-flick]")?.querySelector(".dice");
  if (!dice || down.target.closest("button, a, .told")) return;
  const done = new AbortController();
  const on = (name, listener) => document.addEventListener(name, listener, { signal: done.signal });
  const moved = ({ clientX, clientY }) => [clientX - down.clientX, clientY - down.clientY];
  const drop = () => {
    done.abort();
    dice.style.transform = "";
  };
  on("pointermove", (move) => (dice.style.transform = `translate(${moved(move).join("px, ")}px)`));
  on("pointercancel", drop);
  on("pointerup", (up) => {
    drop();
    const length = Math.hypot(...moved(up));
    if (length < FLICK_PX) return;
    flick = { x: up.clientX, y: up.clientY, slant: moved(up)[0] / length, at: performance.now() };
    roll.click();
  });
});
