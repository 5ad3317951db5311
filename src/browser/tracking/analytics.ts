import type { AnalyticsData, AnalyticsName } from "~/domain/visits/analytics-catalogue";
import { utmKeys } from "~/domain/visits/attribution";
import { mayCount } from "./consent";
import { currentPage } from "./current-page";
import { queueEvent } from "./event-queue";
import { readStoredJson, store } from "./storage";
import { currentVisitor } from "./visitor";

export const analyticsKeys = { events: "analytics_events", rates: "analytics_rates" } as const;
const maxStoredEvents = 100;

/** Percentages of the page views among the kept events. */
function ratesOf(events: ({ event?: string } | null)[]): object {
  const count = (name: AnalyticsName): number =>
    events.filter((kept) => kept?.event === name).length;
  const rate = (name: AnalyticsName): number =>
    Math.round((count(name) * 1000) / (count("page_view") || Infinity)) / 10;
  return { conversion_rate: rate("form_submit"), click_through_rate: rate("cta_click") };
}

/** Keeps an event in the browser and sends it to our own database. It goes nowhere else. */
export function track<Name extends AnalyticsName>(name: Name, data: AnalyticsData<Name>): void {
  if (!mayCount()) return;
  const { sessionId, attribution } = currentVisitor();
  const { last } = attribution;
  const event = {
    event: name,
    timestamp: new Date().toISOString(),
    page: currentPage().path,
    session_id: sessionId,
    source: last.source,
    ...Object.fromEntries(utmKeys.map((key) => [key, last[key]])),
    data,
  };
  const kept = readStoredJson(analyticsKeys.events);
  const events = [...(Array.isArray(kept) ? kept : []), event].slice(-maxStoredEvents);
  store(analyticsKeys.events, JSON.stringify(events));
  store(analyticsKeys.rates, JSON.stringify(ratesOf(events)));
  queueEvent({ type: "analytics", name, data });
}
