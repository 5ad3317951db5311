export const touchValueLimit = 200;

/** Text that a database, a log and a cookie can hold. */
export function clip(text: string): string {
  const clean = text.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
  return clean.length > touchValueLimit
    ? [...clean].slice(0, touchValueLimit).join("").trim()
    : clean;
}

/** The placeholders of Meta, TikTok and Google: `{{ad.id}}`, `__CID__` and `{creative}`. */
const macro = /\{\{.*\}\}|__[A-Z][A-Z_]+__|^\{\w+\}$/;

/** A parameter that was glued to a value with a second `?`, or encoded along with it. */
const gluedParameter = /[?&](amp;)*(utm_\w+|ad_id|\w*clid|[gw]braid|gad_\w+)=.*/is;

function decodeRun(run: string): string {
  try {
    return decodeURIComponent(run);
  } catch {
    return run;
  }
}

/** Link shorteners and ad managers encode an address again, sometimes more than once. */
function decoded(value: string): string {
  const once = value.replace(/(%[0-9a-f]{2})+/gi, decodeRun);
  return once === value ? value : decoded(once);
}

export function isUnfilled(value: string): boolean {
  return macro.test(decoded(value));
}

/** A tag's value as it was meant. A placeholder that the platform did not fill in is no value. */
export function cleanTag(value: string): string {
  const meant = clip(decoded(value).replace(gluedParameter, ""));
  return macro.test(meant) ? "" : meant;
}
