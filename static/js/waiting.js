export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves once the tab is on show. */
export async function visible() {
  while (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}
