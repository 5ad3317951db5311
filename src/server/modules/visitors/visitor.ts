import type { SeenVariants } from "~/domain/experiments/seen-variants";
import type { Attribution } from "~/domain/visits/attribution";
import type { adCookies, Consent } from "~/domain/visits/consent";

/** What an ad platform can recognise a browser by. */
export interface AdMatch extends Partial<Record<keyof typeof adCookies, string>> {
  ip?: string;
  userAgent: string;
  /** The page that the visitor was on, without its query. */
  url: string;
}

/** Who sent a request, as far as its body, cookies and address tell. */
export interface Visitor {
  sessionId: string;
  attribution: Attribution;
  /** Its user agent names a crawler or a script. Such traffic is stored, and set apart. */
  isBot?: boolean;
  consent?: Consent | null;
  experiments?: SeenVariants;
  /** Present only with consent, and never for a bot. */
  adMatch?: AdMatch;
}
