function closeOthers({ target: opened }: Event): void {
  if ("name" in HTMLDetailsElement.prototype) return;
  if (!(opened instanceof HTMLDetailsElement) || !opened.open) return;
  const group = opened.parentElement?.querySelectorAll<HTMLDetailsElement>("details[name]");
  for (const other of group ?? []) other.open = other === opened;
}

/** Browsers older than the `name` attribute of `details` leave the other answers open. */
export function keepOneOpen(): void {
  addEventListener("toggle", closeOthers, true);
}
