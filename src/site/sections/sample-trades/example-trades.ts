import type { Trade } from "~/domain/settings/trades";

/** Made up, for a preview whose settings hold no trades. */
export const exampleTrades: readonly Trade[] = [
  {
    politician: "A senator",
    position: "US Senate",
    owner: "Spouse",
    stock: { ticker: "EXMPL", name: "Example Aerospace Inc.", type: "Stock" },
    transaction: {
      type: "Purchase",
      amount: "$50,001 – $100,000",
      date: Date.parse("2025-01-14"),
      disclosureDate: Date.parse("2025-02-11"),
      description: "Common shares, bought in a single order and reported in a periodic filing.",
    },
    performance: { priceChangeSinceTrade: 32.4, spyChangeSinceTrade: 8.1 },
  },
  {
    politician: "A representative",
    position: "US House of Representatives",
    owner: "Joint account",
    stock: { ticker: "SAMPL", name: "Sample Semiconductor Corp.", type: "Call options" },
    transaction: {
      type: "Purchase",
      amount: "$250,001 – $500,000",
      date: Date.parse("2025-03-03"),
      disclosureDate: Date.parse("2025-04-10"),
      description: "Fifty call options that expire a year after the purchase.",
    },
    performance: { priceChangeSinceTrade: 18.7, spyChangeSinceTrade: 5.6 },
  },
  {
    politician: "A committee chair",
    position: "US House of Representatives",
    owner: "Self",
    stock: { ticker: "FICTN", name: "Fictional Energy Co.", type: "Stock" },
    transaction: {
      type: "Purchase",
      amount: "$15,001 – $50,000",
      date: Date.parse("2025-05-06"),
      disclosureDate: Date.parse("2025-05-27"),
      description: "Added to an existing holding. Not every trade works out.",
    },
    performance: { priceChangeSinceTrade: -6.2, spyChangeSinceTrade: 3.9 },
  },
];
