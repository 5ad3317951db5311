import { adPlatforms } from "~/domain/ads/ad-platforms";
import { flows } from "~/domain/delivery/flows";
import type { Settings } from "~/domain/settings/schema";
import {
  destinationName,
  platformDestinations,
} from "~/server/modules/conversions/platform-destinations";
import type { Stream } from "~/server/platform/database/tables";
import type { Environment } from "~/server/platform/environment";
import type { Protocol } from "./send-webhook";
import { canSignWith } from "./signature";

export interface Destination {
  name: string;
  url: string;
  secret: string | undefined;
  flows: readonly Stream[];
  ratePerSecond: number;
  timeoutSeconds: number;
  /** Left out: a Standard Webhook. */
  protocol?: Protocol;
}

const fallbackName = "WEBHOOK_URL";
export const alertName = "ALERT_WEBHOOK_URL";

function secretOf(secretEnv: string | undefined, environment: Environment): string | undefined {
  return (secretEnv ? environment.variables[secretEnv] : environment.webhookSecret)?.trim();
}

/** Slack takes one message a second. */
function alerts({ alertWebhookUrl: url }: Environment): Destination[] {
  const pace = { ratePerSecond: 1, timeoutSeconds: 15 };
  return url ? [{ name: alertName, url, secret: undefined, flows: ["alert"], ...pace }] : [];
}

export function listDestinations(settings: Settings, environment: Environment): Destination[] {
  const written = [...settings.destinations];
  if (environment.webhookUrl) {
    const left = flows.filter((flow) => !written.some((own) => own.flows?.includes(flow) ?? true));
    written.push({ name: fallbackName, url: environment.webhookUrl, flows: left });
  }
  const webhooks = written.map((destination) => ({
    name: destination.name,
    url: destination.url,
    secret: secretOf(destination.secretEnv, environment),
    flows: destination.flows ?? flows,
    ratePerSecond: destination.ratePerSecond ?? settings.delivery.ratePerSecond,
    timeoutSeconds: destination.timeoutSeconds ?? settings.delivery.timeoutSeconds,
  }));
  return [...webhooks, ...platformDestinations(settings, environment), ...alerts(environment)];
}

/** What would make a delivery go wrong later, as sentences for the operator. */
export function checkDestinations(settings: Settings, environment: Environment): string[] {
  const problems = new Set<string>();
  const checkSecret = (secretEnv: string | undefined): void => {
    const secret = secretOf(secretEnv, environment);
    if (!secret || canSignWith(secret)) return;
    problems.add(
      `${secretEnv ?? "WEBHOOK_SECRET"} starts with whsec_, but what follows is not a key in base64. Copy the whole secret again.`,
    );
  };

  checkSecret(undefined);
  for (const platform of adPlatforms) {
    if (environment.adTokens[platform] && !environment.pixelIds[platform]) {
      problems.add(
        `${platform.toUpperCase()}_ACCESS_TOKEN is set, but ${destinationName(platform)} is not.`,
      );
    }
  }
  const names = new Set<string>();
  for (const { name, secretEnv } of settings.destinations) {
    if ([fallbackName, alertName, ...adPlatforms.map(destinationName)].includes(name)) {
      problems.add(`The destination name "${name}" is kept for the variable. Choose another.`);
    } else if (names.has(name)) {
      problems.add(`Two destinations are named "${name}". Give each its own name.`);
    }
    names.add(name);
    if (secretEnv && !secretOf(secretEnv, environment)) {
      problems.add(`Destination "${name}" takes its secret from ${secretEnv}, which is not set.`);
    }
    checkSecret(secretEnv);
  }
  return [...problems];
}
