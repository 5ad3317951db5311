import { setTimeout as sleep } from "node:timers/promises";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { errorCode } from "~/server/platform/database/error-code";
import type { Services } from "~/server/platform/services";
import type { Traffic } from "./count-traffic";
import { type GaugeReading, readGauges } from "./read-gauges";

export type Scrape = () => Promise<{ text: string; contentType: string }>;

const prefix = "wolf_funnel_";
/** This stays well within the ten seconds that Prometheus waits by default. */
const readTimeoutMs = 4000;

const trafficHelp: Record<keyof Traffic, string> = {
  leads: "Leads posted to this process, by result.",
  events: "Valid events posted to this process, by result.",
};

function funnelRegistry(traffic: Traffic, readings: GaugeReading[] | undefined): Registry {
  const registry = new Registry();
  const registers = [registry];
  for (const kind of ["leads", "events"] as const) {
    const [name, help] = [`${prefix}${kind}_total`, trafficHelp[kind]];
    const counter = new Counter({ name, help, labelNames: ["result"], registers });
    for (const [result, count] of Object.entries(traffic[kind])) counter.inc({ result }, count);
  }
  const up: GaugeReading = {
    name: "database_up",
    help: "1 when the database answered this scrape.",
    samples: [{ labels: {}, value: readings ? 1 : 0 }],
  };
  for (const { name, help, samples } of [up, ...(readings ?? [])]) {
    if (!samples[0]) continue;
    const labelNames = Object.keys(samples[0].labels);
    const gauge = new Gauge({ name: prefix + name, help, labelNames, registers });
    for (const { labels, value } of samples) gauge.set(labels, value);
  }
  return registry;
}

export function createScraper({ database, log, traffic }: Services & { traffic: Traffic }): Scrape {
  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess });
  // Scrapes share one reading, so that they do not pile up behind a database that hangs.
  let reading: Promise<GaugeReading[] | undefined> | undefined;

  return async () => {
    reading ??= readGauges(database.reports)
      .catch((error: unknown) => {
        log.warn({ code: errorCode(error) }, "The metrics could not read the database");
        return undefined;
      })
      .finally(() => {
        reading = undefined;
      });
    const readings = await Promise.race([reading, sleep(readTimeoutMs, undefined, { ref: false })]);
    const all = Registry.merge([funnelRegistry(traffic, readings), ofProcess]);
    return { text: await all.metrics(), contentType: all.contentType };
  };
}
