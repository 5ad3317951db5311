export const touchValueLimit = 200;

/** Text that a database, a log and a cookie can hold. */
export function clip(text: string): string {
  const clean = text.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
  if (clean.length <= touchValueLimit) return clean;
  return [...clean].slice(0, touchValueLimit).join("").trim();
}

/**
 * Meta writes `{{ad.id}}`, TikTok `__CID__` and Google `{creative}`. Only TikTok's own words count,
 * because `NL__PROSPECTING__Q4` is how some people name a campaign.
 */
const macro =
  /\{\{[\w. ]+\}\}|^\{[\w.:]+\}$|__(CAMPAIGN_(NAME|ID)|[AC]ID(_NAME)?)__|^__?(CAMPAIGN|[AC]ID|AD|PLACEMENT)\w*_$/;

/** A parameter that was glued to a value with a second `?`, or encoded along with it. */
const gluedParameter = /[?&](amp;)*(utm_\w+|ad_id|\w*clid|[gw]braid|gad_\w+)=.*/is;

/** No encoder escapes letters or digits, so the `%50` of `50%50` is none. */
const escapes = /(%(2[\da-f]|3[a-f]|40|[57][b-e]|[89a-f][\da-f]))+/gi;

function decodeRun(run: string): string {
  try {
    return decodeURIComponent(run);
  } catch {
    return run;
  }
}

/** Link shorteners and ad managers encode an address again, sometimes more than once. */
function decoded(value: string, rounds: number = 4): string {
  const once = value.replace(escapes, decodeRun);
  return once === value || rounds === 1 ? once : decoded(once, rounds - 1);
}

function asMeant(value: string): string {
  return clip(decoded(value).replace(gluedParameter, ""));
}

/** The macro in a tag's value that the ad platform should have filled in. */
export function unfilledMacro(value: string): string | undefined {
  return macro.exec(asMeant(value))?.[0];
}

/** A tag's value as it was meant. An unfilled macro is no value. */
export function cleanTag(value: string): string {
  const meant = asMeant(value);
  return macro.test(meant) ? "" : meant;
}
