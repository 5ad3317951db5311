import type { Dashboard } from "~/dashboard/shell/context";
import { isPlanId } from "~/domain/catalogue/plans";
import { planAt } from "~/domain/site/page";
import { fill } from "~/domain/text/copy";
import type { Stored } from "~/server/platform/database/tables";
import { personCopy } from "./copy";
import { type Entry, joined, labelIn } from "./entry";
import { eventCopy } from "./event-copy";

export type Wording = Pick<Dashboard, "format" | "language"> & {
  /** The names that the operator gave to plans. */
  planNames?: Record<string, string>;
};
type Event = Pick<Stored<"events">, "created_at" | "type" | "name" | "page" | "detail">;
type Words = [title: string | undefined, ...details: (string | undefined)[]];

/** An answer as the operator would say it: an amount in euros, a choice in their language. */
export function wordAnswer(name: string, answer: string, { format, language }: Wording): string {
  if (name === "trial_extension_offer") {
    return labelIn(personCopy[language].choices, answer) ?? answer;
  }
  const isEuros = /_(guess|own_profit|amount)$/.test(name) && /^\d+(\.\d+)?$/.test(answer);
  return isEuros ? format.money(Math.round(100 * Number(answer))) : answer;
}

function wordFlow({ name, detail }: Event, wording: Wording): Words {
  const question = labelIn(personCopy[wording.language].questions, name);
  const hasAnswer = question !== undefined || name === "investment_amount";
  return [
    question ?? labelIn(eventCopy[wording.language].flow, name),
    hasAnswer ? wordAnswer(name, detail, wording) : undefined,
  ];
}

function wordFormStep({ name, detail }: Event, { language }: Wording): Words {
  const text = eventCopy[language];
  const { step, outcome } = JSON.parse(detail);
  const isStep = outcome === "completed" && step !== "submit";
  const sentence = isStep ? text.stepDone : labelIn(text.outcomes, outcome);
  return [sentence && fill(sentence, { form: labelIn(text.forms, name) ?? text.forms.lead })];
}

/** A plan without a name, or one that has been removed since, goes by its id. */
export function wordPlan(id: string, { language, planNames = {} }: Wording): string {
  return labelIn(planNames, id) ?? labelIn(personCopy[language].plans, id) ?? id;
}

function wordTarget(target: string, wording: Wording): string | undefined {
  const text = eventCopy[wording.language];
  const plan = planAt(target);
  if (isPlanId(plan)) return fill(text.toCheckout, { plan: wordPlan(plan, wording) });
  if (target === "#pricing") return text.toPrices;
  return target.startsWith("/") ? fill(text.toPage, { page: target }) : undefined;
}

function wordAnalytics({ name, detail }: Event, wording: Wording): Words {
  const text = eventCopy[wording.language];
  const { video_progress: watched, offer_type: plan, target } = JSON.parse(detail);
  return [
    labelIn(text.analytics, name),
    isPlanId(plan) ? wordPlan(plan, wording) : undefined,
    typeof target === "string" ? wordTarget(target, wording) : undefined,
    watched > 0 ? fill(text.watched, { share: wording.format.percent(watched / 100) }) : undefined,
  ];
}

export function eventEntry(event: Event, wording: Wording): Entry {
  const { created_at: at, type, name, page } = event;
  const { timeline } = personCopy[wording.language];
  if (type === "consent") {
    return { at, title: name === "granted" ? timeline.granted : timeline.refused, isMajor: true };
  }
  if (name === "page_view") return { at, title: fill(timeline.opened, { page }) };
  const word = { flow: wordFlow, form_step: wordFormStep, analytics: wordAnalytics }[type];
  const [title = eventCopy[wording.language].other, ...details] = word(event, wording);
  return { at, title, detail: joined(page, ...details) };
}
