import * as v from "valibot";
import { isEmail } from "~/domain/leads/fields/email";
import { namesCollection, parseVideoSource } from "~/domain/site/video-source";
import { parseDutchAmount } from "~/domain/text/amount";
import { fromAmsterdamClock } from "~/domain/time/amsterdam-time";

/**
 * The settings file is read with every value as text, because YAML would turn `1.000` into 1 and
 * drop the zero from a registration number. These schemas give the text its meaning. Each message
 * completes the sentence "expected …".
 */
export type Written = string | number | boolean;
export type ValueSchema<Value> = v.GenericSchema<Written, Value>;

function written<Value>(
  expected: string,
  read: (text: string) => Value | null,
): ValueSchema<Value> {
  return v.pipe(
    v.union([v.string(), v.number(), v.boolean()], expected),
    v.description(expected),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const value = read(String(dataset.value).trim());
      if (value !== null) return value;
      addIssue({ message: expected });
      return NEVER;
    }),
  );
}

/** Also takes a decimal point, where it cannot be the Dutch mark for thousands. */
function readHundredths(text: string): number | null {
  return parseDutchAmount(text.replace(/^([^.,]*)\.(\d{1,2})(?=\D*$)/, "$1,$2"));
}

function readCents(text: string): number | null {
  return readHundredths(text.replace(/^\$ ?/, "")) || null;
}

function readNumber(text: string): number | null {
  const [, sign, digits = ""] = /^([+−-]?)(.*?)\s?%?$/.exec(text) ?? [];
  const hundredths = readHundredths(digits);
  if (!hundredths) return hundredths;
  return (sign && sign !== "+" ? -hundredths : hundredths) / 100;
}

const dayFirst = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})/;
const isoClock =
  /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?:[ T]+(\d{1,2})[:.](\d{2})(?::(\d{2})(?:\.\d+)?)? ?(Z|[+-]\d\d:\d\d)?)?$/;

function readMoment(text: string): number | null {
  const match = isoClock.exec(text.replace(dayFirst, "$3-$2-$1"));
  if (!match) return null;
  const [year, month, day, hour, minute, second = "00"] = match
    .slice(1, 7)
    .map((part) => part?.padStart(2, "0"));
  const date = `${year}-${month}-${day}`;
  const endOfDay = fromAmsterdamClock(`${date} 23:59:59`);
  if (endOfDay === null) return null;
  // A date without a time lasts through that day.
  if (hour === undefined) return endOfDay + 999;
  const time = `${hour}:${minute}:${second}`;
  const zone = match[7];
  return zone
    ? Date.parse(`${date}T${time}${zone}`) || null
    : fromAmsterdamClock(`${date} ${time}`);
}

function readAddress(text: string): string | null {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text).href : null;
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

export const text: ValueSchema<string> = written("some text", (value) => value || null);
export const cents: ValueSchema<number> = written(
  "a price above zero, such as 49 or 49,95",
  readCents,
);
export const figure: ValueSchema<number> = written("a number, such as 84 or 142,3", readNumber);
export const gain: ValueSchema<number> = written(
  "a number above zero, such as 25 or 23,3",
  (value) => {
    const number = readNumber(value);
    return number !== null && number > 0 ? number : null;
  },
);
export const hundreds: ValueSchema<number> = written(
  "an amount in whole hundreds, such as 10.000",
  (value) => {
    const amount = readCents(value);
    return amount !== null && amount % 100_00 === 0 ? amount : null;
  },
);
export const moment: ValueSchema<number> = written(
  "a date, such as 31-12-2026 or 31-12-2026 18:00",
  readMoment,
);
export const address: ValueSchema<string> = written(
  "a web address that starts with https://",
  readAddress,
);
export const video: ValueSchema<string> = written(
  "the address of one video (not a channel or playlist) on YouTube or Vimeo, or of an mp4 file",
  (value) => {
    const href = readAddress(value);
    // Settings with a collection have gone live, so the launch check only warns of those.
    return href !== null && (parseVideoSource(href) || namesCollection(href)) ? href : null;
  },
);
export const email: ValueSchema<string> = written("an e-mail address", (value) =>
  isEmail(value) ? value : null,
);
export const toggle: ValueSchema<boolean> = written("true or false", (value) =>
  Object.hasOwn(switchWords, value.toLowerCase())
    ? (switchWords[value.toLowerCase()] ?? null)
    : null,
);

export const origin: ValueSchema<string> = written(
  "the site's address without a path, such as https://www.example.nl",
  (value) => {
    const href = readAddress(value);
    return href !== null && href === `${new URL(href).origin}/` ? href.slice(0, -1) : null;
  },
);

/** Gives the origin, also of a bare name or a whole address. It goes into a header as it is. */
export const host: ValueSchema<string> = written(
  "a host, such as gateway.example.nl or https://*.example.nl",
  (value) => {
    const href = readAddress(value.includes("://") ? value : `https://${value}`);
    const found = href && new URL(href).origin;
    return found && /^https?:\/\/(\*\.)?[\w-]+(\.[\w-]+)+(:\d+)?$/.test(found) ? found : null;
  },
);

export function between(least: number, most: number): ValueSchema<number> {
  return written(`a number from ${least} to ${most}`, (value) => {
    const number = readNumber(value);
    return number !== null && number >= least && number <= most ? number : null;
  });
}

export function count(least: number, most: number): ValueSchema<number> {
  return written(`a whole number from ${least} to ${most}`, (value) => {
    const number = readNumber(value) ?? Number.NaN;
    return Number.isInteger(number) && number >= least && number <= most ? number : null;
  });
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
): ValueSchema<Choice> {
  return v.pipe(
    written(
      `one of ${choices.join(", ")}`,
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
