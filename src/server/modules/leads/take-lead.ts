import { leadsBeforeHold } from "~/domain/leads/hold";
import type { ProblemReporter } from "~/domain/problems/problems";
import type { Page } from "~/domain/site/page";
import type { PageDependencies } from "~/server/modules/pages";
import type { ShownPages } from "~/server/modules/shown";
import { identifyVisitor, isBot, type VisitorDependencies } from "~/server/modules/visitors";
import { errorCode } from "~/server/platform/database/error-code";
import type { HttpContext } from "~/server/platform/http/context";
import { senderNetwork } from "~/server/platform/http/network-address";
import type { RateLimiter } from "~/server/platform/http/rate-limiter";
import { refuse } from "~/server/platform/http/refusals";
import type { IntakeResult, LeadIntake } from "./intake/lead-intake";

export interface LeadDependencies extends VisitorDependencies, PageDependencies {
  intake: LeadIntake;
  shown: ShownPages;
  problems: ProblemReporter;
  /** Over this allowance a lead is refused. */
  leadLimiter: RateLimiter;
  /** Over this one it is held for review. */
  burstLimiter: RateLimiter;
}

export type LeadResult =
  IntakeResult | { status: "limited"; waitSeconds: number } | { status: "unavailable" };

export function reportNotStored(
  { log, problems }: LeadDependencies,
  err: unknown,
  page?: Page,
): "unavailable" {
  log.error({ err, page: page?.path }, "A lead could not be stored");
  problems.report("leadsNotStored", { code: errorCode(err) });
  return "unavailable";
}

export function notStored(c: HttpContext): Response {
  return refuse(c, 503, "not_stored", "The lead could not be stored. Please try again.");
}

/** The one way in for a lead, with scripts or without. */
export async function takeLead(
  c: HttpContext,
  dependencies: LeadDependencies,
  page: Page,
  body: Record<string, unknown>,
): Promise<LeadResult> {
  const { environment, intake, leadLimiter, burstLimiter, problems } = dependencies;
  const visitor = {
    ...identifyVisitor(c, dependencies, { page, body }),
    isBot: isBot(c.env.incoming),
  };
  const network = senderNetwork(c, environment.trustedProxies);
  const waitSeconds = leadLimiter(network);
  if (waitSeconds > 0) {
    problems.report("leadsLimited");
    return { status: "limited", waitSeconds };
  }
  const isBurst = burstLimiter(network) > 0;
  try {
    const result = await intake.submit({ page, body, visitor, isBurst, network });
    if (isBurst && result.status === "stored") {
      problems.report("leadBurst", { limit: leadsBeforeHold });
    }
    return result;
  } catch (err) {
    return { status: reportNotStored(dependencies, err, page) };
  }
}
