import type { Trade } from "~/domain/settings/trades";

export interface PriceChange {
  percent: number;
  text: string;
}

export interface Performance {
  change: PriceChange;
  marketChange?: PriceChange;
  /** The share price now, with that on the day of the trade at 100. */
  indexAfter: string;
}

export interface TradeView {
  number: number;
  isExample: boolean;
  stock: Trade["stock"];
  facts: Record<"politician" | "position" | "owner" | "type" | "amount", string | undefined>;
  traded: string;
  disclosed: string;
  delay: string;
  description?: string;
  performance?: Performance;
  footnote?: number;
}
