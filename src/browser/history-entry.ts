/** What this entry of the tab's history holds. It outlasts a reload and Back, without any storage. */
export function readEntry(key: string): unknown {
  return history.state?.[key];
}

/** Adds values to this entry, or to a new one at the same address. */
export function writeEntry(
  values: Record<string, unknown>,
  method: "replaceState" | "pushState" = "replaceState",
): void {
  try {
    history[method]({ ...history.state, ...values }, "");
  } catch {
    // Safari refuses more than 100 changes in a short time. The page works without them.
  }
}
