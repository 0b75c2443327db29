/** Some browsers refuse storage altogether. `use` then isn't called, or is cut short. */
export function withStorage(kind, use) {
  try {
    use(window[kind]);
  } catch {}
}
