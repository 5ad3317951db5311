const dutchAmount = /^(\d+|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?: \d{3})+)(?:,(\d{1,2}|-+))?$/;

/**
 * Reads euros as the Dutch write them (`1.000`, `2.500,50`, `€ 500`, `49,-`) into cents.
 * Anything that would take a guess, such as `1,000` or `2.5`, gives null.
 */
export function parseDutchAmount(text: string): number | null {
  const bare = text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(?:€|euro?) ?| ?(?:€|euro?)$/i, "");
  const match = dutchAmount.exec(bare);
  if (!match) return null;
  const [, euros = "", fraction = ""] = match;
  const cents = Number(euros.replace(/\D/g, "") + fraction.replace(/-/g, "").padEnd(2, "0"));
  return Number.isSafeInteger(cents) ? cents : null;
}
