// On a small phone, keeps the shooter in view, and finds whether the words beside the dice need "More".

import { main } from "./page.js";

function fit() {
  const [seat, told] = [main.querySelector("#rail .shooter"), main.querySelector(".told:not(:focus)")];
  if (seat) seat.parentElement.scrollLeft = seat.offsetLeft - (seat.parentElement.clientWidth - seat.offsetWidth) / 2;
  if (told) document.body.classList.toggle("all-told", told.scrollWidth <= told.clientWidth);
}

main.addEventListener("drawn", fit);
main.addEventListener("focusout", fit);
addEventListener("resize", fit);
fit();
