import type { Generated } from "kysely";
import type { SpendField, SpendPlatform } from "~/domain/reports/spend";

export interface AdSpendTable {
  day: string;
  platform: SpendPlatform;
  campaign_key: string;
  /** Empty for the campaign as a whole. */
  ad_key: string;
  campaign: string;
  ad: string;
  /** The platform's ids, or empty. */
  campaign_id?: string;
  ad_id?: string;
  cents: number;
}

/** A combination of tags that links or spend have given. What they left out is empty. */
interface AdTagsTable {
  /** In the order of first appearance. */
  id: Generated<number>;
  campaign: string;
  ad: string;
  campaign_id: string;
  ad_id: string;
  visitors: number;
  /** Counts up as the operator saves spend. Null while only links have given these tags. */
  confirmation: number | null;
}

/** An uploaded spend file that waits for its confirmation. */
interface SpendImportsTable {
  id: string;
  name: string;
  /** In bytes. */
  size: number;
  created_at: number;
}

export interface SpendTables {
  ad_spend: AdSpendTable;
  ad_tags: AdTagsTable;
  spend_imports: SpendImportsTable;
  spend_import_parts: { import_id: string; start: number; content: Uint8Array };
  spend_headings: { heading: string; field: SpendField };
  /** One row, while spend is being changed. */
  spend_turn: { id: number; holder: string; renewed_at: number };
}
