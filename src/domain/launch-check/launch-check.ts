import type { Settings } from "~/domain/settings/schema";
import { blockers } from "./blockers";
import type { Finding } from "./finding";
import { warnings } from "./warnings";

export interface LaunchCheck {
  blockers: Finding[];
  warnings: Finding[];
}

interface Circumstances {
  now: number;
  /** Whether the environment names a webhook, which the settings cannot tell. */
  hasWebhookUrl: boolean;
}

/** What stands between these settings and a live funnel, whatever their present mode. */
export function launchCheck(written: Settings, { now, hasWebhookUrl }: Circumstances): LaunchCheck {
  const settings: Settings = { ...written, mode: "live" };
  return { blockers: blockers(settings, now), warnings: warnings(settings, now, hasWebhookUrl) };
}
