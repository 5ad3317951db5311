/** Leaves by a link, because a preview can catch that in every browser, and `location.assign` not. */
export function followLink(href: string): void {
  const link = Object.assign(document.createElement("a"), { href });
  document.body.appendChild(link).click();
  link.remove();
}
