import { expect, test } from "vitest";
import { formatsOf } from "~/dashboard/shell/formats";
import { analyticsCatalogue } from "~/domain/visits/analytics-catalogue";
import { formOutcomes } from "~/domain/visits/browser-events";
import { eventEntry } from "./event-entry";

function worded(type, name, detail, language = "en") {
  const event = {
    type,
    name,
    page: "/vsl",
    created_at: 0,
    detail: type === "flow" ? detail : JSON.stringify(detail),
  };
  const entry = eventEntry(event, { language, format: formatsOf(language) });
  return [entry.title, entry.detail].join(" · ");
}

test("answers read as amounts and choices, and a button's value is left out", () => {
  expect([
    worded("flow", "schultz_guess", "4200"),
    worded("flow", "investment_amount", "2500.5"),
    worded("flow", "trial_extension_offer", "YES"),
    worded("flow", "goals", "1000"),
    worded("flow", "completed", "true"),
    worded("flow", "timestamp_end", "2026-07-10T10:00:00.000Z"),
    worded("flow", "survey_complete", '{"goals":"1000"}'),
    worded("analytics", "cta_click", { section: "hero", target: "/go/trial-30" }),
    worded("analytics", "vsl_offer_selected", { video_progress: 80, offer_type: "lifetime" }),
    worded("analytics", "constructor", {}),
  ]).toEqual([
    "Guess for case 1 · /vsl · €4,200",
    "Typed a stake · /vsl · €2,500.50",
    "Extend the trial · /vsl · Yes",
    "Goal in 12 months · /vsl · 1000",
    "Finished the quiz · /vsl",
    "Reached the end of the challenge · /vsl",
    "Sent the answers · /vsl",
    "Clicked a button · /vsl · to the checkout: 30-day trial",
    "Chose a plan · /vsl · lifetime · 80% of the video seen",
    "Another action · /vsl",
  ]);
});

test("no event shows its name or its data as stored", () => {
  const data = {
    section: "raw_a",
    target: "#raw_b",
    message: "raw_c",
    timestamp: "raw_d",
    source: "raw_e",
  };
  const lines = [
    ...Object.keys(analyticsCatalogue).map((name) => worded("analytics", name, data, "nl")),
    ...formOutcomes.map((outcome) => worded("form_step", "quiz", { step: "raw_f", outcome }, "nl")),
  ];
  expect(lines.filter((line) => /_|started|completed|failed|Andere handeling/.test(line))).toEqual(
    [],
  );
});
