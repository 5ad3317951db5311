import type { Trade } from "~/domain/settings/trades";
import { formatMoney } from "~/domain/text/format";
import { dollarRange, knownWord, type TradeWord, type WordKind } from "~/domain/trades/trade-words";
import type { PageSource } from "~/site/page-source";
import { tradeWordsCopy } from "./copy";

export interface TradeWords {
  /** "Senaat · op naam van partner" */
  role: string;
  /** The company, and the kind of security unless that is plain shares. */
  security: string;
  action: string;
  amount: string;
}

function translated<Kind extends WordKind>(
  kind: Kind,
  written: string | undefined,
  words: Record<TradeWord<Kind>, string>,
): string {
  const word = written === undefined ? undefined : knownWord(kind, written);
  return word === undefined ? (written ?? "") : words[word];
}

const joined = (...parts: string[]): string => parts.filter(Boolean).join(" · ");

/** A trade's words in the page's language. What we do not know stays as the operator wrote it. */
export function translateTrade(page: PageSource, trade: Trade): TradeWords {
  const { type, owner, position, asset } = page.copy(tradeWordsCopy);
  const { stock, transaction } = trade;
  const range = dollarRange(transaction.amount);
  return {
    role: joined(
      translated("position", trade.position, { Senate: position.senate, House: position.house }),
      translated("owner", trade.owner, {
        Self: "",
        Spouse: owner.spouse,
        Joint: owner.joint,
        Child: owner.child,
      }),
    ),
    security: joined(
      stock.name,
      translated("asset", stock.type, {
        Stock: "",
        Options: asset.options,
        "Call options": asset.calls,
        "Put options": asset.puts,
        ETF: asset.etf,
        Bond: asset.bond,
      }),
    ),
    action: translated("type", transaction.type, {
      Purchase: type.purchase,
      Sale: type.sale,
      "Sale (partial)": type.partialSale,
      Exchange: type.exchange,
    }),
    amount:
      range?.map((cents) => formatMoney(cents, page.language, "USD")).join(" – ") ??
      transaction.amount,
  };
}
