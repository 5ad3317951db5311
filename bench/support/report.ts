import { availableParallelism, cpus } from "node:os";

export interface Figure {
  measure: string;
  result: string;
  baseline?: string;
  target?: string;
  /** Left out where there is no target. */
  isMet?: boolean;
}

export type Suite = () => AsyncGenerator<Figure>;

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Runs the suites named on the command line, or all, and prints a Markdown table for each. */
export async function runSuites(suites: Record<string, Suite>): Promise<void> {
  const asked = process.argv.slice(3);
  const unknown = asked.find((name) => !Object.hasOwn(suites, name));
  if (unknown) {
    console.error(
      `There is no suite "${unknown}". Choose from: ${Object.keys(suites).join(", ")}.`,
    );
    process.exit(2);
  }
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  const short: string[] = [];
  for (const [name, suite] of Object.entries(suites)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.log(`\n## ${name}\n\n| Measure | Result | Baseline | Target |\n|---|---|---|---|`);
    for await (const { measure, result, baseline = "", target = "", isMet } of suite()) {
      console.log(
        `| ${measure} | ${result} | ${baseline} | ${target}${isMet === false ? ": **missed**" : ""} |`,
      );
      if (isMet === false) short.push(measure);
    }
  }
  console.log(short.length > 0 ? `\nMissed: ${short.join("; ")}.` : "\nEvery target is met.");
  process.exitCode = short.length > 0 ? 1 : 0;
}

/** A rate beside its baseline, of which it should reach at least a share. */
export function ratioFigure(
  measure: string,
  rate: number,
  baseline: number,
  least: number,
): Figure {
  const [ours, theirs] = [rate, baseline].map((value) => Math.round(value).toLocaleString("en"));
  const result = `${ours}, ${(rate / baseline).toFixed(2)}×`;
  return {
    measure,
    result,
    baseline: theirs,
    target: `${least}×`,
    isMet: rate >= least * baseline,
  };
}
