import type { Page } from "~/domain/site/page";
import type { Services } from "~/server/http/services";
import { identifyVisitor } from "~/server/modules/visitors";
import type { HttpContext } from "~/server/platform/http/context";
import { networkAddress } from "~/server/platform/http/network-address";
import type { IntakeResult } from "./intake/lead-intake";

export type LeadResult =
  IntakeResult | { status: "limited"; waitSeconds: number } | { status: "unavailable" };

/** The one way in for a lead, with scripts or without. */
export async function takeLead(
  c: HttpContext,
  services: Services,
  row: Page,
  body: Record<string, unknown>,
): Promise<LeadResult> {
  const { environment, intake, leadLimiter, log } = services;
  const visitor = identifyVisitor(c, services, { page: row, body });
  const waitSeconds = leadLimiter(networkAddress(c, environment.trustedProxies));
  if (waitSeconds > 0) return { status: "limited", waitSeconds };
  try {
    return await intake.submit({ row, body, visitor });
  } catch (err) {
    log.error({ err, page: row.path }, "A lead could not be stored");
    return { status: "unavailable" };
  }
}
