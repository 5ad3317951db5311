import { assignVariant, controlOf } from "~/domain/experiments/assignment";
import type { Experiment } from "~/domain/experiments/experiment";
import { adHidesDifference } from "~/domain/experiments/matched-ads";
import { markOf, type RunMark, withMark } from "~/domain/experiments/run-marks";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import {
  isUuid,
  operatorCookie,
  sessionCookie,
  splitTestsCookie,
} from "~/domain/visits/visitor-cookies";
import type { ExposureRecorder } from "~/server/modules/experiments";
import { cookieLine, isBot, isPrefetch, mayCount, newSessionId } from "~/server/modules/visitors";
import type { HttpContext } from "~/server/platform/http/context";

export interface VariantDependencies {
  site: () => Site;
  exposures: ExposureRecorder;
}

const plainCookie = /(?:^|;) *(\w+)=([\w.-]+)(?=;|$)/g;

/** Only the cookies that need no decoding. The campaign's would cost more than all the rest here. */
function plainCookies(header: string | undefined): Record<string, string> {
  const cookies: Record<string, string> = {};
  if (!header) return cookies;
  for (const [, name = "", value = ""] of header.matchAll(plainCookie)) cookies[name] ??= value;
  return cookies;
}

/** The control without its name, so that a form on it counts for no variant. */
export function uncountedControl(experiment: Experiment): Page {
  return { ...controlOf(experiment).page, variant: undefined };
}

/**
 * The page as this visitor gets it while a test runs on it, decided from the request alone. A first
 * view enters them in the run or leaves them out of it for good. `givenId` is the id that this
 * response already hands out.
 */
export function chooseVariant(
  c: HttpContext,
  dependencies: VariantDependencies,
  page: Page,
  givenId?: string,
): Page {
  const site = dependencies.site();
  const experiment = site.experimentOn(page.path);
  if (!experiment) return page;
  const { incoming, outgoing } = c.env;
  const cookies = plainCookies(incoming.headers.cookie);
  if (incoming.method === "HEAD" || cookies[operatorCookie] || isBot(incoming)) {
    return uncountedControl(experiment);
  }

  const marks = cookies[splitTestsCookie];
  const mark = markOf(marks, experiment);
  const setCookie = (name: string, value: string): unknown =>
    outgoing.appendHeader("Set-Cookie", cookieLine(name, value));
  const setMark = (next: RunMark): unknown =>
    setCookie(splitTestsCookie, withMark(marks, site.experiments, experiment, next));
  // A prefetched page may be shown without another request, so it is the page that they will keep.
  const isView = incoming.method === "GET" && !isPrefetch(incoming);
  const takesPart = mark
    ? mark === "in"
    : isView && !adHidesDifference(experiment, incoming.url ?? "");
  if (!takesPart || !mayCount(cookies, site.settings)) {
    if (!mark) setMark("out");
    return uncountedControl(experiment);
  }

  const knownId = givenId ?? [cookies[sessionCookie]].find(isUuid);
  if (!knownId && !isView) return uncountedControl(experiment);
  const sessionId = knownId ?? newSessionId();
  // An older id is set again, so that it lasts as long as the mark. Safari drops a script's in a week.
  if (!knownId || (!mark && !givenId)) setCookie(sessionCookie, sessionId);
  if (!mark) setMark("in");
  const variant = assignVariant(experiment, sessionId);
  if (isView) dependencies.exposures.expose(experiment, variant.name, sessionId);
  return variant.page;
}
