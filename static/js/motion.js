// Dice that tumble and chips that slide.

import { rattle } from "./sound.js";

export const TUMBLE_MS = 360;
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function showFaces(dice, faces) {
  dice.querySelectorAll("use").forEach((use, n) => use.setAttribute("href", `#face-${faces[n]}`));
}

/** Start the dice tumbling through faces that mean nothing. Returns what puts them back. */
export function tumble(dice) {
  rattle();
  if (stillness.matches || dice.matches(".tumbling")) return () => {};
  const faces = [...dice.querySelectorAll("use")].map((use) => use.getAttribute("href").at(-1));
  const anyFace = () => 1 + Math.floor(Math.random() * 6);
  const flicker = setInterval(() => showFaces(dice, [anyFace(), anyFace()]), 70);
  dice.classList.add("tumbling");
  return () => {
    clearInterval(flicker);
    dice.classList.remove("tumbling");
    showFaces(dice, faces);
  };
}

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return width ? `${x + width / 2}px ${y + height / 2}px` : null;
}

export function slideChips(from, to, kinds = [100, 25, 5], duration = 620) {
  if (stillness.matches || !from || !to) return;
  kinds.forEach((kind, n) => {
    const chip = document.body.appendChild(document.createElement("span"));
    chip.className = `chip chip-${kind} sliding`;
    const path = { translate: [from, to], opacity: [1, 1, 1, 0] };
    const timing = { duration, delay: 70 * n, easing: "ease-in-out", fill: "both" };
    chip.animate(path, timing).onfinish = () => chip.remove();
  });
}
