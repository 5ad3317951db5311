import * as v from "valibot";
import { address, group, host, text, toggle } from "./values";

export interface PlatformSettings {
  /** The base address of its server-side API, version included. */
  apiUrl: string;
  scriptUrl: string;
  /** Further hosts that its pixel may reach, such as a Conversions API Gateway. */
  hosts: string[];
  testEventCode?: string;
}

function platform(apiUrl: string, scriptUrl: string): v.GenericSchema<unknown, PlatformSettings> {
  return v.strictObject({
    apiUrl: v.optional(address, apiUrl),
    scriptUrl: v.optional(address, scriptUrl),
    hosts: v.optional(v.array(host, "a list of hosts"), []),
    testEventCode: v.optional(text),
  });
}

export const trackingSchema = v.strictObject({
  countingNeedsConsent: v.optional(toggle, false),
  meta: group(
    platform("https://graph.facebook.com/v26.0", "https://connect.facebook.net/en_US/fbevents.js"),
  ),
  tiktok: group(
    platform(
      "https://business-api.tiktok.com/open_api/v1.3",
      "https://analytics.tiktok.com/i18n/pixel/events.js",
    ),
  ),
});
