import { isIP } from "node:net";
import { type DestinationStream, type Logger, pino } from "pino";

export type Log = Logger;

/** Replaces whatever looks like an e-mail address or a network address. */
export function maskAddresses(text: string): string {
  return text
    .replace(/[^\s/\\"<>()]+/g, (word) => (/.(@|%(25)*40)./.test(word) ? "[address]" : word))
    .replace(/\b\d{1,3}(\.\d{1,3}){3}\b/g, "[address]")
    .replace(/[\da-f:]{3,}/gi, (word) => (isIP(word) ? "[address]" : word));
}

function masked(value: unknown, depth: number = 0): unknown {
  if (typeof value === "string") return maskAddresses(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > 5) return "[nested]";
  if (Array.isArray(value)) return value.map((part) => masked(part, depth + 1));
  // Drivers hang a query's values on their errors, so only these parts are kept.
  const parts = value instanceof Error ? errorParts(value) : value;
  return Object.fromEntries(
    Object.entries(parts).map(([key, part]) => [key, masked(part, depth + 1)]),
  );
}

function errorParts({ name, code, message, stack, cause }: NodeJS.ErrnoException): object {
  return { type: name, code, message, stack, cause };
}

const maxBufferedBytes = 1_000_000;

/** Drops what a full disk or a stalled reader does not take, and goes on once there is room. */
function standardOutput(): DestinationStream {
  // An error that nobody listens for ends the process, also when it follows a `console.log`.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  return {
    write(line: string): void {
      if (process.stdout.writableLength < maxBufferedBytes) process.stdout.write(line);
    },
  };
}

/** One JSON object per line. Nothing passes without being masked. */
export function createLog(level: string, destination: DestinationStream = standardOutput()): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (alreadyMasked) => alreadyMasked },
      hooks: {
        logMethod(args, write): void {
          write.apply(this, args.map((arg) => masked(arg)) as typeof args);
        },
      },
    },
    destination,
  );
}
