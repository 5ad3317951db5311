/** No island has a handler for these, and one tap fires a dozen of them. */
export const unusedEvents: RegExp = /^(mouse|touch|transition|animation)|pointer(?!down)/;

/**
 * React listens for every kind of event on a root, and on a slow phone a tap waits for each of those
 * listeners. Call this before React gets the root.
 */
export function skipUnusedEvents(root: Element): void {
  const listen = root.addEventListener.bind(root);
  root.addEventListener = (...args: Parameters<typeof listen>): void => {
    if (!unusedEvents.test(args[0])) listen(...args);
  };
}
