import type { Settings } from "~/domain/settings/schema";
import type { Site } from "~/domain/site/site";
import type { AccessGate } from "~/server/modules/access";
import type { Logins } from "~/server/modules/accounts";
import type { RecordEvents } from "~/server/modules/events";
import type { LeadIntake } from "~/server/modules/leads";
import type { Pages } from "~/server/modules/pages";
import type { Database } from "~/server/platform/database/database";
import type { Environment } from "~/server/platform/environment";
import type { Assets } from "~/server/platform/http/assets";
import type { RateLimiter } from "~/server/platform/http/rate-limiter";
import type { Log } from "~/server/platform/log";

/** What the routes work with. */
export interface Services {
  environment: Environment;
  site: () => Site;
  settings: () => Settings;
  origin: () => string;
  log: Log;
  pages: Pages;
  assets: Assets;
  database: Database;
  access: AccessGate;
  intake: LeadIntake;
  recordEvents: RecordEvents;
  leadLimiter: RateLimiter;
  logins: Logins;
  isDemo: boolean;
}
