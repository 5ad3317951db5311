// A price or a return belongs in a placeholder, which follows the settings and brings its source.

export interface WordingWarning {
  kind: "return" | "price";
  /** The figure as it was typed. */
  found: string;
  warning: { nl: string; en: string };
}

const number = String.raw`\d{1,12}(?:[.,\u00a0\u202f]\d{1,3}){0,4}`;
const percentage = String.raw`[+−]?${number}\s?(?:%|(?:procent|per ?cent|pour ?cent|prozent)\b)`;
const euros = String.raw`(?:€|\beur)\s?${number}(?:,-)?|${number}(?:,-|\s?(?:€|(?:euros?|eur)\b))`;
const dollars = String.raw`\$\s?${number}|${number}\s?(?:\$|dollars?\b)`;
const multiple = String.raw`${number}\s?(?:×|(?:x|keer|times|fois|mal)\b)`;
const figures = new RegExp(`(${percentage})|(${euros})|(${dollars})|${multiple}`, "giu");

const discount =
  /korting|goedkoper|bespaar|discount|\boff\b|\bsave|cheaper|réduction|remise|rabatt/i;
const gain =
  /winst|rendement|verdien|opbrengst|profit|return|\bgain|\bearn|gagn|rendite|gewinn|inleg|einsatz/i;
const clauseEnd = /[.!?,;|·–—]\s|\n/;
/** The word before an amount that is asked rather than earned. */
const asking = /\b(voor|vanaf|kost|for|from|costs|pour|dès|coûte|für|ab|kostet)( \p{L}+)?\s*$/iu;
const period = /^\s*(per|a|par|pro|\/)\s*(maand|month|mois|monat|jaar|year|an|jahr)\b/i;
/** What follows a percentage that is about something else. */
const otherMatter =
  /^\s*(gratis|free|gratuit|kostenlos|btw|vat|tva|mwst|geld[ -]?(terug|zurück)|money[ -]back|remboursé|meer kans|kans|chance|openbaar|public|öffentlich|legaal|l[eé]gal|online|veilig|secure|sicher|transparant|transparent|tevreden|satisf|zufrieden|voltooid|(van de|van onze|of (the|our)|de nos|der|unserer) (leden|members|membres|mitglieder))/i;

function kindOf(text: string, match: RegExpExecArray): WordingWarning["kind"] | undefined {
  const [found, isPercentage, isEuros, isDollars] = match;
  const after = text.slice(match.index + found.length).slice(0, 30);
  const before = text.slice(Math.max(0, match.index - 30), match.index);
  const wordsBefore = before.split(clauseEnd).at(-1)?.trim().split(" ").slice(-4);
  // What follows the next figure is said of that one.
  const wordsAfter = after.split(clauseEnd)[0]?.split(figures)[0]?.trim().split(" ").slice(0, 3);
  const nearby = [wordsBefore, wordsAfter].flat().join(" ");
  if (isPercentage && otherMatter.test(after)) return undefined;
  const isAsked = isEuros && asking.test(before) && !gain.test(wordsAfter?.join(" ") ?? "");
  // Only beside a percentage, to which the word of gain before it then belongs.
  if (isAsked && before.includes("%")) return "price";
  if (gain.test(nearby)) return "return";
  if (isPercentage) return discount.test(nearby) ? "price" : "return";
  // An amount in dollars is that of a trade, unless it is paid by the month or the year.
  return isEuros || (isDollars && period.test(after)) ? "price" : undefined;
}

function warningOf(kind: WordingWarning["kind"], found: string): WordingWarning["warning"] {
  return kind === "price"
    ? {
        nl: `"${found}" lijkt een uitgetypte prijs of korting, en verandert niet mee met je prijzen. Gebruik een invulveld, zoals {monthly}.`,
        en: `"${found}" looks like a typed-out price or discount, which will not follow your prices. Use a placeholder, such as {monthly}.`,
      }
    : {
        nl: `"${found}" lijkt een uitgetypt rendement, en krijgt zo geen bron. Gebruik een claim, zoals {return2024}. De risicozin komt erbij te staan.`,
        en: `"${found}" looks like a typed-out return, which then gets no source. Use a claim, such as {return2024}. The risk line is shown with it.`,
      };
}

/** The first typed-out price and the first typed-out return in a text. */
export function wordingWarnings(text: string): WordingWarning[] {
  const warnings = new Map<string, WordingWarning>();
  for (const match of text.matchAll(figures)) {
    const [found] = match;
    const kind = kindOf(text, match);
    if (!kind || warnings.has(kind)) continue;
    warnings.set(kind, { kind, found, warning: warningOf(kind, found) });
  }
  return [...warnings.values()];
}
