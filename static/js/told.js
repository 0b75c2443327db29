// The words beside the dice offer "More" until this finds that all of them show.

import { main } from "./page.js";

function measure() {
  const told = main.querySelector(".told:not(:focus)");
  if (told) document.body.classList.toggle("all-told", told.scrollWidth <= told.clientWidth);
}

main.addEventListener("drawn", measure);
main.addEventListener("focusout", measure);
addEventListener("resize", measure);
measure();
