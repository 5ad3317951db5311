import { randomUUID } from "node:crypto";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, devices, expect } from "@playwright/test";
import { type FunnelOptions, startFunnel, temporaryFolder } from "../support/funnel-process";
import { postLead, send } from "../support/http-client";
import { paidSession, paymentSecrets, postStripe, stripeEvent } from "../support/payment-events";
import { open } from "./fixtures";
import { submitLead } from "./lead-form";

export const password = "a password for the tests";
export const formulaName = "=1+1 <b>bold</b>";
export const [tooLate, noTime] = [
  "Ik stap steeds te laat in of uit",
  "Uitzoeken kost me te veel tijd",
];

const today = "2026-12-15T12:00+01:00";
/** The user agents of Node and of a headless browser count as bots. */
const { userAgent } = devices["Pixel 7"];
const markets = { nl: { plans: { monthly: { checkout: "https://buy.stripe.com/test" } } } };

export type Site = Awaited<ReturnType<typeof startSite>>;

/** A funnel on a clock of its own, so that no real midnight can fall within a test. */
export async function startSite({ settings, env }: FunnelOptions = {}) {
  const clock = join(temporaryFolder(), "clock");
  let offset = 0;
  function moveTo(moment: string) {
    offset = Date.parse(moment) - Date.now();
    writeFileSync(`${clock}.next`, String(offset));
    renameSync(`${clock}.next`, clock);
  }
  moveTo(today);
  const funnel = await startFunnel({
    settings: { markets, ...(settings as object) },
    env: {
      ...paymentSecrets,
      ADMIN_PASSWORD: password,
      CLOCK_FILE: clock,
      NODE_OPTIONS: `--import=${new URL("../support/moved-clock.js", import.meta.url)}`,
      ...env,
    },
  });
  return { ...funnel, moveTo, now: () => Date.now() + offset };
}

interface Visit {
  page?: string;
  /** Source, campaign and ad. */
  ad?: string[];
  agent?: string;
  answers?: Record<string, string>;
  watched?: number;
  startsForm?: boolean;
  lead?: object;
  /** In euros; zero is a trial. */
  pays?: number;
  refunded?: number;
}

async function pay(site: Site, headers: Record<string, string>, { pays, refunded }: Visit) {
  const { location } = (await send(`${site.url}/go/monthly`, { headers })).headers;
  const id = new URL(location).searchParams.get("client_reference_id");
  const timestamp = Math.ceil(site.now() / 1000);
  const ids = { customer: `cus_${id}`, payment_intent: `pi_${id}` };
  const trial = pays === 0 && { mode: "subscription", subscription: `sub_${id}` };
  const session = { ...ids, ...trial, client_reference_id: id, amount_total: pays * 100 };
  const charge = { ...ids, id: `ch_${id}`, amount_refunded: refunded * 100 };
  const refund = refunded ? [stripeEvent("charge.refunded", charge, timestamp + 1)] : [];
  for (const event of [paidSession(session, timestamp), ...refund]) {
    expect((await postStripe(site.url, event, { timestamp })).status).toBe(200);
  }
}

/** Makes the requests of one visitor's browser. Resolves to the receipt of their signup. */
export async function visit(site: Site, what: Visit) {
  const { page = "/capture", ad = [], agent = userAgent, answers = {}, watched, lead } = what;
  const keys = ["utm_source", "utm_campaign", "utm_content"];
  const tags = new URLSearchParams(ad.map((value, index) => [keys[index], value]));
  const start = { form: "lead", step: "name", outcome: "started", elapsedMs: 0 };
  const events = [
    { type: "analytics", name: "page_view" },
    (lead || what.startsForm) && { type: "form_step", ...start },
    watched && { type: "analytics", name: "video_progress", data: { video_progress: watched } },
    ...Object.entries(answers).map(([name, answer]) => ({ type: "flow", name, answer })),
  ].flatMap((event) => (event ? { ...event, id: randomUUID(), page } : []));
  const arrival = await send(`${site.url}/api/events`, {
    headers: { "user-agent": agent, referer: `${site.url}${page}?${tags}` },
    body: JSON.stringify({ events }),
  });
  expect(arrival.json()).toEqual({ accepted: events.length, rejected: [] });

  const headers = { "user-agent": agent, cookie: arrival.cookie };
  const signup = lead && (await postLead(site.url, { page, ...lead }, headers));
  if (signup) expect(signup.status, signup.text).toBe(200);
  if (what.pays !== undefined) await pay(site, headers, what);
  return signup?.json();
}

export function person(name: string, more: object = {}) {
  const email = `${name.split(" ")[0].toLowerCase()}@example.com`;
  return { firstName: name, name, email, ...more };
}

export const videoAd = ["fb", "winter", "video-a"];
const storyAd = ["fb", "winter", "story"];
const tiktokAd = ["tiktok", "spring", "dance"];
const extending = { trial_extension_offer: "YES" };

const visits: Record<string, Visit[]> = {
  // The week before.
  "2026-12-03T12:00+01:00": [{ ad: videoAd, lead: person("Otto"), pays: 200 }, { ad: videoAd }],
  "2026-12-08T23:30+01:00": [{ ad: tiktokAd }, {}],
  // The last seven days. In UTC the first of these is still in the week before.
  "2026-12-09T00:30+01:00": [{ ad: videoAd, startsForm: true }],
  "2026-12-12T12:00+01:00": [
    {
      page: "/welcome",
      ad: videoAd,
      lead: person("Anna Jansen", { optIn: true }),
      answers: { ...extending, frustration: tooLate, goals: "Eerder stoppen met werken" },
      pays: 100,
      refunded: 30,
    },
    {
      page: "/welcome",
      ad: tiktokAd,
      lead: person("Bram Visser"),
      answers: { ...extending, frustration: tooLate },
      pays: 0,
    },
    { page: "/questionnaire-fb", ad: tiktokAd, answers: { frustration: noTime } },
    { page: "/questionnaire-fb", ad: tiktokAd, answers: { frustration: "Anders: de kosten" } },
  ],
  [today]: [
    { ad: storyAd, lead: person("Cas", { firstName: formulaName }), pays: 50 },
    { page: "/join" },
    { page: "/vsl", watched: 50 },
    { page: "/challenge", lead: person("Dirk Smit"), answers: { schultz_guess: "100" } },
    { ad: videoAd, agent: "Googlebot/2.1" },
  ],
};

/** Two weeks of traffic, which end with Zoë signing up in a real browser, from the story ad. */
export async function buildHistory(site: Site, browser: Browser) {
  for (const [moment, ofMoment] of Object.entries(visits)) {
    site.moveTo(moment);
    for (const what of ofMoment) await visit(site, what);
  }
  const page = await browser.newPage({ userAgent, locale: "nl-NL" });
  await page.clock.setSystemTime(site.now());
  const counted = page.waitForResponse((reply) =>
    /"form_step"/.test(reply.request().postData() ?? ""),
  );
  await open(page, `${site.url}/capture?utm_source=fb&utm_campaign=winter&utm_content=story`);
  const stored = page.waitForResponse("**/api/leads");
  await submitLead(page, "Zoë", "zoe@example.com");
  await Promise.all([counted, stored]);
  await page.close();
}
