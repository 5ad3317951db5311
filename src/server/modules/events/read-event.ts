import * as v from "valibot";
import { allPlanIds } from "~/domain/catalogue/market-plans";
import type { Flow } from "~/domain/delivery/flows";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { freeTextLimit } from "~/domain/survey/survey";
import { type AnalyticsName, analyticsCatalogue } from "~/domain/visits/analytics-catalogue";
import { formOutcomes } from "~/domain/visits/browser-events";
import { type FlowEventRow, flowEvents } from "~/domain/visits/flow-events";
import { isUuid } from "~/domain/visits/visitor-cookies";
import type { EventsTable } from "~/server/platform/database/tables/visits";

export interface ReadEvent extends Pick<EventsTable, "id" | "type" | "name" | "detail"> {
  page: Page;
  at: number;
  run?: string;
  /** Present on an event that goes to a webhook. */
  outgoing?: { flow: Flow; event: FlowEventRow };
}

/** The finished survey holds three free texts, escaped as JSON. */
const answerLimit = 8 * freeTextLimit;
const maxAgeMs = 7 * 24 * 60 * 60 * 1000;

const stamp = {
  id: v.pipe(v.custom<string>(isUuid, "id_invalid"), v.toLowerCase()),
  page: v.string("page_unknown"),
  at: v.optional(v.number("at_invalid")),
};
const word = v.pipe(v.string("name_unknown"), v.regex(/^\w{1,40}$/, "name_unknown"));

const analyticsNames = Object.keys(analyticsCatalogue) as AnalyticsName[];

const eventSchema = v.variant(
  "type",
  [
    v.object(
      {
        ...stamp,
        type: v.literal("flow"),
        name: word,
        run: v.optional(v.pipe(v.custom<string>(isUuid, "run_invalid"), v.toLowerCase())),
        answer: v.pipe(v.string("answer_invalid"), v.maxLength(answerLimit, "answer_too_long")),
      },
      "field_missing",
    ),
    v.object(
      {
        ...stamp,
        type: v.literal("form_step"),
        form: word,
        step: word,
        outcome: v.picklist(formOutcomes, "outcome_unknown"),
        elapsedMs: v.pipe(v.number("elapsed_invalid"), v.minValue(0, "elapsed_invalid")),
      },
      "field_missing",
    ),
    v.object(
      {
        ...stamp,
        type: v.literal("analytics"),
        name: v.picklist(analyticsNames, "name_unknown"),
        data: v.optional(v.unknown(), {}),
      },
      "field_missing",
    ),
    v.object(
      { ...stamp, type: v.literal("consent"), granted: v.boolean("granted_invalid") },
      "field_missing",
    ),
  ],
  "type_unknown",
);

function checkoutPreviewAt(path: string, site: Site): Page | undefined {
  const plan = allPlanIds(site.settings).find((id) => path === `/go/${id}`);
  return plan === undefined ? undefined : site.checkoutPreview(plan, "nl");
}

/** A posted event, or the code of what is wrong with it. */
export function readEvent(posted: unknown, site: Site, now: number): ReadEvent | string {
  const result = v.safeParse(eventSchema, posted, { abortEarly: true });
  if (!result.success) return result.issues[0].message;
  const event = result.output;
  const page = site.findAny(event.page) ?? checkoutPreviewAt(event.page, site);
  if (!page) return "page_unknown";

  // An event may have waited for a connection, but a phone's clock can also be plain wrong.
  const isPlausible = event.at !== undefined && event.at <= now && event.at > now - maxAgeMs;
  const common = {
    id: event.id,
    type: event.type,
    page,
    at: Math.round(isPlausible ? (event.at ?? now) : now),
  };
  if (event.type === "consent")
    return { ...common, name: event.granted ? "granted" : "refused", detail: "{}" };
  if (event.type === "analytics") {
    const data = v.safeParse(analyticsCatalogue[event.name], event.data);
    return data.success
      ? { ...common, name: event.name, detail: JSON.stringify(data.output) }
      : "data_invalid";
  }
  if (event.type === "form_step") {
    const { form, step, outcome, elapsedMs } = event;
    return { ...common, name: form, detail: JSON.stringify({ step, outcome, elapsedMs }) };
  }
  const known = page.events && flowEvents[page.events.set].get(event.name);
  if (!page.events || !known) return "name_unknown";
  // PostgreSQL cannot store a NUL.
  const detail = event.answer.replaceAll("\0", "");
  return {
    ...common,
    name: event.name,
    detail,
    run: event.run,
    outgoing: { flow: page.events.flow, event: known },
  };
}
