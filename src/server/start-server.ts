import { getRequestListener } from "@hono/node-server";
import type { SurveyTexts } from "~/domain/admin/funnels";
import type { Language } from "~/domain/language";
import type { Settings } from "~/domain/settings/schema";
import { openAccessGate } from "./access/access-gate";
import { readSecret } from "./access/secrets";
import { openLogins } from "./admin/logins";
import { issuePassword } from "./admin/password";
import { openDatabase } from "./db/database";
import { leftBehind } from "./db/left-behind";
import type { Environment } from "./environment";
import { createEventRecorder } from "./events/record-events";
import { startHousekeeping } from "./housekeeping";
import { createApp } from "./http/app";
import { loadAssets } from "./http/assets";
import { listen } from "./http/listener";
import { createPages } from "./http/pages";
import { withQuickPages } from "./http/quick-pages";
import { createRateLimiter } from "./http/rate-limiter";
import { loadRenderers, pageRenderer } from "./http/render-page";
import { warmUp } from "./http/warm-up";
import { createLeadIntake } from "./intake/lead-intake";
import { createLog } from "./log";
import { countMonthly } from "./monthly-counts";
import { OperatorError } from "./operator-error";
import { startOutbox } from "./outbox/outbox-worker";
import { packagePath } from "./package-path";

interface ServerOptions {
  environment: Environment;
  settings: () => Settings;
  optInWording: (language: Language, settings: Settings) => string;
  surveyTexts: (settings: Settings) => SurveyTexts;
  /** Serves generated data, and delivers nothing. */
  isDemo?: boolean;
}

export interface RunningServer {
  url: string;
  /** Present on the start that generated it. */
  newAccessCode?: string;
  newPassword?: string;
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { environment, settings, optInWording, isDemo = false } = options;
  const survey = (): SurveyTexts => options.surveyTexts(settings());
  const log = createLog(environment.logLevel);
  const renderers = await loadRenderers();
  const assets = await loadAssets(packagePath("build/client"));
  const database = await openDatabase(environment);
  if (!isDemo && (await readSecret(database.read, "demo"))) {
    await database.close();
    throw new OperatorError(
      "This database holds a demo's generated leads. Give DATA_DIR another folder.",
    );
  }
  const warning = await leftBehind(database.read, environment);
  if (warning) log.warn(warning);
  const counter = await countMonthly({ database, environment, settings, log });
  const access = await openAccessGate(database, environment.accessCode);
  const logins = await openLogins(database, environment.adminPassword);
  const { server, url, drain } = await listen(environment).catch(async (error) => {
    await database.close();
    throw error;
  });

  const outbox = isDemo ? undefined : startOutbox({ database, environment, settings, log });
  const housekeeping = startHousekeeping({ database, settings, survey, log });
  const onEnqueued = (): void => outbox?.wake();
  const services = {
    environment,
    settings,
    log,
    assets,
    database,
    access,
    pages: createPages({
      render: pageRenderer(renderers, log),
      settings,
      counts: counter.counts,
      pixelIds: environment.pixelIds,
      listeningOn: url,
    }),
    intake: createLeadIntake({ database, environment, settings, optInWording, onEnqueued }),
    recordEvents: createEventRecorder({ database, environment, settings, onEnqueued }),
    eventLimiter: createRateLimiter(() => settings().limits.eventsPerMinute),
    leadLimiter: createRateLimiter(() => settings().limits.leadsPerMinute),
    admin: {
      logins,
      survey,
      isDemo,
      render: renderers.renderScreen,
      signInLimiter: createRateLimiter(() => 30),
    },
  };
  server.on("request", withQuickPages(services, getRequestListener(createApp(services).fetch)));

  const stopping = new AbortController();
  void warmUp(services, stopping.signal);

  async function stop(): Promise<void> {
    log.info("Stopping: finishing the requests under way");
    stopping.abort();
    await drain();
    counter.stop();
    await Promise.all([outbox?.stop(), housekeeping.stop()]);
    await database.close();
    log.info("Stopped");
  }
  // Last, so that a start that fails never uses up the one showing of the code.
  const newAccessCode = await access.issueCode();
  const newPassword = environment.adminPassword ? undefined : await issuePassword(database);
  return { url, newAccessCode, newPassword, stop };
}
