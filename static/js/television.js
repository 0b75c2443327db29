// Stacks start large, and the tallest piles shrink until the felt holds them all.

import "./awake.js";
import { main } from "./page.js";

const LARGEST_REM = 4.25;
const SMALLEST_REM = 1;
const STEP = 0.87;
const NEARLY_AS_TALL = 0.75;
const fillsTheScreen = matchMedia("(min-width: 60rem) and (min-height: 31rem)");

const sizeOf = (pile) => parseFloat(pile.style.getPropertyValue("--stack"));
const resize = (pile, rem) => pile.style.setProperty("--stack", `${rem}rem`);
const isTooWide = (pile) => pile.scrollWidth > pile.clientWidth + 1;

/** The piles on one number lie one above another, so they count together. */
const together = (pile) => [...(pile.closest(".number")?.querySelectorAll(".pile") ?? [pile])];
const heightOf = (pile) => together(pile).reduce((sum, each) => sum + each.offsetHeight, 0);

function tallest(piles, measure) {
  const most = Math.max(...piles.map(measure));
  return piles.filter((pile) => measure(pile) >= most * NEARLY_AS_TALL);
}

/** Shrinking a pile on a number gains nothing while another number is taller. */
function worthShrinking(piles) {
  const onNumbers = tallest([...main.querySelectorAll(".number .pile")], heightOf);
  const useful = piles.filter((pile) => !pile.closest(".number") || onNumbers.includes(pile));
  return tallest(useful.length ? useful : piles, (pile) => heightOf(pile) / together(pile).length);
}

function fit() {
  const piles = [...main.querySelectorAll(".pile")];
  for (const pile of piles) fillsTheScreen.matches ? resize(pile, LARGEST_REM) : pile.removeAttribute("style");
  if (!piles.length || !fillsTheScreen.matches) return;
  const felt = main.querySelector("#felt");
  const foot = felt.getBoundingClientRect().bottom - parseFloat(getComputedStyle(felt).paddingBottom) + 1;
  const centre = felt.querySelector(".centre");
  const spots = [...felt.querySelectorAll(".spot:not(.centre *)")];
  for (;;) {
    const free = piles.filter((pile) => sizeOf(pile) > SMALLEST_REM);
    const [inCentre, elsewhere] = [true, false].map((side) => free.filter((pile) => Boolean(centre?.contains(pile)) === side));
    const tooLarge = new Set([
      ...free.filter(isTooWide),
      ...(centre?.scrollHeight > centre?.clientHeight + 1 ? worthShrinking(inCentre) : []),
      ...(spots.some((spot) => spot.getBoundingClientRect().bottom > foot) ? worthShrinking(elsewhere) : []),
    ]);
    if (!tooLarge.size) return;
    for (const pile of tooLarge) resize(pile, sizeOf(pile) * STEP);
  }
}

main.addEventListener("drawn", fit);
addEventListener("resize", fit);
fit();
