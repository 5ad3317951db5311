import * as v from "valibot";
import { isEmail } from "~/domain/leads/fields/email";
import { namesCollection, parseVideoSource } from "~/domain/site/video-source";
import { type Expectation, expecting } from "./mistakes";
import { readAddress, readCents, readMoment, readNumber } from "./spellings";

/**
 * The settings file is read with every value as text, because YAML would turn `1.000` into 1 and
 * drop the zero from a registration number. These schemas give the text its meaning.
 */
export type Written = string | number | boolean;
export type ValueSchema<Value> = v.GenericSchema<Written, Value>;

/** A value that `read` makes from the trimmed text, or refuses with null. */
export function written<Value>(
  expectation: Expectation,
  read: (text: string) => Value | null,
): ValueSchema<Value> {
  const message = expecting(expectation);
  return v.pipe(
    v.union([v.string(), v.number(), v.boolean()], message),
    v.description(expectation.expected),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const value = read(String(dataset.value).trim());
      if (value !== null) return value;
      addIssue({ message });
      return NEVER;
    }),
  );
}

const switchWords: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  ja: true,
  aan: true,
  false: false,
  no: false,
  off: false,
  nee: false,
  uit: false,
};

export const text: ValueSchema<string> = written(
  { expected: "some text", nl: "Vul een tekst in." },
  (value) => value || null,
);
export const cents: ValueSchema<number> = written(
  {
    expected: "a price above zero, such as 49 or 49,95",
    nl: "Vul een bedrag boven nul in, zoals 49 of 49,95.",
  },
  readCents,
);
export const figure: ValueSchema<number> = written(
  { expected: "a number, such as 84 or 142,3", nl: "Vul een getal in, zoals 84 of 142,3." },
  readNumber,
);
export const gain: ValueSchema<number> = written(
  {
    expected: "a number above zero, such as 25 or 23,3",
    nl: "Vul een getal boven nul in, zoals 25 of 23,3.",
  },
  (value) => {
    const number = readNumber(value);
    return number !== null && number > 0 ? number : null;
  },
);
export const hundreds: ValueSchema<number> = written(
  {
    expected: "an amount in whole hundreds, such as 10.000",
    nl: "Vul een bedrag in hele honderden in, zoals 10.000.",
  },
  (value) => {
    const amount = readCents(value);
    return amount !== null && amount % 100_00 === 0 ? amount : null;
  },
);
export const moment: ValueSchema<number> = written(
  {
    expected: "a date, such as 31-12-2026 or 31-12-2026 18:00",
    nl: "Vul een bestaande datum in met de dag voorop, zoals 31-12-2026 of 31-12-2026 18:00.",
    en: "Enter a real date with the day first, such as 31-12-2026 or 31-12-2026 18:00.",
  },
  readMoment,
);
export const address: ValueSchema<string> = written(
  {
    expected: "a web address that starts with https://",
    nl: "Vul een webadres in dat begint met https://.",
  },
  readAddress,
);
export const video: ValueSchema<string> = written(
  {
    expected:
      "the address of one video (not a channel or playlist) on YouTube or Vimeo, or of an mp4 file",
    nl: "Vul het adres in van één video (geen kanaal of afspeellijst) op YouTube of Vimeo, of van een mp4-bestand.",
  },
  (value) => {
    // An address that is typed over from a phone lacks its start.
    const href = readAddress(
      value.replace(/^(?=(www\.)?(youtu\.be|youtube\.com|vimeo\.com)\/)/i, "https://"),
    );
    // Settings with a collection have gone live, so the launch check only warns of those.
    return href !== null && (parseVideoSource(href) || namesCollection(href)) ? href : null;
  },
);
export const email: ValueSchema<string> = written(
  {
    expected: "an e-mail address",
    nl: "Vul een e-mailadres in, zoals naam@voorbeeld.nl.",
    en: "Enter an e-mail address, such as name@example.com.",
  },
  (value) => (isEmail(value) ? value : null),
);
export const toggle: ValueSchema<boolean> = written(
  { expected: "true or false", nl: "Kies aan of uit.", en: "Choose on or off." },
  (value) =>
    Object.hasOwn(switchWords, value.toLowerCase())
      ? (switchWords[value.toLowerCase()] ?? null)
      : null,
);

export const origin: ValueSchema<string> = written(
  {
    expected: "the site's address without a path, such as https://www.example.nl",
    nl: "Vul het adres in met https:// ervoor en zonder pad erachter, zoals https://www.voorbeeld.nl.",
    en: "Enter the address with https:// in front and no path after it, such as https://www.example.com.",
  },
  (value) => {
    const href = readAddress(value);
    return href !== null && href === `${new URL(href).origin}/` ? href.slice(0, -1) : null;
  },
);

/** Gives the origin, also of a bare name or a whole address. It goes into a header as it is. */
export const host: ValueSchema<string> = written(
  {
    expected: "a host, such as gateway.example.nl or https://*.example.nl",
    nl: "Vul een domeinnaam in, zoals gateway.voorbeeld.nl of https://*.voorbeeld.nl.",
  },
  (value) => {
    const href = readAddress(value.includes("://") ? value : `https://${value}`);
    const found = href && new URL(href).origin;
    return found && /^https?:\/\/(\*\.)?[\w-]+(\.[\w-]+)+(:\d+)?$/.test(found) ? found : null;
  },
);

function dutch(number: number): string {
  return number.toLocaleString("nl-NL");
}

export function between(least: number, most: number): ValueSchema<number> {
  return written(
    {
      expected: `a number from ${least} to ${most}`,
      nl: `Vul een getal in van ${dutch(least)} tot en met ${dutch(most)}.`,
    },
    (value) => {
      const number = readNumber(value);
      return number !== null && number >= least && number <= most ? number : null;
    },
  );
}

export function count(least: number, most: number): ValueSchema<number> {
  return written(
    {
      expected: `a whole number from ${least} to ${most}`,
      nl: `Vul een heel getal in van ${dutch(least)} tot en met ${dutch(most)}.`,
    },
    (value) => {
      const number = readNumber(value) ?? Number.NaN;
      return Number.isInteger(number) && number >= least && number <= most ? number : null;
    },
  );
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
): ValueSchema<Choice> {
  return v.pipe(
    written(
      {
        expected: `one of ${choices.join(", ")}`,
        nl: `Kies uit ${choices.join(", ")}.`,
        en: `Choose from ${choices.join(", ")}.`,
      },
      (value) => choices.find((choice) => choice === value.toLowerCase()) ?? null,
    ),
    v.examples(choices),
  );
}

type GroupSchema<Value> = v.OptionalSchema<v.GenericSchema<unknown, Value>, object>;

/** A group of keys that may be left out as a whole, in which case each has its default. */
export function group<Value>(keys: v.GenericSchema<unknown, Value>): GroupSchema<Value> {
  return v.optional(keys, {});
}
