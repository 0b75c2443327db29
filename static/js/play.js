// The solo game without reloads: chips add up in the field, and throws are shown one by one.

import { holdUntil, reveal } from "./guard.js";
import { centreOf, slideChips } from "./motion.js";
import { NoAnswer, addressOf, alertOf, announce, fieldsOf, load, main, morph, takeAmount } from "./page.js";
import { poll } from "./poll.js";
import { playTune } from "./sound.js";
import { showFaces, throwDice } from "./throw.js";

const BETWEEN_THROWS_MS = 650;
const POLL_MS = 700;
const SKIP = "Tap anywhere to skip ahead.";
// These lines have no full stop of their own, and a screen reader would run them into the next.
const UNSTOPPED = "[data-roll], .offered, .pointset, .decided";
const find = (selector) => main.querySelector(selector);

let busy = false;
let skipped = false;
let wake = () => {};

const pause = (ms) =>
  new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, skipped ? 0 : ms);
  });

function say(call, headline, why) {
  find(".call").textContent = call;
  find(".headline").textContent = headline;
  find(".why").textContent = why;
}

function showPoint(point) {
  find("#puck").classList.toggle("on", Boolean(point));
  find("#puck small").textContent = point ? "ON" : "OFF";
  find("#puck b").textContent = point;
}

/** Play the new lines of the log on the old page, which still knows nothing of the result. */
async function showThrows(lines, next) {
  const last = lines.findLast((line) => line.dataset.roll);
  const several = lines.find((line) => line.dataset.roll) !== last;
  const dice = find(".toss .dice");
  find("#refusal")?.remove();
  find("#felt").classList.remove("won", "lost");
  for (const figure of next.querySelectorAll("[data-meanwhile]")) {
    find(`#${figure.id}`).textContent = figure.dataset.meanwhile;
    if (figure.id === "pot") find(".pile").classList.remove("empty");
  }
  main.classList.toggle("throwing", several);
  say("", "The dice are rolling", several ? `\n${SKIP}` : "…");
  for (const line of lines) {
    if (skipped) return;
    if (line.dataset.roll) {
      await throwDice(dice, line.dataset.dice.split(" "), { quick: true });
      if (line === last) return;
      showFaces(dice, line.dataset.dice.split(" "));
      showPoint(line.dataset.point);
      find(".headline").textContent = line.textContent;
      find(".why").textContent = `${line.dataset.hope}\n${SKIP}`;
    }
    find("#log").append(line.cloneNode(true));
    if (line.dataset.roll) await pause(BETWEEN_THROWS_MS);
    if (line.matches(".decided")) await pause(BETWEEN_THROWS_MS);
  }
}

async function show(next) {
  const lines = [...next.querySelectorAll("#log li")].filter((line) => !document.getElementById(line.id));
  const thrown = !next.querySelector("#refusal") && lines.some((line) => line.dataset.roll);
  const words = lines.map((line) => line.textContent.trim() + (line.matches(UNSTOPPED) ? "." : ""));
  if (thrown) await showThrows(lines, next);
  find("#refusal")?.remove(); // so that the same refusal twice is announced twice
  morph(main, next);
  find(".log").scrollTop = 0;
  if (words.length) announce([...words, find("#prompt, #over")?.textContent ?? ""].join(" "));
  if (!thrown) return;
  playTune(find("#felt.won") ? "win" : find("#felt.lost") ? "seven-out" : "");
  const winner = find("#felt").dataset.potTo;
  if (winner) slideChips(centreOf(find(".pile")), centreOf(find(`#${winner}`)));
  if (document.activeElement === document.body) find("#over .primary")?.focus({ preventScroll: true });
}

function complain(words) {
  find("#refusal")?.remove();
  find("#prompt, #over > *").before(alertOf(words));
}

