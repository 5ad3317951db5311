import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "./resolve-site";

const text = { subject: "Hoi", heading: "Kop", body: "Over {product}.", button: "Kijk" };
const mailOf = (series: object, more = {}) =>
  resolveSite(settingsFrom({ mail: { series }, ...more })).mail;

test("what a visitor asked for is on, and the sequences wait for the operator", () => {
  const on = Object.values(mailOf({})).filter(({ isEnabled }) => isEnabled);
  expect(on.map(({ name }) => name)).toEqual(["welcome", "entry", "waitlist"]);
});

test("steps are changed, switched off and added, and stand in the order of their waits", () => {
  const ours = mailOf({}).signup.steps[0];
  const { signup } = mailOf({
    signup: {
      enabled: "ja",
      steps: {
        how: { afterHours: 500, texts: { nl: { subject: "Anders" } } },
        questions: { enabled: false },
        own: { afterHours: 1, link: "/VSL/", texts: { nl: text } },
        later: { enabled: false, afterHours: 1 },
      },
    },
  });
  expect(signup.isEnabled).toBe(true);
  expect(signup.steps.map(({ name }) => name)).toEqual(["own", "fit", "how"]);
  expect(signup.steps[0]).toEqual({
    name: "own",
    afterHours: 1,
    link: "/vsl",
    texts: { nl: text },
  });
  expect(signup.steps[2].texts).toEqual({
    ...ours.texts,
    nl: { ...ours.texts.nl, subject: "Anders" },
  });
});

test("a link follows a page that has moved", () => {
  const pages = { "/herfst": { from: "/capture", formerly: ["/zomer"] } };
  const { signup } = mailOf({ signup: { steps: { how: { link: "/zomer" } } } }, { pages });
  expect(signup.steps[0].link).toBe("/herfst");
});

const many = Object.fromEntries(
  Array.from({ length: 10 }, (_, at) => [
    `own${at}`,
    { afterHours: 200 + at, texts: { nl: text } },
  ]),
);

test.each([
  [{ how: { texts: { de: { body: "{firstname}" } } } }, "how.texts.de.body: .*mean {firstName}"],
  [{ how: { link: "/weg" } }, "how.link: There is no page /weg"],
  [{ how: { link: "/go/weekly" } }, 'how.link: There is no plan "weekly"'],
  [{ how: { afterHours: 72 } }, "how.afterHours: Another mail"],
  [{ hwo: { enabled: false } }, "hwo.afterHours: .*named how, questions, fit"],
  [{ own: { afterHours: 5 } }, "own.texts: This mail has no text"],
  [{ own: { afterHours: 5, texts: { nl: text, en: { subject: "Hi" } } } }, "own.texts.en.heading"],
  [{ "Mijn mail": { afterHours: 5 } }, "Mijn mail: A step's name"],
  [many, "own9: A series has at most 12"],
])("%# is a mistake with its key", (steps, message) => {
  expect(() => mailOf({ signup: { steps } })).toThrow(
    new RegExp(`^mail.series.signup.steps.${message}`),
  );
});

test.each([
  [{ welcome: { afterHours: 5 } }, /always goes at once/],
  [{ welcome: { enabled: false } }, /the series itself/],
  [{ second: { afterHours: 5, texts: { nl: text } } }, /a single mail/],
])("a welcome stays one mail that goes at once: %j", (steps, message) => {
  expect(() => mailOf({ welcome: { steps } })).toThrow(message);
});
