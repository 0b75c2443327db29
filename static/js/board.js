// Keeps a challenge's board up to date, by asking every two seconds for a higher version.

import "./awake.js";
import { NoAnswer, announce, load, main, morph } from "./page.js";
import { sleep, visible } from "./waiting.js";

const BETWEEN_POLLS_MS = 2000;

const headline = () => main.querySelector("#headline").textContent;

/** Returns whether the server answered as it should. */
async function poll() {
  try {
    const { response, next } = await load(`${main.dataset.updates}?after=${main.dataset.version}`);
    if (response.status === 404) {
      delete main.dataset.updates;
      location.reload(); // which says that the challenge has gone
    }
    if (next) {
      const before = headline();
      morph(main, next);
      if (headline() !== before) announce(headline());
    }
    return response.ok;
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    return false;
  }
}

async function follow() {
  while (main.dataset.updates) {
    await sleep(BETWEEN_POLLS_MS);
    await visible();
    main.querySelector("#connection").hidden = await poll();
  }
}

main.addEventListener("input", () => main.querySelector("#refusal")?.remove());

follow();
