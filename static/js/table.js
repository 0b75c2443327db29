// A table without reloads: taps are sent in order, and everyone else's arrive by long-poll.

import { holdUntil, reveal, shieldAll } from "./guard.js";
import { centreOf, slideChips } from "./motion.js";
import { addressOf, alertOf, announce, fieldsOf, main, morph, takeAmount } from "./page.js";
import { deliver, poll } from "./poll.js";
import { buzz, playTune, speak } from "./sound.js";
import { stillness, throwDice } from "./throw.js";

const POLL_PATIENCE_MS = 32000; // a little over the server's 25 seconds
const CHEER_MS = 1500;
const DRUM_ROLL_MS = 4200; // three of podium.css's beats
const REFUSAL_SHOWN_MS = 8000;
const WAITING = "#waiting bdi, #closed";
const ENTERING = ".entering:not([hidden])";

const find = (selector, page = main) => page.querySelector(selector);
const lastThrow = (page) => Number(find("#recent li:last-child", page)?.dataset.roll ?? 0);
const textOf = (selector) => [...main.querySelectorAll(selector)].map((each) => each.textContent);

let version = Number(main.dataset.version);
let showing = Promise.resolve();
let sending = Promise.resolve();
const unanswered = new Set(); // the actions that are on their way
let cheerTimer, countdown, refusalTimer;

function refuse(words) {
  clearTimeout(refusalTimer);
  find("#messages")?.replaceChildren(...(words ? [alertOf(words)] : []));
  if (words) refusalTimer = setTimeout(refuse, REFUSAL_SHOWN_MS);
}

function runCountdown() {
  clearInterval(countdown);
  const figure = find("[data-seconds] b");
  if (!figure) return;
  countdown = setInterval(() => (figure.textContent = Math.max(1, figure.textContent - 1)), 1000);
}

/** The tray follows the rack. If the chosen chip has gone, the next one down takes its place. */
function chooseChip(dollars) {
  const chips = [...main.querySelectorAll("#tray [name=chip]")];
  const chosen = chips.findLast((each) => Number(each.value) <= Number(dollars)) ?? chips[0];
  if (chosen) chosen.checked = true;
}

/** The sum, large, and the winners' chips on their way home. */
function celebrate() {
  const cheer = find("#cheer");
  clearTimeout(cheerTimer);
  document.body.classList.toggle("cheering", Boolean(cheer));
  cheerTimer = setTimeout(() => document.body.classList.remove("cheering"), cheer?.dataset.ms ?? CHEER_MS);
  const homes = [...main.querySelectorAll("[data-won] > .badge"), ...(find(".playing #cheer b") ? [find("#rack")] : [])];
  const felt = [find("#felt"), find("#mine")].map((each) => each && centreOf(each)).find(Boolean);
  for (const home of homes) slideChips(felt, centreOf(home));
}

function revealTheWinner(thrown) {
  const slowly = Boolean(find(".drum-roll")) && !stillness.matches;
  document.body.classList.toggle("revealing", slowly);
  const spotlight = Number((thrown && find("#cheer")?.dataset.ms) || 0);
  setTimeout(playTune, slowly ? spotlight + DRUM_ROLL_MS : 0, "podium");
}

async function draw(next, arrivedAt) {
  if (next.dataset.next) {
    shieldAll(); // which is carried to the rematch
    return location.assign(next.dataset.next);
  }
  const thrown = lastThrow(next) > lastThrow(main); // it is fewer if one was taken back
  if (thrown && main.matches(".playing")) refuse(null);
  if (thrown && !document.hidden) {
    document.body.classList.remove("cheering", "rolling");
    const faces = find("#recent li:last-child", next).dataset.dice.split(" ");
    await throwDice(find("#toss .dice"), faces, { quick: !main.hasAttribute("data-slow-dice") });
  }
  const heard = find("#news li")?.dataset.news;
  const [lesson, called, over] = [find("#lesson")?.textContent, find("#last-call"), find("#podium")];
  const awaited = find(WAITING)?.textContent;
  const wasEntering = find(ENTERING);
  const gotUp = main.matches(".playing") && !next.matches(".playing");
  const chip = find("#tray :checked")?.value;
  const wasMyTurn = main.hasAttribute("data-my-turn");
  const inMyBets = find("#my-list :focus");
  morph(main, next);
  if (inMyBets && !inMyBets.isConnected) find("#my-list")?.focus({ preventScroll: true });
  main.dispatchEvent(new CustomEvent("drawn", { detail: { arrivedAt } }));
  if (!wasMyTurn && main.hasAttribute("data-my-turn")) buzz();
  if (chip) chooseChip(chip);
  if (find(ENTERING) !== wasEntering && document.activeElement.matches("body, #move *")) {
    (find(`${ENTERING} input`) ?? find("#no-more-bets"))?.focus({ preventScroll: true });
  }
  const ended = !over && find("#podium");
  if (gotUp || ended) scrollTo(0, 0);
  if (thrown && (!ended || find("#cheer"))) playTune(main.dataset.tune);
  if (ended) revealTheWinner(thrown);
  if (thrown && main.matches(".screen")) speak(main.dataset.call);
  if (thrown) celebrate();
  runCountdown();
  const news = find("#news li")?.dataset.news === heard ? [] : textOf("#news li:first-child");
  if (find(WAITING)?.textContent !== awaited) news.push(...textOf(WAITING));
  if (ended) {
    shieldAll();
    announce([...news, ...textOf("#welcome-title, .screen #headline")].join(" "));
  } else if (thrown) {
    announce([...textOf("#headline"), ...textOf("#results li, #question"), ...textOf("#lap.last small"), ...news, ...textOf("#coach p")].join(". "));
    find(".told")?.scrollTo(0, 0);
  } else if (!called && find("#last-call")) announce(textOf("#last-call"));
  else if (news.length) announce(news.join(" "));
  else if (find("#lesson") && find("#lesson").textContent !== lesson) announce(textOf("#lesson, #coach p").join(" "));
}

