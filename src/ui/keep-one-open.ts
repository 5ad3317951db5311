/** Browsers older than the `name` attribute of `details` leave the other answers open. */
export function keepOneOpen(): void {
  addEventListener(
    "toggle",
    ({ target: opened }) => {
      if ("name" in HTMLDetailsElement.prototype) return;
      if (!(opened instanceof HTMLDetailsElement) || !opened.open) return;
      for (const other of opened.parentElement?.querySelectorAll<HTMLDetailsElement>(
        "details[name]",
      ) ?? []) {
        other.open = other === opened;
      }
    },
    true,
  );
}
