export const signInPath = "/admin/sign-in";

/** Reads a whole number above zero, as ids and page numbers are. */
export function numberIn(text: string | null | undefined): number | undefined {
  return /^[1-9]\d{0,14}$/.test(text ?? "") ? Number(text) : undefined;
}

/** Accepts only our own screens, so that a link cannot send the operator to another site. */
export function ownAddress(text: string | undefined): string {
  return text && /^\/admin(\/[a-z/-]*)?(\?[\x21-\x7e]*)?$/.test(text) ? text : "/admin";
}

/** A link to a screen. A value that is undefined stays out of it. */
export function addressOf(
  path: string,
  values: Record<string, string | number | undefined>,
): string {
  const given = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return `${path}?${new URLSearchParams(given)}`;
}
