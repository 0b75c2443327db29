// Keeps the screen on, for a page that people only watch. Browsers allow it on the host's own link.

// A lock is lost whenever the tab is hidden, and refused on a low battery.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
