// The ways in which people write amounts, dates and addresses. Each reader refuses with null.
import { parseDutchAmount } from "~/domain/text/amount";
import { fromAmsterdamClock } from "~/domain/time/amsterdam-time";

/** Also takes a decimal point, where it cannot be the Dutch mark for thousands. */
function readHundredths(text: string): number | null {
  return parseDutchAmount(text.replace(/^([^.,]*)\.(\d{1,2})(?=\D*$)/, "$1,$2"));
}

export function readCents(text: string): number | null {
  return readHundredths(text.replace(/^\$ ?/, "")) || null;
}

export function readNumber(text: string): number | null {
  const [, sign, digits = ""] = /^([+−-]?)(.*?)\s?%?$/.exec(text) ?? [];
  const hundredths = readHundredths(digits);
  if (!hundredths) return hundredths;
  return (sign && sign !== "+" ? -hundredths : hundredths) / 100;
}

const dayFirst = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})/;
const isoClock =
  /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?:[ T]+(\d{1,2})[:.](\d{2})(?::(\d{2})(?:\.\d+)?)? ?(Z|[+-]\d\d:\d\d)?)?$/;

export function readMoment(text: string): number | null {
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

export function readAddress(text: string): string | null {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text).href : null;
}
