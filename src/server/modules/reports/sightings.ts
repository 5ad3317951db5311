import type { Selectable } from "kysely";
import type { Place } from "~/domain/reports/firsts";
import {
  choiceQuestions,
  type Metric,
  type SurveyOptions,
  stepMetrics,
} from "~/domain/reports/funnels";
import { type PageRow, pageRows } from "~/domain/site/routes";
import type { EventsTable, SubmissionsTable } from "~/server/platform/database/tables";

/** One browser seen doing one thing that is counted. */
export interface Sighting extends Place {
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
] as const;

type SeenEvent = Pick<Selectable<EventsTable>, (typeof eventColumns)[number]>;
export type SeenSubmission = Pick<Selectable<SubmissionsTable>, (typeof submissionColumns)[number]>;

const rowAt = new Map<string, PageRow>(pageRows.map((row) => [row.path, row]));

export function eventSightings(event: SeenEvent, options: SurveyOptions): Sighting[] {
  const row = rowAt.get(event.page);
  if (!row || event.type === "consent") return [];
  const seen = (metric: Metric, answer: string = ""): Sighting => ({
    metric,
    answer,
    session: event.session_id,
    day: event.day,
    source: event.source ?? "direct",
    campaign: event.utm_campaign ?? "",
    ad: event.utm_content ?? "",
    page: row.path,
    language: row.language,
  });
  if (event.is_bot) return [seen("bot")];

  const sightings = [seen("visit"), ...stepMetrics(row, event).map((metric) => seen(metric))];
  const question = event.type === "flow" && choiceQuestions.find((id) => id === event.name);
  if (!question) return sightings;
  // Counts outlive erasure, so nothing that a visitor wrote may enter them.
  const answer = options[question].includes(event.detail) ? event.detail : "";
  return [...sightings, seen(`answer:${question}`, answer)];
}

export function submissionSighting(submission: SeenSubmission, metric: Metric): Sighting {
  return {
    metric,
    answer: "",
    session: submission.session_id,
    day: submission.day,
    source: submission.last_source,
    campaign: submission.last_utm_campaign ?? "",
    ad: submission.last_utm_content ?? "",
    page: submission.page,
    language: submission.language,
  };
}

export function signupSightings(submission: SeenSubmission): Sighting[] {
  const row = rowAt.get(submission.page);
  const metrics = row ? stepMetrics(row, { type: "signup", name: "", detail: "" }) : [];
  return metrics.map((metric) => submissionSighting(submission, metric));
}
