import { randomUUID } from "node:crypto";
import { startFunnel } from "../tests/support/funnel-process";
import { send } from "../tests/support/http-client";
import { startBare } from "./support/bare";
import { httpRequest, repliesPerSecond } from "./support/load";
import { adQuery, phoneHeaders } from "./support/phone";
import { type Figure, median, ratioFigure } from "./support/report";

const fromAd = { ...phoneHeaders, referer: "https://l.instagram.com/" };
const visits = [
  { name: "`/`", path: () => "/", headers: phoneHeaders },
  { name: "`/capture`", path: () => "/capture", headers: phoneHeaders },
  {
    name: "`/capture` from an ad, setting cookies",
    path: () => `/capture${adQuery}&fbclid=${randomUUID()}`,
    headers: fromAd,
  },
];

export async function* benchCachedPages(): AsyncGenerator<Figure> {
  const funnel = await startFunnel();
  for (const { name, path, headers } of visits) {
    // Cookies are work of ours, so the baseline goes without them.
    const bare = await startBare(
      await send(funnel.url + path().split("?")[0], { headers: phoneHeaders }),
    );
    const rates: [number[], number[]] = [[], []];
    // In turns, so that a slow moment of the machine hits both. The median drops the cold round.
    for (let round = 0; round < 5; round++) {
      for (const [index, { url }] of [funnel, bare].entries()) {
        rates[index]?.push(await repliesPerSecond(url, () => httpRequest(path(), headers), 1.5));
      }
    }
    await bare.stop();
    yield ratioFigure(`Pages a second, ${name}`, median(rates[0]), median(rates[1]), 0.7);
  }
  await funnel.stop();
}
