/** Scrolls the page alone. `scrollIntoView` would also move the editor around the frame. */
export function reveal(element: Element | null | undefined): void {
  const frame = element?.ownerDocument.defaultView;
  if (!element || !frame) return;
  const { top, bottom, height } = element.getBoundingClientRect();
  const isInView =
    Math.min(bottom, frame.innerHeight) - Math.max(top, 0) >=
    Math.min(height, frame.innerHeight / 3) - 1;
  if (!isInView) frame.scrollBy({ top: top - 64 });
}
