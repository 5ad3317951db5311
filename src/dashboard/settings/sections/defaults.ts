import { type Settings, settingsFrom } from "~/domain/settings/schema";
import { amsterdamDay } from "~/domain/time/amsterdam-time";

/** What applies where nothing is written. An empty field shows it, spelled as it would be typed. */
export const defaults: Settings = settingsFrom({});

export function asNumber(number: number): string {
  return number.toLocaleString("nl-NL");
}

export function asAmount(cents: number): string {
  return (cents / 100).toLocaleString("nl-NL", { minimumFractionDigits: cents % 100 ? 2 : 0 });
}

export function asDate(moment: number): string {
  return amsterdamDay(moment).split("-").reverse().join("-");
}
