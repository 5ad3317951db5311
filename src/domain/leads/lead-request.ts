import type { Attribution } from "~/domain/visits/attribution";
import type { FieldErrors } from "./lead-fields";

/** What the browser posts to `/api/leads`: the form's fields, and who is sending them. */
export interface LeadRequest {
  [field: string]: unknown;
  id: string;
  page: string;
  optIn: boolean;
  /** The run of the flow that this signup belongs to. Without one, `id` starts a run. */
  run?: string;
  sessionId: string;
  attribution: Attribution;
}

/** What the server hands back for a stored lead. */
export interface LeadReceipt {
  /** The submission's id. */
  id: string;
  /**
   * For a challenge entrant: the code of their personal link. Only the browser that made the entry
   * gets it, so a challenge receipt with neither this nor `waitingList` means "entered elsewhere".
   */
  shareCode?: string;
  /** The challenge was full, so the lead is stored without an entry. */
  waitingList?: true;
  /** The id under which the pixels report this lead, where that is not `id`. Null: they must not. */
  eventId?: string | null;
  /** Where to go, if the step that the form was opened with has moved or gone. Null: nowhere. */
  next?: string | null;
}

/** How a post without scripts ended. The page is rendered again to say so. */
export type FormOutcome =
  | ({ status: "stored" } & LeadReceipt)
  | { status: "invalid"; errors: FieldErrors; values: Record<string, string> }
  | { status: "failed"; values: Record<string, string> };
