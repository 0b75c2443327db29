// Updates the page in place, keeping focus, scroll, typed text and whatever is folded open.

export const main = document.querySelector("main");

const PATIENCE_MS = 10000;

export class NoAnswer extends Error {}

/** Fetch a page, with its <main> as `next` if that is of the same kind as ours. */
export async function load(url, { patience = PATIENCE_MS, stop = new AbortController(), ...options } = {}) {
  const timer = setTimeout(() => stop.abort(), patience);
  let response, text;
  try {
    response = await fetch(url, { signal: stop.signal, ...options });
    text = await response.text();
  } catch {
    throw new NoAnswer(); // each browser has its own names for the reasons
  } finally {
    clearTimeout(timer);
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  const next = page.querySelector(`main[data-live="${main.dataset.live}"]`);
  const refusal = page.querySelector("[role=alert]")?.textContent ?? "That didn't work. Please try again.";
  return { response, page, next, refusal };
}

/** Empty a field whose amount has been sent. Returns what puts it back, unless it is in use again. */
export function takeAmount(selector) {
  const field = main.querySelector(selector);
  const sent = field?.value;
  if (sent) field.value = "";
  return () => {
    const field = main.querySelector(selector);
    if (sent && field) field.value ||= sent;
  };
}

/** What the browser would send for this form and button. */
export function fieldsOf(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.append(button.name, button.value);
  return fields;
}

// Not form.action, which a button named "action" hides.
export const addressOf = (form) => form.getAttribute("action");

export function announce(words) {
  document.getElementById("announcer").textContent = words;
}

export function alertOf(words) {
  const alert = Object.assign(document.createElement("p"), { id: "refusal", className: "alert" });
  alert.setAttribute("role", "alert");
  alert.textContent = words;
  return alert;
}

export function morph(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  copyAttributes(old, next);
  const wanted = new Set([...next.children].map((child) => child.id));
  for (const child of [...old.children]) if (child.id && !wanted.has(child.id)) child.remove();

  let place = old.firstChild;
  for (const child of [...next.childNodes]) {
    const twin = findTwin(place, child);
    if (!twin) {
      old.insertBefore(child, place);
      continue;
    }
    // Moving a node would blur it, so what stands before it goes instead.
    while (place !== twin) place = removeAndStep(place);
    morph(twin, child);
    place = twin.nextSibling;
  }
  while (place) place = removeAndStep(place);
}

function findTwin(place, child) {
  const same = (node) => node.nodeName === child.nodeName && node.id === child.id;
  if (!child.id) return place && same(place) ? place : null;
  while (place && !same(place)) place = place.nextSibling;
  return place;
}

function removeAndStep(node) {
  const after = node.nextSibling;
  node.remove();
  return after;
}

function copyAttributes(old, next) {
  for (const { name } of [...old.attributes]) {
    if (!["open", "checked"].includes(name) && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (name !== "checked" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
