import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { startFunnel } from "../tests/support/funnel-process";
import { send } from "../tests/support/http-client";
import { httpRequest, repliesPerSecond } from "./support/load";
import { adQuery, phoneHeaders } from "./support/phone";
import { type Figure, median, ratioFigure } from "./support/report";

const settings = {
  pages: { "/tested": { from: "/capture" }, "/plain": { from: "/capture" } },
  experiments: {
    kop: { page: "/tested", variants: { a: {}, b: { headline: "Volg het geld van Washington" } } },
  },
};
const fromAd = { ...phoneHeaders, referer: "https://l.instagram.com/" };

/** Two copies of one page get the same requests. Only one of them is under test. */
export async function* benchSplitTests(): AsyncGenerator<Figure> {
  const funnel = await startFunnel({ settings });
  const cookies: string[] = [];
  while (cookies.length < 1000) {
    cookies.push((await send(`${funnel.url}/tested${adQuery}`, { headers: fromAd })).cookie);
  }
  let turn = 0;
  const visits: Record<string, (path: string) => string> = {
    "a returning visitor": (path) =>
      httpRequest(path, { ...phoneHeaders, cookie: cookies[turn++ % cookies.length] ?? "" }),
    "a new visitor from an ad": (path) =>
      httpRequest(`${path}${adQuery}&fbclid=${randomUUID()}`, fromAd),
    "a new visitor without a campaign": (path) => httpRequest(path, phoneHeaders),
  };

  for (const [name, visit] of Object.entries(visits)) {
    const rates: [number[], number[]] = [[], []];
    // In turns, so that a slow moment of the machine hits both. The median drops the cold round.
    for (let round = 0; round < 5; round++) {
      for (const [index, path] of ["/tested", "/plain"].entries()) {
        rates[index]?.push(await repliesPerSecond(funnel.url, () => visit(path), 1.5));
        // The last exposures are stored meanwhile, and not in the plain page's time.
        await sleep(750);
      }
    }
    const measure = `Pages a second under test, ${name}`;
    yield ratioFigure(measure, median(rates[0]), median(rates[1]), 0.8);
  }
  await funnel.stop();
}
