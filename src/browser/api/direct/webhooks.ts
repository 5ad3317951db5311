import { postOf, timedFetch } from "~/browser/api/timed-fetch";
import { exportPlan } from "~/browser/tracking/current-page";
import type { Flow } from "~/domain/delivery/flows";
import type { Payload } from "~/domain/delivery/webhook-payloads";

export function webhooksOf(flow: Flow): string[] {
  const own = exportPlan()?.webhooks.filter(({ flows }) => flows.includes(flow)) ?? [];
  return [...new Set(own.map(({ url }) => url))];
}

/** What a server would act on itself, and here is left to the receiver. */
export interface Remarks {
  suspected_bot?: true;
  share_code?: string;
  /** The phone fields that hold a number as it was typed, where a server would give E.164. */
  unchecked_fields?: string[];
}

/** True when any response came. The browser may not read it, so a refusal is true too. */
export async function callWebhook(url: string, body: Payload, remarks: Remarks): Promise<boolean> {
  const post = postOf({ ...body, meta: { ...body.meta, ...remarks } });
  const request: RequestInit = { ...post, mode: "no-cors", credentials: "omit" };
  return (await timedFetch(url, request, () => true)) !== null;
}
