import { type AdTags, tagsOf } from "~/domain/ads/identity";
import type { DimensionValues } from "~/domain/reports/first-seen";
import { choiceQuestions, type Metric, stepMetrics } from "~/domain/reports/funnels";
import type { Site } from "~/domain/site/site";
import type { SurveyWordings } from "~/domain/survey/option-numbers";
import type { Stored } from "~/server/platform/database/tables";

/** One browser seen doing one thing that is counted. */
export interface Observation extends DimensionValues, AdTags {
  session: string;
  day: string;
  metric: Metric;
  /** The chosen option of a survey question; empty for free text and for other metrics. */
  answer: string;
}

export const eventColumns = [
  "sequence",
  "day",
  "session_id",
  "type",
  "name",
  "detail",
  "page",
  "is_bot",
  "source",
  "utm_campaign",
  "utm_content",
  "utm_id",
  "ad_id",
] as const;

export const submissionColumns = [
  "sequence",
  "person_id",
  "day",
  "session_id",
  "page",
  "language",
  "last_source",
  "last_utm_campaign",
  "last_utm_content",
  "last_utm_id",
  "last_ad_id",
] as const;

type EventRow = Pick<Stored<"events">, (typeof eventColumns)[number]>;
export type SubmissionRow = Pick<Stored<"submissions">, (typeof submissionColumns)[number]>;

export function eventObservations(
  event: EventRow,
  site: Site,
  wordings: SurveyWordings,
): Observation[] {
  const page = site.findAny(event.page);
  if (!page || event.type === "consent") return [];
  const observe = (metric: Metric, answer: string = ""): Observation => ({
    metric,
    answer,
    session: event.session_id,
    day: event.day,
    source: event.source ?? "direct",
    ...tagsOf(event),
    page: page.path,
    language: page.language,
  });
  if (event.is_bot) return [observe("bot")];

  const observations = [
    observe("visit"),
    ...stepMetrics(page.funnel, event).map((metric) => observe(metric)),
  ];
  const question = event.type === "flow" && choiceQuestions.find((id) => id === event.name);
  if (!question) return observations;
  // Counts outlive erasure, so nothing that a visitor wrote may enter them.
  const answer = wordings[question].has(event.detail) ? event.detail : "";
  return [...observations, observe(`answer:${question}`, answer)];
}

export function submissionObservation(submission: SubmissionRow, metric: Metric): Observation {
  return {
    metric,
    answer: "",
    session: submission.session_id,
    day: submission.day,
    source: submission.last_source,
    campaign: submission.last_utm_campaign ?? "",
    ad: submission.last_utm_content ?? "",
    campaignId: submission.last_utm_id ?? "",
    adId: submission.last_ad_id ?? "",
    page: submission.page,
    language: submission.language,
  };
}

export function signupObservations(submission: SubmissionRow, site: Site): Observation[] {
  const page = site.findAny(submission.page);
  const metrics = stepMetrics(page?.funnel, { type: "signup", name: "", detail: "" });
  return metrics.map((metric) => submissionObservation(submission, metric));
}
