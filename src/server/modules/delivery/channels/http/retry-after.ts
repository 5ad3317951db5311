const longestWaitMs = 24 * 60 * 60 * 1000;

/** The wait that a `Retry-After` header asks for, in seconds or as a date; at most a day. */
export function retryAfterMs(header: string | undefined, now: number): number | null {
  const text = header?.trim() ?? "";
  let wait = Number.NaN;
  if (/^\d+(\.\d+)?$/.test(text)) wait = Math.ceil(Number(text) * 1000);
  // HTTP dates are in GMT, also in the old form that does not say so.
  else if (/^[a-z]{3}/i.test(text))
    wait = Date.parse(text.replace(/(:\d\d \d{4})$/, "$1 GMT")) - now;
  return wait > 0 ? Math.min(wait, longestWaitMs) : null;
}