/** Show at once that a throw is on its way. Returns what takes that back. */
function windUp() {
  const said = [".call", ".headline", ".why"].map((part) => find(part).textContent);
  document.body.classList.add("rolling");
  find("#refusal")?.remove();
  say("", "The dice are rolling", "…");
  find("#roll").classList.add("pending");
  return () => {
    document.body.classList.remove("rolling");
    say(...said);
    find("#roll").classList.remove("pending");
  };
}

async function send(form, button) {
  const body = fieldsOf(form, button);
  const throwing = button.id === "roll";
  const putBack = button.name === "action" ? takeAmount("#bet") : null;
  const windDown = throwing ? windUp() : null;
  const answer = load(addressOf(form), { method: "POST", body }).finally(windDown);
  holdUntil(answer);
  try {
    const { response, next, refusal } = await answer;
    if (!next && response.redirected) return location.assign(response.url);
    if (!response.ok) putBack?.();
    if (!next) return complain(refusal);
    history.replaceState(null, "", main.dataset.home);
    await show(next);
    reveal(find("#refusal"));
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    // The page still has the same move number, so the bet can't be staked twice.
    putBack?.();
    complain("The game didn't answer. Check your Wi-Fi, then try again.");
  }
}

async function whileBusy(work) {
  [busy, skipped] = [true, false];
  main.setAttribute("aria-busy", "true");
  try {
    await work();
  } finally {
    busy = false;
    main.removeAttribute("aria-busy");
  }
}

/** Returns false if the field holds something that only the server can read. */
function stackChip({ name, value }) {
  const field = find("#bet");
  if (name === "add" && !/^\d{0,9}(\.\d{1,2})?$/.test(field.value)) return false;
  const sum = Math.min(Number(field.value) + Number(value), field.dataset.most);
  field.value = name === "add" ? sum.toFixed(2).replace(".00", "") : value;
  find("#controls #refusal")?.remove();
  announce(field.value ? `Your bet is $${field.value}.` : "You cleared your bet.");
  return true;
}

main.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (button?.value === "stop" || form.id !== "move") return;
  if (button?.closest("#chips")) {
    if (stackChip(button)) event.preventDefault();
    return;
  }
  event.preventDefault();
  if (!busy) whileBusy(() => send(form, button));
});

// An addition that can't be seen must not be bet.
main.addEventListener("toggle", ({ target }) => target.matches(".adding:not([open])") && takeAmount("#bet"), { capture: true });

/** The other phone has moved. Our own move may have overtaken that news. */
function follow({ response, next }) {
  if (response.status !== 200 || busy) return;
  if (!next) return location.replace(main.dataset.home);
  if (Number(next.dataset.version) >= Number(main.dataset.version)) return whileBusy(() => show(next));
}

if (main.dataset.updates) poll(() => main.dataset.updates, follow, { every: POLL_MS });

main.addEventListener("input", ({ target }) => target.closest("#controls, #fairness")?.querySelector("#refusal")?.remove());

// On a phone this would cover the game with a keyboard.
if (matchMedia("(pointer: fine)").matches && !location.hash) find("#bet")?.focus();

function skip(event) {
  if (!main.classList.contains("throwing")) return false;
  event.preventDefault();
  skipped = true;
  wake();
  return true;
}

document.addEventListener("click", (event) => event.target.closest("main, .in-flight") && skip(event), { capture: true });

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (["Enter", " ", "Escape"].includes(event.key) && skip(event)) return;
  const { target } = event;
  if (event.key === "Enter" && event.repeat) return;
  if (event.key === "Enter" && target.closest("#lucky input")) {
    event.preventDefault(); // the form's first button is Roll
    find("#set-phrase").click();
  }
  if (event.key === "Enter" && !target.closest("a, button, input, summary")) find(".throw > button")?.click();
  if (/^[\d.$]$/.test(event.key) && !target.closest("input")) {
    find(".adding")?.setAttribute("open", "");
    find("#bet")?.focus();
  }
});

// After a click on a chip, Enter should roll rather than add that chip again.
main.addEventListener("mousedown", (event) => {
  if (event.target.closest("#chips button")) event.preventDefault();
});
