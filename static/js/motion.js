// Chips that slide.

import { stillness } from "./throw.js";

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
