import { serve } from "@hono/node-server";
import fc from "fast-check";
import { expect, onTestFinished, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { providerHookRoutes } from "~/server/modules/provider-hooks";
import { saveSpend } from "~/server/modules/spend";
import { pageView } from "../history";
import { postStripe, postWhop } from "../payment-events";
import { visitorFrom } from "../storage";
import { links, people, spend, today } from "./story";
import { atStripe } from "./stripe";
import { atWhop } from "./whop";

const secondsAt = (day: string, time = "12:00") =>
  Date.parse(`2026-${day.includes("T") ? day : `${day}T${time}`}Z`) / 1000;
const goTo = (day: string, time: string) => vi.setSystemTime(secondsAt(day, time) * 1000);
const week = 7 * 86_400;

function monthsAfter(seconds: number, months: number) {
  const date = new Date(seconds * 1000);
  return date.setUTCMonth(date.getUTCMonth() + months) / 1000;
}

/** Makes one person's visits and checkout clicks, and returns what their provider will send. */
async function playPerson(history, name: string, story: string) {
  const steps = story.split(", ").map((step) => step.split(" "));
  const find = (verb: string) => steps.find(([first]) => first === verb)?.slice(1);
  const email = `${name}@example.com`;
  const isYearly = Boolean(find("yearly"));
  const price = Number(find("price") ?? 6050);
  const events = [];
  let visitor = null;
  let provider = null;
  let period = null;

  async function checkOut(day: string) {
    goTo(day, "11:55");
    provider = (find("whop") ? atWhop : atStripe)({
      id: `${name}${day}`,
      email,
      reference: visitor && (await history.click(visitor)),
      currency: find("dollars") ? "usd" : "eur",
      tax: find("tax") && Number(find("tax")),
      isTest: Boolean(find("test")),
      isYearly,
    });
    period = { startedAt: secondsAt(day), price };
  }
  const cancel = (at: number, status: string) => [
    ...provider.cancel(at, period, status),
    ...provider.end(period.until, period),
  ];

  const verbs = {
    async visits(day, link) {
      goTo(day, "11:00");
      const arrival = visitorFrom(`?${links[link]}`);
      const isNew = !visitor;
      visitor = isNew
        ? arrival
        : { ...visitor, attribution: { ...visitor.attribution, last: arrival.attribution.last } };
      await history.see(visitor, pageView());
      if (isNew) await history.submit({ firstName: `${name} Proef`, email }, { visitor });
      return [];
    },
    async tries(day) {
      await checkOut(day);
      const from = secondsAt(day);
      period = { ...period, from, until: from + week, trialEnd: from + week };
      const started = provider.bill(period, { isFirst: true, isTrial: true });
      const lapses = !find("pays") && period.until < secondsAt(today);
      return lapses ? [...started, ...cancel(from + 86_400, "trialing")] : started;
    },
    async pays(day, count) {
      const isAfterTrial = period?.trialEnd === secondsAt(day);
      if (!isAfterTrial) await checkOut(day);
      const [changedOn, newPrice, proration] = find("upgrades") ?? [];
      const sent = [];
      for (let paid = 0; paid < Number(count); paid++) {
        const from = monthsAfter(secondsAt(day), paid);
        const isChanged = changedOn && from > secondsAt(changedOn) && period.price === price;
        if (isChanged) {
          period = { ...period, price: Number(newPrice), changedAt: secondsAt(changedOn) };
          sent.push(...provider.change(period.changedAt, period));
        }
        period = { ...period, from, until: monthsAfter(from, isYearly ? 12 : 1) };
        const isFirst = paid === 0 && !isAfterTrial;
        sent.push(...provider.bill(period, { isFirst, proration: isChanged ? +proration : 0 }));
      }
      return sent;
    },
    async buys(day, cents) {
      await checkOut(day);
      period.price = Number(cents);
      return provider.sell(secondsAt(day), period.price);
    },
    cancels: (day) => cancel(secondsAt(day, "13:00"), "active"),
    fails(day, end) {
      const from = secondsAt(day);
      period = { ...period, from, until: monthsAfter(from, 1) };
      return [provider.decline(from, period), end && provider.end(secondsAt(end), period)].flat();
    },
    refund: (paid, day, cents, failed) =>
      provider.refund(
        secondsAt(paid),
        period.price,
        secondsAt(day),
        Number(cents),
        failed && secondsAt(failed),
      ),
    dispute: (paid, day, outcome, closed) =>
      provider.dispute(secondsAt(paid), price, secondsAt(day), outcome, secondsAt(closed)),
  };
  for (const [verb, ...values] of steps) events.push(...((await verbs[verb]?.(...values)) ?? []));
  return events.filter(Boolean);
}

/** Plays the story. Every event up to today then arrives signed, shuffled, and one in ten twice. */
export async function playYear(history, seed: number) {
  const events = [];
  for (const [name, story] of Object.entries(people)) {
    events.push(...(await playPerson(history, name, story)));
  }
  goTo(today, "15:00");
  for (const [platform, campaign, campaignId, ad, adId, first, last, daily] of spend) {
    const days = (secondsAt(last) - secondsAt(first)) / 86_400 + 1;
    const period = { from: `2026-${first}`, to: `2026-${last}` };
    const line = { campaign, campaignId, ad, adId, ...period, cents: days * daily };
    await saveSpend(history.database, platform, [line]);
  }

  const app = providerHookRoutes({ ...history, settings: () => settingsFrom({}) });
  const site: string = await new Promise((resolve) => {
    const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) =>
      resolve(`http://127.0.0.1:${port}`),
    );
    onTestFinished(() => void server.close());
  });
  const past = events.filter(
    ({ created, timestamp }) => (created ? created * 1000 : Date.parse(timestamp)) < Date.now(),
  );
  const sent = [...past, ...past.filter((_, index) => index % 10 === 0)];
  const [shuffled] = fc.sample(fc.shuffledSubarray(sent, { minLength: sent.length }), {
    seed,
    numRuns: 1,
  });
  async function deliver() {
    for (let event = shuffled.pop(); event; event = shuffled.pop()) {
      const reply = await (event.created ? postStripe : postWhop)(site, event);
      expect([event.type, reply.status]).toEqual([event.type, 200]);
    }
  }
  // Providers do not wait for one reply before they send the next event.
  await Promise.all([deliver(), deliver(), deliver(), deliver()]);
}
