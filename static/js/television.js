// The fewer the bets, the larger their stacks are drawn.

import "./awake.js";
import { main } from "./page.js";

const SIZES = [7, 6, 5.2, 4.5, 3.9, 3.4, 3, 2.6, 2.3, 2, 1.7, 1.4, 1.1, 0.8]; // in rem
const fillsTheScreen = matchMedia("(min-width: 60rem) and (min-height: 31rem)");

function fit() {
  const bets = main.querySelector(".bets");
  bets?.style.removeProperty("--stack");
  for (const size of bets && fillsTheScreen.matches ? SIZES : []) {
    bets.style.setProperty("--stack", `${size}rem`);
    if (bets.scrollHeight <= bets.clientHeight) return;
  }
}

new MutationObserver(fit).observe(main, { attributeFilter: ["data-version"] });
addEventListener("resize", fit);
fit();
