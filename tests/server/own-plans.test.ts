import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { builtSite } from "../support/built-site";
import {
  cleanUpFunnels,
  type Funnel,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";
import { daysAgo, withProofAndPlans } from "../support/proof";

const yearly = { name: "Jaarlid", interval: "year", price: 399, checkout: "https://pay.test/y" };
const rising = { endsAt: daysAgo(-20), next: 449, nextCheckout: "https://pay.test/next" };
const proof = withProofAndPlans();
Object.assign(proof.markets.nl.plans, {
  yearly: { ...yearly, ...rising, paypal: "https://pay.test/paypal" },
  week: { interval: "week", price: 15, checkout: "https://pay.test/w", endsAt: daysAgo(-20) },
  friends: { ...yearly, checkout: "https://pay.test/friends", listed: false },
});
proof.markets.fr.plans.annuel = { ...yearly, checkout: "https://pay.test/annuel" };
const settings = liveSettings(proof);

const clock = join(temporaryFolder(), "clock");
let funnel: Funnel;
beforeAll(async () => {
  writeFileSync(clock, "0");
  const moved = new URL("../support/moved-clock.js", import.meta.url);
  const env = {
    NODE_OPTIONS: `--import=${moved}`,
    CLOCK_FILE: clock,
    META_PIXEL_ID: "1234567890123456",
  };
  funnel = await startFunnel({ settings, env });
});
afterAll(cleanUpFunnels);

const html = async (path) => (await fetch(funnel.url + path)).text();
const leadsTo = async (path) => (await send(funnel.url + path)).headers.location;

test.each([
  ["/go/yearly?price=39900", "https://pay.test/y"],
  ["/go/yearly?method=paypal", "https://pay.test/paypal"],
  ["/go/friends", "https://pay.test/friends"],
  ["/go/annuel", "https://pay.test/annuel"],
  ["/go/friends?market=de&utm_source=mail", "/de?utm_source=mail"],
  ["/go/Yearly/?utm_source=mail", "/go/yearly?utm_source=mail"],
])("%s leads to %s", async (path, location) => expect(await leadsTo(path)).toBe(location));

test("a link to a removed plan is not found, and shows the way to the prices", async () => {
  const response = await fetch(`${funnel.url}/go/gone?price=9900&market=en`);
  expect(response.status).toBe(404);
  expect(await response.text()).toMatch(/This offer has closed.*href="\/en#checkout"/s);
});

test("every page is within its byte budget, with proof and five plans", async () => {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  for (const { path, sections } of builtSite.pages) {
    const budget = sections.some(({ type }) => type === "capture") ? 14_000 : 30_000;
    expect(brotliCompressSync(await html(path), { params }).length, path).toBeLessThan(budget);
  }
});

test("a preview's stand-in names the plan and leads to the right thank-you page", async () => {
  const plans = {
    yearly: { ...yearly, checkout: undefined },
    pass: { interval: "once", price: 19 },
  };
  const { url } = await startFunnel({ settings: { markets: { nl: { plans } } } });
  const standIn = async (id) => (await fetch(`${url}/go/${id}`)).text();
  expect(await standIn("yearly")).toMatch(/Jaarlid.*per jaar, incl\. btw.*href="\/bedankt"/s);
  expect(await standIn("pass")).toMatch(/Eenmalig.*href="\/bedankt-lifetime"/s);
});

test("an export links an own plan's checkout, and calls no trade new", async () => {
  const dir = temporaryFolder();
  const env = { WEBHOOK_URL: "https://hooks.test/in" };
  expect((await runCommand(["export", "site"], { dir, settings, env })).code).toBe(0);
  const home = readFileSync(join(dir, "site/index.html"), "utf8");
  expect(home).toMatch(/Alex Q\. Testerson.*href="https:\/\/pay\.test\/y"/s);
  expect(home).not.toContain("Nieuwe melding");
  expect(readFileSync(join(dir, "site/go/friends.html"), "utf8")).toContain(
    "https://pay.test/friends",
  );
});

test("with time a trade stops being new, one plan costs more and another closes", async () => {
  expect(await html("/")).toContain("Nieuwe melding");
  writeFileSync(clock, String(10 * 86_400_000));
  expect(await html("/")).not.toContain("Nieuwe melding");

  writeFileSync(clock, String(22 * 86_400_000));
  expect(await html("/")).toContain("/go/yearly?price=44900");
  expect(await html("/")).not.toContain("/go/week");
  expect(await leadsTo("/go/yearly")).toBe("https://pay.test/next");
  expect(await leadsTo("/go/week")).toBe("/");
  expect(await html("/go/yearly?price=39900")).toMatch(
    /prijs is gewijzigd.*Jaarlid.*449.*per jaar/s,
  );
  expect(await html("/go/week?price=1500")).toContain("Dit aanbod is gesloten");
});
