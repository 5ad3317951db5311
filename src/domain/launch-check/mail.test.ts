import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { liveSettings } from "../../../tests/support/live-settings";
import { launchCheck } from "./launch-check";

const now = Date.parse("2026-06-01T12:00Z");
const from = "De Wolf <hallo@wolf.test>";
const working = { server: "provider", hearsOfPayments: true };
const on = { enabled: true };

function check(written, mail, hasWebhookUrl = true) {
  const site = resolveSite(settingsFrom(liveSettings(written)));
  const { warnings } = launchCheck(site, { now, hasWebhookUrl, mail });
  return warnings
    .map(({ topic, keys, set }) => `${topic} ${keys ?? Object.keys(set)}`)
    .filter((finding) => finding.includes("mail"));
}

const sending = (mail = {}) => ({ mail: { from, ...mail } });
const draw = { challenge: { confirmedOnly: true } };

test.each([
  [{}, {}, []],
  [sending({ series: { signup: on, checkout: on, cancelled: on } }), working, []],
  [{}, working, ["mailSender mail.from"]],
  [sending(), {}, ["mailServer mail.from"]],
  [{ ...sending(), publicUrl: undefined }, working, ["mailLinks publicUrl"]],
  [
    { mail: { series: { signup: on } } },
    { hearsOfPayments: true },
    ["mailServer mail.series.signup.enabled"],
  ],
  [
    sending({ series: { checkout: on } }),
    { server: "provider" },
    ["mailPayments mail.series.checkout.enabled"],
  ],
  [
    sending({ series: { signup: on, welcome: { enabled: false } } }),
    working,
    ["mailWelcome mail.series.welcome.enabled"],
  ],
  [sending({ from: "wolf@gmail.com" }), working, ["mailDomain mail.from"]],
  [sending(), { server: "own" }, ["mailDkim mail.dkim.selector"]],
  [sending({ dkim: { selector: "s" } }), working, ["mailDkim mail.dkim.selector"]],
  [sending(), { server: "own", hasDkimKey: true }, []],
  [sending({ dkim: { selector: "s" } }), { server: "own", hasDkimKey: true }, []],
  [
    sending({ dkim: { selector: "s", domain: "else.test" } }),
    { ...working, hasDkimKey: true },
    ["mailDkimDomain mail.dkim.domain"],
  ],
  [draw, {}, ["mailDraw challenge.confirmedOnly"]],
  [
    { ...draw, ...sending({ series: { entry: { enabled: false } } }) },
    working,
    ["mailDraw challenge.confirmedOnly"],
  ],
  [{ ...draw, ...sending() }, working, []],
])("%j with %j warns of %j", (written, mail, expected) => {
  expect(check(written, mail)).toEqual(expected);
});

const body = (text) => ({ texts: { nl: { body: text } } });
const noHoliday = { markets: { nl: { plans: { holiday: { enabled: false } } } } };

test.each([
  [body("Nu voor € 39 per maand."), {}, "typedPrice", "texts.nl.body"],
  [body("Zij maakten 80% winst."), {}, "typedReturn", "texts.nl.body"],
  [body("Gegarandeerde winst."), {}, "mailText", "texts.nl.body"],
  [body("Dit is je laatste kans."), {}, "mailText", "texts.nl.body"],
  [body("Laatste kans: tot {monthlyEndsOn}."), {}],
  [body("Laatste kans!\n\nTot {monthlyEndsOn}."), {}, "mailText", "texts.nl.body"],
  [body("Kijk op https://else.test/x."), {}, "mailText", "texts.nl.body"],
  [body("Probeer het 7 dagen gratis."), {}, "typedTrial", "texts.nl.body"],
  [{ ...body("Probeer het 7 dagen gratis."), link: "/go/trial" }, {}],
  [body("Nu voor {holiday}."), noHoliday, "mailClosed", "texts.nl.body"],
  [{ texts: { nl: { subject: "Al {members} leden" } } }, {}, "mailClosed", "texts.nl.subject"],
  [{ link: "/go/holiday" }, noHoliday, "mailClosed", "link"],
  [{ link: "/vsl" }, { pagesOff: ["/vsl"] }, "mailClosed", "link"],
])("the step %j under %j", (how, others, topic = undefined, key = undefined) => {
  const written = { ...others, ...sending({ series: { signup: { ...on, steps: { how } } } }) };
  expect(check(written, working)).toEqual(
    topic ? [`${topic} mail.series.signup.steps.how.${key}`] : [],
  );
});

test("a waiting list needs something that sends the mail which it promises", () => {
  const limited = { spots: { capacity: 10 } };
  expect(check(limited, {}, false)).toEqual(["mailWaitingList spots.capacity"]);
  expect(check(limited, {}, true)).toEqual([]);
  expect(check({ ...limited, ...sending() }, working, false)).toEqual([]);
  const off = sending({ series: { waitlist: { enabled: false } } });
  expect(check({ ...limited, ...off }, working, false)).toEqual(["mailWaitingList spots.capacity"]);
});
