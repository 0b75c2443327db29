// Stacks start large, and the tallest piles shrink until the felt holds them all.

import "./awake.js";
import { main } from "./page.js";

const LARGEST_REM = 4.25;
const SMALLEST_REM = 1;
const STEP = 0.84;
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

/** A first guess, which saves most of the measuring. A long spot holds a family at full size. */
const likelySize = (pile) => LARGEST_REM / Math.sqrt(Math.max(1, pile.querySelectorAll(".stack").length / (pile.closest(".wide, .simple") ? 4 : 1)));

/** A pile that can get no smaller shows its owners and one sum for them all, and at last only the sum. */
const isSmallest = (pile) => sizeOf(pile) <= SMALLEST_REM;
const mayPack = (pile) => !pile.matches(".packed") && pile.querySelector(".stack + .stack");
const maySum = (pile) => pile.matches(".packed:not(.summed)");
const shrink = (pile) => (isSmallest(pile) ? pile.classList.add(maySum(pile) ? "summed" : "packed") : resize(pile, sizeOf(pile) * STEP));

function next(piles) {
  const may = [(pile) => !isSmallest(pile), mayPack].find((test) => piles.some(test)) ?? maySum;
  return worthShrinking(piles.filter(may));
}

function fit() {
  const piles = [...main.querySelectorAll(".pile")];
  for (const pile of piles) {
    pile.classList.remove("packed", "summed");
    if (fillsTheScreen.matches) resize(pile, likelySize(pile));
    else pile.removeAttribute("style");
  }
  if (!piles.length || !fillsTheScreen.matches) return;
  const felt = main.querySelector("#felt");
  const foot = felt.getBoundingClientRect().bottom - parseFloat(getComputedStyle(felt).paddingBottom) + 1;
  const centre = felt.querySelector(".centre");
  const spots = [...felt.querySelectorAll(".spot:not(.centre *)")];
  const [inCentre, elsewhere] = [true, false].map((side) => piles.filter((pile) => Boolean(centre?.contains(pile)) === side));
  for (;;) {
    const tooLarge = new Set([
      ...piles.filter((pile) => !isSmallest(pile) && isTooWide(pile)),
      ...(centre?.scrollHeight > centre?.clientHeight + 1 ? next(inCentre) : []),
      ...(spots.some((spot) => spot.getBoundingClientRect().bottom > foot) ? next(elsewhere) : []),
    ]);
    if (!tooLarge.size) return;
    tooLarge.forEach(shrink);
  }
}

let fitted; // what the felt said when it was last fitted, and how its piles came out

/** An update wipes the sizes. If no bet has changed, they are put back without measuring. */
function refit({ type } = {}) {
  const [words, piles] = [main.querySelector("#felt")?.textContent, [...main.querySelectorAll(".pile")]];
  if (type === "drawn" && words === fitted.words) {
    piles.forEach((pile, n) => ([pile.className, pile.style.cssText] = fitted.looks[n]));
    return;
  }
  fit();
  fitted = { words, looks: piles.map((pile) => [pile.className, pile.style.cssText]) };
}

main.addEventListener("drawn", refit);
addEventListener("resize", refit);
refit();
