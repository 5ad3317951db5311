import type { SurveyTexts } from "~/domain/admin/funnels";
import type { RenderScreen } from "~/domain/admin/screens";
import type { Settings } from "~/domain/settings/schema";
import type { AccessGate } from "~/server/access/access-gate";
import type { Logins } from "~/server/admin/logins";
import type { Database } from "~/server/db/database";
import type { Environment } from "~/server/environment";
import type { RecordEvents } from "~/server/events/record-events";
import type { LeadIntake } from "~/server/intake/lead-intake";
import type { Log } from "~/server/log";
import type { Assets } from "./assets";
import type { Pages } from "./pages";
import type { RateLimiter } from "./rate-limiter";

/** What the routes work with. */
export interface Services {
  environment: Environment;
  settings: () => Settings;
  log: Log;
  pages: Pages;
  assets: Assets;
  database: Database;
  access: AccessGate;
  intake: LeadIntake;
  recordEvents: RecordEvents;
  leadLimiter: RateLimiter;
  /** Separate, so that a quiz never uses up the allowance for leads. */
  eventLimiter: RateLimiter;
  admin: {
    logins: Logins;
    signInLimiter: RateLimiter;
    render: RenderScreen;
    survey: () => SurveyTexts;
    isDemo: boolean;
  };
}