/** Answers can overtake each other, so one that is older than the page is dropped. */
function show(next, evenIfOlder = false) {
  const arrived = Number(next.dataset.version);
  if (arrived <= version && !evenIfOlder) return showing;
  version = arrived;
  const arrivedAt = performance.now();
  showing = showing.then(() => draw(next, arrivedAt)).catch(reportError);
  return showing;
}

async function send(address, body, putBack) {
  const { response, next, refusal } = await deliver(address, body);
  if (!response.ok) putBack?.();
  if (next) await show(next);
  if (response.ok || find("#podium")) return; // a tap that the end overtook needs no telling off
  refuse(refusal);
  reveal(find("#messages"));
}

/** Queue a tap behind the earlier ones. */
function tap(button, { name, value } = button) {
  const { form } = button;
  if (button.name === "action" && unanswered.has(value)) return;
  const body = fieldsOf(form, { name, value });
  // Over plain HTTP there is no crypto.randomUUID.
  body.set("tap", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  const putBack = name === "spot" ? takeAmount("#amount") : null;
  const chip = find("#tray :checked")?.closest(".chip");
  if (chip && name === "spot" && button.matches(".spot:not(.closed)")) {
    slideChips(centreOf(chip), centreOf(button), [chip.dataset.colour], 200);
  }
  refuse(null);
  unanswered.add(value);
  button.classList.add("pending");
  // On the root, which an update from another player's move leaves alone.
  const showRolling = () => document.body.classList.toggle("rolling", unanswered.has("roll"));
  showRolling();
  sending = sending
    .then(() => send(addressOf(form), body, putBack))
    .catch(reportError)
    .then(() => {
      unanswered.delete(value);
      button.classList.remove("pending");
      showRolling();
    });
  holdUntil(sending);
}

main.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.hasAttribute("data-in-place") || button.formMethod === "dialog") return;
  event.preventDefault();
  // After the first throw it would be too late for a phrase that was typed but not set.
  if (["roll", "ready"].includes(button.value) && find("#lucky-phrase")?.value.trim()) tap(find("#set-phrase"));
  tap(button);
});

// A long press on a phone is a "contextmenu" too, and must not cost a bet.
main.addEventListener("contextmenu", (event) => {
  const spot = event.target.closest("button.spot");
  if (!spot || event.pointerType === "touch" || !matchMedia("(hover: hover)").matches) return;
  event.preventDefault();
  tap(spot, { name: "action", value: `chip-off ${spot.value}` });
});

main.addEventListener(
  "toggle",
  ({ target }) => target.matches(".my-bet[open]") && target.scrollIntoView({ block: "nearest" }),
  { capture: true },
);

main.addEventListener("click", ({ target }) => {
  if (target.closest(".playing #messages")) refuse(null);
  if (target.closest("#tray .chip")) find("#amount").value = ""; // else the amount would beat it
  if (!target.closest(".told")) find(".told:focus")?.blur();
});

runCountdown();
// After a break, ask for the table as it stands, whatever its version.
poll(
  (lost) => main.dataset.updates && `${main.dataset.updates}after=${lost ? 0 : version}`,
  ({ next }, lost) => next && show(next, lost),
  { patience: POLL_PATIENCE_MS },
);

// The panels share one scrolling box, and each should open at its top.
main.addEventListener("change", ({ target }) => target.name === "panel" && main.querySelector("#felt").scrollTo(0, 0));

// A question such as "End the night?" is asked afresh each time that its popup opens.
document.addEventListener(
  "toggle",
  ({ target }) => target.matches(".popup:not([open])") && target.querySelector("details[open]")?.removeAttribute("open"),
  { capture: true },
);
