import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { spendLimits } from "~/domain/reports/spend";
import { startFunnel } from "../tests/support/funnel-process";
import { signIn } from "../tests/support/operator";
import { workbook } from "../tests/support/workbook";
import { peakMegabytes } from "./support/memory";
import type { Figure } from "./support/report";
import { largestFiles } from "./support/spend-files";
import { slowestVisit } from "./support/visitor";

const spendPath = "/admin/campaigns/spend";
const importPath = `${spendPath}/import`;

function expectText({ text }: { text: string }, sentence: string): void {
  if (text.includes(sentence)) return;
  const said = /<main.*<\/main>/s
    .exec(text)?.[0]
    .replace(/<[^>]*>/g, " ")
    .slice(0, 500);
  throw new Error(`The dashboard did not say "${sentence}", but: ${said}`);
}

async function startWithOperator(): Promise<
  [Awaited<ReturnType<typeof startFunnel>>, Awaited<ReturnType<typeof signIn>>]
> {
  const password = randomUUID();
  const funnel = await startFunnel({
    settings: { limits: { leadsPerMinute: 1_000_000 } },
    env: { ADMIN_PASSWORD: password },
  });
  return [funnel, await signIn(funnel.url, password)];
}

/** The file is imported twice, because replacing all of it is the most work. */
async function* benchImport(format: string, file: Buffer): AsyncGenerator<Figure> {
  const [{ url, pid, stop }, operator] = await startWithOperator();
  let page = await operator.open(spendPath);
  await slowestVisit(url, () => sleep(4000));
  const undisturbed = await slowestVisit(url, () => sleep(8000));
  const before = peakMegabytes(pid);

  async function step(
    name: string,
    says: string,
    act: () => Promise<typeof page>,
  ): Promise<Figure> {
    const start = performance.now();
    const slowest = await slowestVisit(url, async () => {
      page = await act();
    });
    expectText(page, says);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    return {
      measure: `${format}: slowest visitor's request while ${name}`,
      result: `${slowest} ms, in ${seconds} s`,
      baseline: `${undisturbed} ms undisturbed`,
      target: "50 ms more",
      isMet: slowest - undisturbed <= 50,
    };
  }
  function memory(when: string): Figure {
    const more = peakMegabytes(pid) - before;
    return {
      measure: `${format} of ${(file.length / 1e6).toFixed(1)} MB: peak memory ${when}`,
      result: `${more} MB more`,
      baseline: `${before} MB before`,
      target: "150 MB more",
      isMet: more <= 150,
    };
  }
  const confirm = (): Promise<typeof page> => operator.submit(page, importPath);
  const imported = "Rows: 200,000";
  yield await step("it is read", "Preview", operator.prepareUpload(page, importPath, file));
  yield await step("it is saved", imported, confirm);
  yield memory("after one import");
  yield await step(
    "it is read again",
    "This replaces",
    operator.prepareUpload(page, importPath, file),
  );
  const answered = `${page.path}&dateOrder=day-first`;
  yield await step("an answer is changed", "This replaces", () => operator.open(answered));
  yield await step("it replaces itself", imported, confirm);
  yield memory("after all of these");
  await stop();
}

async function* benchRefusals(): AsyncGenerator<Figure> {
  const [{ stop }, operator] = await startWithOperator();
  const swollen = workbook({ Report: [[{ xml: `>${" ".repeat(200_000_000)}` }]] });
  const tooLong = Buffer.from(
    `Day,Campaign,Cost\n${"2026-01-01,a,1\n".repeat(spendLimits.rows + 1)}`,
  );
  for (const [name, file, says] of [
    ["a file of one byte too many", Buffer.alloc(spendLimits.fileBytes + 1, "a"), "25 MB"],
    ["a workbook that unpacks a thousandfold", swollen, "unpacks to too much"],
    ["200,001 rows", tooLong, "over 200,000 rows"],
  ] as const) {
    const upload = operator.prepareUpload(await operator.open(spendPath), importPath, file);
    const start = performance.now();
    expectText(await upload(), says);
    yield { measure: `Refusing ${name}`, result: `${Math.round(performance.now() - start)} ms` };
  }
  await stop();
}

export async function* benchSpend(): AsyncGenerator<Figure> {
  for (const [format, make] of Object.entries(largestFiles)) yield* benchImport(format, make());
  yield* benchRefusals();
}
