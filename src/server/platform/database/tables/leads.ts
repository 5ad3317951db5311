import type { Generated } from "kysely";
import type { Flow } from "~/domain/delivery/flows";
import type { FieldTypeName } from "~/domain/leads/form-field";
import type { SubmissionFlag } from "~/domain/leads/hold";
import type { Language } from "~/domain/text/language";
import type { AttributionColumns, ConsentColumns } from "../attribution-columns";
import type { Counted } from "./counts";

interface PeopleTable extends Counted {
  id: Generated<number>;
  email_key: string;
  /** Nothing reads it. A signup sets it to itself, which locks the row and fires no trigger. */
  counted: Generated<number>;
  /** When they first confirmed the address, from a mail. */
  confirmed_at: Generated<number | null>;
}

export interface SubmissionsTable extends Counted, AttributionColumns, ConsentColumns {
  sequence: Generated<number>;
  id: string;
  person_id: number;
  /** A hash of what the visitor filled in, to recognise a repeat. */
  fingerprint: string;
  page: string;
  language: Language;
  flow: Flow;
  source: string;
  name: string;
  email: string;
  session_id: string;
  opt_in_wording: string | null;
  opt_in_at: number | null;
  /** When they confirmed that opt-in, from a mail. */
  opt_in_confirmed_at: Generated<number | null>;
  /** When they withdrew that opt-in, or the operator did for them. */
  opt_in_withdrawn_at: number | null;
  /** Why it was held back. */
  flag: SubmissionFlag | null;
  released_at: number | null;
  /** 1 when it came after the spots had run out. */
  waiting_list: number;
  /** 1 for a test lead from the dashboard, which no report or export holds. */
  is_test: Generated<number>;
  /** 1 when its person was known already. Only such a one can have an earlier submission. */
  is_returning: Generated<number>;
  /** The run whose answers it took. Its own id serves as a run too. */
  run_id: Generated<string | null>;
  /** The name and address without accents, if they have any. */
  search_text: string | null;
  /** 1 when it is the Lead that the ad platforms hear of this person, in this browser. */
  is_lead_event: Generated<number>;
  /** The variant that its form was shown in, as JSON: `{"kop":"b"}`. */
  experiments: Generated<string | null>;
}

/** What was filled in in one of a page's own fields. */
interface SubmissionFieldsTable {
  submission_id: string;
  name: string;
  /** As the form had it then. */
  label: string;
  type: FieldTypeName;
  /** `true` or `false` for a checkbox. */
  value: string;
}

interface ErasuresTable {
  address_hash: string;
  /** The latest erasure of this address, or 0 for one recorded in format 1. */
  erased_at: number;
  /** 1 once a new purchase has stored the address again. */
  bought_again: Generated<number>;
}

export interface LeadTables {
  people: PeopleTable;
  submissions: SubmissionsTable;
  submission_fields: SubmissionFieldsTable;
  erasures: ErasuresTable;
  retention_clock: { id: number; trusted_at: number; jumped_at: number | null };
}
