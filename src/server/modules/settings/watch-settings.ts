import type { WrittenTree } from "~/domain/content/documents";
import type { ProblemReporter } from "~/domain/problems/problems";
import type { Site } from "~/domain/site/site";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { readTextFile } from "~/server/platform/text-file";
import { type LayeredSite, layerSite } from "./layered-site";
import {
  parseSettingsFile,
  readSettingsFile,
  settingsPath,
  WritingError,
  withPictures,
} from "./settings-file";
import type { SiteSource } from "./site-source";

interface WatchOptions {
  environment: Environment;
  source: SiteSource;
  published?: WrittenTree;
  onChange(site: Site): void;
  onRefusal(reason: string): void;
}

export interface WatchedSettings extends LayeredSite {
  stop(): void;
}

const pollMs = 500;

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
  const { environment, source, published = {}, onChange, onRefusal } = options;
  const file = settingsPath(environment);
  let applied = readSettingsFile(environment);
  const layers = { file: parseSettingsFile(file, applied ?? "", source), published };
  const layered = layerSite(layers, source, environment);
  let lastSeen = applied;
  let lastRefusal: string | undefined;
  let awaitsSave = false;
  let problems: ProblemReporter | undefined;

  function reportRefusal(): void {
    if (lastRefusal === undefined) problems?.clear("settingsRefused");
    else problems?.raise("settingsRefused", { reason: summaryOf(lastRefusal) });
  }

  function apply(content: string | null): void {
    if (!content?.trim()) {
      throw new OperatorError(`${file} is ${content === null ? "gone" : "empty"}.`);
    }
    layered.useFile(parseSettingsFile(file, content, source));
  }

  /** A picture can be replaced while the settings that name it stay the same. True if one was. */
  function followPictures(): boolean {
    const next = withPictures(layered.file());
    if (next.located.files === layered.file().located.files) return false;
    layered.useFile(next);
    return true;
  }

  function follow(): void {
    const content = readTextFile(file);
    // A file that is still being written differs from one look to the next.
    const isSettled = content === lastSeen;
    lastSeen = content;
    awaitsSave &&= isSettled;
    if (!isSettled || awaitsSave) return;
    if (content !== applied) apply(content);
    else if (!followPictures() && lastRefusal === undefined) return;
    applied = content;
    lastRefusal = undefined;
    reportRefusal();
    onChange(layered.current());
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
    ...layered,
    usePublished(next): void {
      layered.usePublished(next);
      // A refused file may have lacked just what has now been published.
      awaitsSave = false;
    },
    reportTo(reporter): void {
      problems = reporter;
      layered.reportTo(reporter);
      reportRefusal();
    },
    stop: () => clearInterval(timer),
  };
}
