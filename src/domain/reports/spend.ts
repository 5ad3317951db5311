export const spendPlatforms = ["meta", "tiktok", "google", "twitter", "other"] as const;
export type SpendPlatform = (typeof spendPlatforms)[number];

/** What one campaign or ad cost over a run of days, both ends included. */
export interface SpendLine {
  campaign: string;
  /** Empty for the campaign as a whole. */
  ad: string;
  campaignId?: string;
  adId?: string;
  /** As `2026-12-25`. */
  from: string;
  to: string;
  cents: number;
}

/** The columns of a file that the operator can pick. */
export const spendFields = [
  "campaign",
  "amount",
  "ad",
  "day",
  "from",
  "to",
  "campaignId",
  "adId",
  "currency",
] as const;
export type SpendField = (typeof spendFields)[number];

/** For each field that a file has, the index of its column. */
export type SpendColumns = Partial<Record<SpendField, number>>;

/** What the operator can tell us about a file that does not say it itself. */
export interface SpendHints {
  platform?: SpendPlatform;
  dateOrder?: "day-first" | "month-first";
  decimalMark?: "." | ",";
  /** The period of a file without dates. */
  from?: string;
  to?: string;
  /** Euros for one unit of the file's currency. */
  rate?: number;
  sheet?: string;
  /** Takes the place of what the headings say. */
  columns?: SpendColumns;
  /** The headings that were picked for earlier files. */
  remembered?: { heading: string; field: SpendField }[];
}

/** How a file was understood. It is known as soon as there are headings, also if a row is refused. */
export interface SpendLayout {
  headings: string[];
  /** A value from each column. */
  sample: string[];
  columns: SpendColumns;
  /** Of a workbook: the sheet that was read, and all that it has. */
  sheet: string;
  sheets: string[];
}

export type SpendCause =
  | "empty"
  | "too_large"
  | "too_many_rows"
  | "too_many_ads"
  | "too_many_days"
  | "unpacks_too_large"
  | "too_heavy"
  | "unknown_format"
  | "broken_workbook"
  | "broken_quotes"
  | "no_header"
  | "no_campaign_column"
  | "no_amount_column"
  | "column_twice"
  | "column_shared"
  | "cell_count"
  | "platform_unknown"
  | "currency"
  | "currency_mixed"
  | "campaign_missing"
  | "campaign_macro"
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

const megabyte = 1024 * 1024;

export const spendLimits = {
  fileBytes: 25 * megabyte,
  unpackedBytes: 300 * megabyte,
  /** A real workbook unpacks to about ten times its size. */
  unpackedRatio: 100,
  rows: 200_000,
  /** Every report reads the names of all ads that have had spend. */
  ads: 20_000,
  /** Each is a stored row: an ad or campaign on a day that it cost something. */
  adDays: 500_000,
  daysPerLine: 1100,
  centsPerLine: 10_000_000_00,
} as const;
