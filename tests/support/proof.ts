import { languages } from "~/domain/text/language";

/** A day as an operator writes it, counted back from today. */
export const daysAgo = (days: number) =>
  new Date(Date.now() - days * 86_400_000).toLocaleDateString("sv", {
    timeZone: "Europe/Amsterdam",
  });

/** Made-up trades, out of order: the newest disclosure is NORD, then KOPR, ZENT and ALTA. */
export function testTrades() {
  const trade = (
    politician,
    position,
    ticker,
    name,
    type,
    amount,
    traded,
    disclosed,
    rest = {},
  ) => ({
    politician,
    position,
    stock: { ticker, name },
    transaction: { type, amount, date: daysAgo(traded), disclosureDate: daysAgo(disclosed) },
    source: `https://filings.test/ptr/${ticker.toLowerCase()}/20026537-4f1c-4b7e.pdf`,
    ...rest,
  });
  return [
    trade(
      "Casey Testwell",
      "House",
      "ZENT",
      "Zentest Energy Co.",
      "Sale (Partial)",
      "$15,001 - $50,000",
      60,
      30,
      { source: "Testregister, PTR 20026537" },
    ),
    trade(
      "Alex Q. Testerson",
      "Senate",
      "NORD",
      "Nordtest Semiconductor Corp.",
      "Purchase",
      "$1,000,001 - $5,000,000",
      23,
      2,
      {
        owner: "Spouse",
        performance: { priceChangeSinceTrade: "12,4", spyChangeSinceTrade: "2,1" },
      },
    ),
    trade(
      "Robin Testham",
      "Senate",
      "ALTA",
      "Altatest Inc.",
      "Sale",
      "$50,001 - $100,000",
      400,
      380,
    ),
    trade(
      "Morgan Testfield",
      "House",
      "KOPR",
      "Kopertest Mining Ltd.",
      "Purchase",
      "$50,001 - $100,000",
      40,
      12,
      {
        performance: { priceChangeSinceTrade: "-8,3" },
      },
    ),
  ];
}

const quotes = {
  nl: [
    "Ik lees de meldingen nu in de trein, en weet in twee minuten wat er speelt.",
    "Helder uitgelegd, zonder grote beloftes.",
    "De analyse op zondag sla ik nooit over.",
  ],
  en: [
    "I read the filings on the train now, and know in two minutes what is going on.",
    "Clearly explained, without big promises.",
  ],
  fr: ["Je lis les déclarations dans le train, et je sais en deux minutes ce qui se passe."],
  de: ["Ich lese die Meldungen jetzt im Zug und weiß in zwei Minuten, was los ist."],
};

export function testTestimonials() {
  return languages.flatMap((language) =>
    quotes[language].map((quote, index) => ({
      quote,
      name: `Tester ${index + 1}`,
      detail: "Teststad",
      language,
    })),
  );
}

/** Settings with trades, testimonials and plans of the operator's own in every market. */
export function withProofAndPlans() {
  const own = (market) => ({
    plans: {
      yearly: { interval: "year", price: 399, checkout: `https://pay.test/${market}/yearly` },
      quarterly: {
        interval: "quarter",
        price: 129,
        checkout: `https://pay.test/${market}/quarterly`,
      },
    },
  });
  return {
    trades: testTrades(),
    testimonials: testTestimonials(),
    markets: Object.fromEntries(languages.map((market) => [market, own(market)])),
  };
}
