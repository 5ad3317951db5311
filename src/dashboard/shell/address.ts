export const signInPath = "/admin/sign-in";

/** Reads a whole number above zero, as ids and page numbers are. */
export function numberIn(text: string | null | undefined): number | undefined {
  return /^[1-9]\d{0,14}$/.test(text ?? "") ? Number(text) : undefined;
}

/** Accepts only our own screens, so that a link cannot send the operator to another site. */
export function ownAddress(text: string | undefined): string {
  return text && /^\/admin(\/[a-z/-]*)?(\?[\x21-\x7e]*)?$/.test(text) ? text : "/admin";
}
