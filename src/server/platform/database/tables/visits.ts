import type { Generated } from "kysely";
import type { PlanId } from "~/domain/catalogue/plans";
import type { Market } from "~/domain/text/language";
import type { BrowserEvent } from "~/domain/visits/browser-events";
import type { AttributionColumns } from "../attribution-columns";
import type { Counted } from "./counts";

export interface EventsTable extends Counted {
  sequence: Generated<number>;
  id: string;
  type: BrowserEvent["type"];
  /** The event's name, or the form that a step belongs to. */
  name: string;
  page: string;
  session_id: string;
  /** Null until the visitor has left an address. */
  person_id: number | null;
  /** One person's way through a flow, on its answers. */
  run_id: Generated<string | null>;
  /** A flow event's answer, or the rest of any other as JSON. */
  detail: string;
  is_bot: number;
  /** The rest comes from the visitor's last touch. */
  source: string | null;
  utm_campaign: string | null;
  utm_content: string | null;
  utm_id: Generated<string | null>;
  ad_id: Generated<string | null>;
}

interface CheckoutClicksTable extends Counted, AttributionColumns {
  id: string;
  plan: PlanId;
  market: Market;
  session_id: string;
  is_bot: number;
  /** The mail whose link led to it. */
  mail_id: Generated<string | null>;
}

/** What a consenting visitor's browser was known by at their last signup or checkout click. */
interface AdMatchesTable {
  session_id: string;
  created_at: number;
  ip: string | null;
  /** The rest, as JSON. */
  browser: string;
}

export interface VisitTables {
  events: EventsTable;
  checkout_clicks: CheckoutClicksTable;
  ad_matches: AdMatchesTable;
}
