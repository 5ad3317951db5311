import { startFunnel } from "../tests/support/funnel-process";
import { send } from "../tests/support/http-client";
import { signIn } from "../tests/support/operator";
import { httpRequest, repliesPerSecond } from "./support/load";
import { peakMegabytes } from "./support/memory";
import { phoneHeaders } from "./support/phone";
import { type Figure, median, ratioFigure } from "./support/report";
import { slowestVisit, timed } from "./support/visitor";

const pageCount = 500;
const password = "a long password";
const originals = ["/capture", "/", "/fb2", "/offer", "/welcome"];

/** Pages are made and published as an operator does it, and each is visited so that it is cached. */
export async function* benchOwnPages(): AsyncGenerator<Figure> {
  const funnel = await startFunnel({ env: { ADMIN_PASSWORD: password } });
  const { open, submit } = await signIn(funnel.url, password);

  async function publish(number: number): Promise<{ status?: number }> {
    const [from = "", address] = [originals[number % originals.length], `/ad-${number}`];
    const fields = { from, address, headline: `Kop voor advertentie ${number}` };
    await submit(await open("/admin/pages/new"), "/admin/pages/new", fields);
    return submit(await open(`/admin/publish?document=page:${address}`), "/admin/publish");
  }
  for (let number = 0; number < pageCount - 1; number++) await publish(number);
  const undisturbed = await slowestVisit(funnel.url, () => open("/admin/pages/new"));
  const disturbed = await slowestVisit(funnel.url, () => publish(pageCount - 1));
  for (let number = 0; number < pageCount; number++) {
    await timed(() => send(`${funnel.url}/ad-${number}`, { headers: phoneHeaders }));
  }

  for (const [own, builtIn] of [
    ["/ad-250", "/capture"],
    ["/ad-251", "/"],
  ] as const) {
    const rates: [number[], number[]] = [[], []];
    // In turns, so that a slow moment of the machine hits both. The median drops the cold round.
    for (let round = 0; round < 5; round++) {
      for (const [index, path] of [own, builtIn].entries()) {
        const request = (): string => httpRequest(path, phoneHeaders);
        rates[index]?.push(await repliesPerSecond(funnel.url, request, 1.5));
      }
    }
    const measure = `Pages a second, a copy of \`${builtIn}\` among ${pageCount}`;
    yield ratioFigure(measure, median(rates[0]), median(rates[1]), 0.9);
  }

  const list: number[] = [];
  for (let round = 0; round < 5; round++) list.push(await timed(() => open("/admin/pages")));
  yield { measure: "The list of pages", result: `${Math.round(median(list))} ms` };
  yield {
    measure: "Slowest page or lead while the last is made and published",
    result: `${disturbed} ms`,
    baseline: `${undisturbed} ms`,
  };
  const peak = peakMegabytes(funnel.pid);
  yield { measure: "Peak memory", result: `${peak} MB`, target: "250 MB", isMet: peak <= 250 };
  await funnel.stop();
}
