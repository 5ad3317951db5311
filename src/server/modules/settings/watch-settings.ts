import type { Site } from "~/domain/site/site";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { readTextFile } from "~/server/platform/text-file";
import { assertServable } from "./check-settings";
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
  stop(): void;
}

const pollMs = 500;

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
    if (!isSettled || awaitsSave || (content === applied && lastRefusal === undefined)) return;
    if (content !== applied) site = siteFrom(content);
    applied = content;
    lastRefusal = undefined;
    onChange(site);
  }

  // Unless its writing is at fault, a refused file is tried again at every look: what it lacked
  // may lie outside it.
  const timer = setInterval(() => {
    try {
      follow();
    } catch (error) {
      const reason = error instanceof OperatorError ? error.message : `${file}: ${error}`;
      if (reason !== lastRefusal) onRefusal(reason);
      lastRefusal = reason;
      awaitsSave = error instanceof WritingError;
    }
  }, pollMs).unref();

  return { current: () => site, stop: () => clearInterval(timer) };
}
