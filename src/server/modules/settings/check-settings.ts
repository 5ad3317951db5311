import { type LaunchCheck, launchCheck } from "~/domain/launch-check/launch-check";
import type { Settings } from "~/domain/settings/schema";
import { checkDestinations } from "~/server/modules/delivery";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { describeFindings, howToPaste } from "./launch-report";
import { settingsPath } from "./load-settings";

/** The launch check as it stands now, with what would break a delivery among its blockers. */
export function checkSettings(settings: Settings, environment: Environment): LaunchCheck {
  const hasWebhookUrl = environment.webhookUrl !== undefined;
  const { blockers, warnings } = launchCheck(settings, { now: Date.now(), hasWebhookUrl });
  const undeliverable = checkDestinations(settings, environment).map((message) => ({
    topic: "destinations" as const,
    message,
    set: {},
  }));
  return { blockers: [...blockers, ...undeliverable], warnings };
}

/** Throws an `OperatorError` unless the funnel may run on these settings. */
export function assertServable(settings: Settings, environment: Environment): void {
  const mistakes = checkDestinations(settings, environment);
  if (mistakes.length > 0) throw new OperatorError(mistakes.join("\n"));
  if (settings.mode !== "live") return;

  const { blockers } = checkSettings(settings, environment);
  if (blockers.length === 0) return;
  const file = settingsPath(environment);
  const parts = [
    `${file} says "mode: live", but the funnel cannot go live yet. Settle what follows, or write "mode: preview".`,
    howToPaste(file),
    ...describeFindings(blockers, "Blocker"),
  ];
  throw new OperatorError(parts.join("\n\n"));
}
