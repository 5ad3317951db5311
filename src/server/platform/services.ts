import type { ProblemReporter } from "~/domain/problems/problems";
import type { Settings } from "~/domain/settings/schema";
import type { Site } from "~/domain/site/site";
import type { Database } from "./database/database";
import type { Environment } from "./environment";
import type { Log } from "./log";

/** What a running server gives every module. The site and its settings change when the file does. */
export interface Services {
  environment: Environment;
  database: Database;
  log: Log;
  problems: ProblemReporter;
  site: () => Site;
  settings: () => Settings;
}
