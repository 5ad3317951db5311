export const spendPlatforms = ["meta", "tiktok", "google", "twitter", "other"] as const;
export type SpendPlatform = (typeof spendPlatforms)[number];

/** What one campaign or ad cost over a run of days, both ends included. */
export interface SpendLine {
  campaign: string;
  /** Empty for the campaign as a whole. */
  ad: string;
  /** As `2026-12-25`. */
  from: string;
  to: string;
  cents: number;
}

/** What the operator can tell us about a file that does not say it itself. */
export interface SpendHints {
  platform?: SpendPlatform;
  dateOrder?: "day-first" | "month-first";
  /** The period of a file without dates. */
  from?: string;
  to?: string;
}

export interface SpendFile {
  platform: SpendPlatform;
  lines: SpendLine[];
  /** The rows that were passed over as totals, numbered as in a spreadsheet. */
  totalRows: number[];
}

export type SpendCause =
  | "empty"
  | "too_large"
  | "not_csv"
  | "broken_quotes"
  | "no_header"
  | "column_twice"
  | "cell_count"
  | "platform_unknown"
  | "currency"
  | "campaign_missing"
  | "name_too_long"
  | "amount_invalid"
  | "amount_ambiguous"
  | "dates_missing"
  | "date_invalid"
  | "date_ambiguous"
  | "period_invalid"
  | "total_mismatch";

/** Why a file or a typed amount is refused. */
export interface SpendProblem {
  cause: SpendCause;
  /** Numbered as in a spreadsheet. */
  row?: number;
  /** The cell or heading at fault. */
  value?: string;
}

export const spendLimits = {
  fileBytes: 1_000_000,
  /** Lines times their days. */
  dayRows: 50_000,
  daysPerLine: 1100,
  centsPerLine: 10_000_000_00,
} as const;
