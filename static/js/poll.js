// Keeps in touch with the server. Hidden tabs, lost connections and retries are handled only here.

import { load, main } from "./page.js";
import { sleep } from "./waiting.js";

const RETRY_MS = 1000;

/** Like `load`, but gives nothing if there is no answer. */
const ask = (...request) => load(...request).catch(() => null);

function setConnected(connected) {
  main.querySelector("#connection")?.toggleAttribute("hidden", connected);
}

/** Show each answer from `address()` until it gives none. Both are told if we have been cut off. */
export async function poll(address, show, { every = 0, patience } = {}) {
  let stop, lost;
  // A browser allows six connections to a host, so a hidden tab gives its one up.
  document.addEventListener("visibilitychange", () => document.hidden && stop?.abort());
  addEventListener("offline", () => stop?.abort());
  for (;;) {
    if (every) await sleep(every);
    while (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    const url = address(lost);
    if (!url) return;
    stop = new AbortController();
    const answer = await ask(url, { stop, patience });
    const { ok = false, status, headers } = answer?.response ?? {};
    // The reloaded page says that the table or the challenge has gone.
    if (status === 404 && main.dataset.updates) return location.reload();
    if (ok) await show(answer, lost);
    lost = !ok;
    if (document.hidden) continue;
    setConnected(ok);
    if (!every && (lost || headers.has("Retry-After"))) await sleep(RETRY_MS);
  }
}

/** Post until there is an answer. A tap's id makes sure that it counts once. */
export async function deliver(address, body) {
  for (;;) {
    const answer = await ask(address, { method: "POST", body });
    setConnected(Boolean(answer));
    if (answer) return answer;
    await sleep(RETRY_MS);
  }
}
