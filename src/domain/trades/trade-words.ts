/** The words of a filing that pages translate, each with the spellings in which it comes. */
const spellings = {
  type: {
    Purchase: ["p", "buy", "bought", "aankoop", "koop", "achat", "kauf"],
    Sale: ["s", "sell", "sold", "sale full", "s full", "full sale", "verkoop", "vente", "verkauf"],
    "Sale (partial)": ["s partial", "partial sale", "gedeeltelijke verkoop"],
    Exchange: ["e", "ruil"],
  },
  owner: {
    Self: ["zelf", "filer"],
    Spouse: ["sp", "partner", "echtgenoot", "echtgenote"],
    Joint: ["jt", "joint account", "gezamenlijk"],
    Child: ["dc", "dependent", "dependent child", "kind"],
  },
  position: {
    Senate: ["us senate", "senator", "us senator", "senaat"],
    House: [
      "us house",
      "house of representatives",
      "us house of representatives",
      "representative",
      "us representative",
      "huis",
      "huis van afgevaardigden",
    ],
  },
  asset: {
    Stock: ["st", "stocks", "common stock", "shares", "aandeel", "aandelen"],
    Options: ["op", "option", "stock option", "stock options", "opties"],
    "Call options": ["call", "calls", "call option", "callopties"],
    "Put options": ["put", "puts", "put option", "putopties"],
    ETF: ["ef", "etfs"],
    Bond: ["bonds", "corporate bond", "obligatie", "obligaties"],
  },
} as const;

export type WordKind = keyof typeof spellings;
export type TradeWord<Kind extends WordKind> = keyof (typeof spellings)[Kind] & string;

/** The words of one kind, for a form to suggest. */
export function tradeWords<Kind extends WordKind>(kind: Kind): TradeWord<Kind>[] {
  return Object.keys(spellings[kind]) as TradeWord<Kind>[];
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replaceAll(".", "")
    .replace(/[\s()_-]+/g, " ")
    .trim();
}

/** Undefined for any other text, which is shown as it was written. */
export function knownWord<Kind extends WordKind>(
  kind: Kind,
  written: string,
): TradeWord<Kind> | undefined {
  const others: Record<string, readonly string[]> = spellings[kind];
  const typed = plain(written);
  return tradeWords(kind).find((word) => plain(word) === typed || others[word]?.includes(typed));
}

const dollars = /(\d{1,3}(?:[.,\s]\d{3})+|\d+)/.source;
const range = new RegExp(`^\\$?\\s?${dollars}\\s*(?:[-–—]|to|tot)\\s*\\$?\\s?${dollars}\\s?\\$?$`);

/** The two ends, in cents, of a range in whole dollars such as `$1,001 - $15,000`. */
export function dollarRange(written: string): [from: number, to: number] | undefined {
  const [, from, to] = (written.includes("$") && range.exec(written)) || [];
  const cents = (digits: string): number => Number(digits.replace(/\D/g, "")) * 100;
  return from && to ? [cents(from), cents(to)] : undefined;
}
