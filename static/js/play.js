// The solo game without reloads: chips add up in the field, and throws are shown one by one.

import { TUMBLE_MS, centreOf, showFaces, slideChips, stillness, tumble } from "./motion.js";
import { addressOf, alertOf, announce, fieldsOf, guardAgainstDoubleTap, load, main, morph } from "./page.js";

const BETWEEN_THROWS_MS = 650;
const find = (selector) => main.querySelector(selector);

let busy = false;
let skipped = false;
let wake = () => {};
let plainly = false;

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
  say("The dice are out", "…", several ? "Tap anywhere to skip ahead." : "");
  for (const line of lines) {
    if (skipped) return;
    if (line.dataset.roll) {
      const stop = tumble(dice);
      await pause(stillness.matches ? 0 : TUMBLE_MS);
      stop();
      if (line === last) return;
      showFaces(dice, line.dataset.dice.split(" "));
      showPoint(line.dataset.point);
      find(".headline").textContent = line.textContent;
    }
    find("#log").append(line.cloneNode(true));
    if (line.dataset.roll) await pause(BETWEEN_THROWS_MS);
  }
}

async function show(next) {
  const shown = [...main.querySelectorAll("#log li")].at(-1).id;
  const all = [...next.querySelectorAll("#log li")];
  const lines = all.slice(all.findIndex((line) => line.id === shown) + 1);
  const thrown = !next.querySelector("#refusal") && lines.some((line) => line.dataset.roll);
  const words = lines.map((line) => line.textContent.trim().replace(/(?<![.!:(])$/, "."));
  if (thrown) await showThrows(lines, next);
  find("#refusal")?.remove(); // so that the same refusal twice is announced twice
  morph(main, next);
  find(".log").scrollTop = 0;
  if (!thrown) return;
  announce([...words, find("#prompt")?.textContent ?? ""].join(" "));
  const winner = find("#felt").dataset.potTo;
  if (winner) slideChips(centreOf(find(".pile")), centreOf(find(`#${winner}`)));
  if (document.activeElement === document.body) find("#to-sheet")?.focus({ preventScroll: true });
}

function complain(words) {
  find("#refusal")?.remove();
  find("#prompt").before(alertOf(words));
}

async function roll(form, button) {
  const body = fieldsOf(form, button);
  const field = find("#bet");
  const typed = field?.value;
  [busy, skipped] = [true, false];
  main.setAttribute("aria-busy", "true");
  try {
    const { response, next } = await load(addressOf(form), { method: "POST", body });
    if (!next) {
      // Some other page, such as a limit. Sending a move twice is safe.
      plainly = true;
      return form.requestSubmit(button);
    }
    if (response.ok && field && field.value === typed) field.value = "";
    history.replaceState(null, "", addressOf(form));
    await show(next);
  } catch (error) {
    if (!["TypeError", "TimeoutError"].includes(error.name)) throw error;
    complain("The game's server didn't answer. Check the Wi-Fi, then roll again.");
  } finally {
    busy = plainly = false;
    main.removeAttribute("aria-busy");
  }
}

/** Returns false if the field holds something that only the server can read. */
function stackChip({ name, value }) {
  const field = find("#bet");
  if (name === "add" && !/^\d{0,9}(\.\d{1,2})?$/.test(field.value)) return false;
  const sum = (Number(field.value) + Number(value)).toFixed(2).replace(".00", "");
  field.value = name === "add" ? sum : value;
  announce(field.value ? `Bet $${field.value}` : "Bet cleared");
  return true;
}

main.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (plainly || form.id !== "move" || button.value === "stop") return;
  if (button.name !== "action") {
    if (stackChip(button)) event.preventDefault();
    return;
  }
  event.preventDefault();
  if (!busy) roll(form, button);
});

function skip(event) {
  if (!main.classList.contains("throwing")) return false;
  event.preventDefault();
  skipped = true;
  wake();
  return true;
}

main.addEventListener("click", skip);
guardAgainstDoubleTap(TUMBLE_MS);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (["Enter", " ", "Escape"].includes(event.key) && skip(event)) return;
  const { target } = event;
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  if (event.key === "Enter" && !target.closest("a, button, input, summary")) find("#roll")?.click();
  if (/^[\d.$]$/.test(event.key) && !target.closest("input")) find("#bet")?.focus();
});

// After a click on a chip, Enter should roll rather than add that chip again.
main.addEventListener("mousedown", (event) => {
  if (event.target.closest("#chips button")) event.preventDefault();
});
