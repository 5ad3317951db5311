import type { Settings } from "~/domain/settings/schema";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { readTextFile } from "~/server/platform/text-file";
import { assertServable } from "./check-settings";
import { parseSettings, readSettingsFile, settingsPath } from "./load-settings";
import type { BuiltInTexts } from "./written-settings";

interface WatchOptions {
  environment: Environment;
  texts: BuiltInTexts;
  onChange(settings: Settings): void;
  onRefusal(reason: string): void;
}

export interface WatchedSettings {
  /** The same object until a valid change replaces it. */
  current(): Settings;
  stop(): void;
}

const pollMs = 500;

/**
 * Reads the settings, and follows the file from then on. It polls the content, because file events
 * get lost when an editor replaces the file or a volume is mounted.
 */
export function watchSettings(options: WatchOptions): WatchedSettings {
  const { environment, texts, onChange, onRefusal } = options;
  const file = settingsPath(environment);
  let applied = readSettingsFile(environment);
  let { settings } = parseSettings(file, applied ?? "", texts);
  assertServable(settings, environment);
  let lastSeen = applied;
  let lastRefusal: string | undefined;

  function successor(source: string | null): Settings {
    if (!source?.trim())
      throw new OperatorError(`${file} is ${source === null ? "gone" : "empty"}.`);
    const next = parseSettings(file, source, texts);
    if (settings.mode === "live" && !next.namesMode) {
      throw new OperatorError(
        `${file} no longer says "mode: live". Put that line back, or write "mode: preview" to leave live mode.`,
      );
    }
    assertServable(next.settings, environment);
    return next.settings;
  }

  function follow(): void {
    const source = readTextFile(file);
    // A file that is still being written differs from one look to the next.
    const isSettled = source === lastSeen;
    lastSeen = source;
    if (!isSettled || (source === applied && lastRefusal === undefined)) return;
    if (source !== applied) settings = successor(source);
    applied = source;
    lastRefusal = undefined;
    onChange(settings);
  }

  // A refused file is tried again at every look: what it lacked may lie outside it.
  const timer = setInterval(() => {
    try {
      follow();
    } catch (error) {
      const reason = error instanceof OperatorError ? error.message : `${file}: ${error}`;
      if (reason !== lastRefusal) onRefusal(reason);
      lastRefusal = reason;
    }
  }, pollMs).unref();

  return { current: () => settings, stop: () => clearInterval(timer) };
}
