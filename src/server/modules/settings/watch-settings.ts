import type { ProblemReporter } from "~/domain/problems/problems";
import type { Settings } from "~/domain/settings/schema";
import type { Site } from "~/domain/site/site";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { readTextFile } from "~/server/platform/text-file";
import { assertServable } from "./check-settings";
import { imageProblem } from "./images";
import { parseSettings, readSettingsFile, settingsPath, WritingError } from "./load-settings";
import type { SiteSource } from "./site-source";

interface WatchOptions {
  environment: Environment;
  source: SiteSource;
  onChange(site: Site): void;
  onRefusal(reason: string): void;
}

export interface WatchedSettings {
  /** The same object until a valid change replaces it. */
  current(): Site;
  /** From now on, a refused change is also a problem in the dashboard and an alert. */
  reportTo(problems: ProblemReporter): void;
  stop(): void;
}

const pollMs = 500;

/** An image can be replaced while the settings that name it stay the same. */
function assertImages({ images }: Settings): void {
  for (const [name, path] of Object.entries(images)) {
    const problem = path && imageProblem(path);
    if (problem) throw new OperatorError(`images.${name}: ${problem}.`);
  }
}

/** The start of a refusal, without the values that it quotes: a webhook's address is a secret. */
function summaryOf(refusal: string): string {
  const text = refusal.replace(/, but found .*/g, ".").replace(/\s+/g, " ");
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}

/**
 * Reads the settings, and follows the file from then on. It polls the content, because file events
 * get lost when an editor replaces the file or a volume is mounted.
 */
export function watchSettings(options: WatchOptions): WatchedSettings {
  const { environment, source, onChange, onRefusal } = options;
  const file = settingsPath(environment);
  let applied = readSettingsFile(environment);
  let site = source.resolveSite(parseSettings(file, applied ?? "", source).settings);
  assertServable(site, environment);
  let lastSeen = applied;
  let lastRefusal: string | undefined;
  let awaitsSave = false;
  let problems: ProblemReporter | undefined;

  function reportRefusal(): void {
    if (lastRefusal === undefined) problems?.clear("settingsRefused");
    else problems?.raise("settingsRefused", { reason: summaryOf(lastRefusal) });
  }

  function siteFrom(content: string | null): Site {
    if (!content?.trim())
      throw new OperatorError(`${file} is ${content === null ? "gone" : "empty"}.`);
    const { settings, namesMode } = parseSettings(file, content, source);
    if (site.settings.mode === "live" && !namesMode) {
      throw new OperatorError(
        `${file} no longer says "mode: live". Put that line back, or write "mode: preview" to leave live mode.`,
      );
    }
    const next = source.resolveSite(settings);
    assertServable(next, environment);
    return next;
  }

  function follow(): void {
    const content = readTextFile(file);
    // A file that is still being written differs from one look to the next.
    const isSettled = content === lastSeen;
    lastSeen = content;
    awaitsSave &&= isSettled;
    if (!isSettled || awaitsSave) return;
    if (content === applied) assertImages(site.settings);
    else site = siteFrom(content);
    if (content === applied && lastRefusal === undefined) return;
    applied = content;
    lastRefusal = undefined;
    reportRefusal();
    onChange(site);
  }

  // Unless its writing is at fault, a refused file is tried again at every look: what it lacked
  // may lie outside it.
  const timer = setInterval(() => {
    try {
      follow();
    } catch (error) {
      const reason = error instanceof OperatorError ? error.message : `${file}: ${error}`;
      awaitsSave = error instanceof WritingError;
      if (reason === lastRefusal) return;
      lastRefusal = reason;
      reportRefusal();
      onRefusal(reason);
    }
  }, pollMs).unref();

  return {
    current: () => site,
    reportTo(reporter): void {
      problems = reporter;
      reportRefusal();
    },
    stop: () => clearInterval(timer),
  };
}
