import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { addDays, startOfMonth } from "~/domain/time/calendar";
import { demoDestinations } from "~/server/modules/demo/demo-visit";
import { type FunnelOptions, startFunnel } from "../tests/support/funnel-process";
import { send } from "../tests/support/http-client";
import { startReceiver } from "../tests/support/receiver";
import { demoCluster, demoFolder } from "./support/demo-data";
import { peakMegabytes } from "./support/memory";
import { type Figure, median } from "./support/report";
import { slowestVisit, timed } from "./support/visitor";

const leads = Number(process.env.DASHBOARD_LEADS ?? 100_000);
const rounds = 5;
const lastRound = addDays(startOfMonth(amsterdamDay(Date.now())), -1).slice(0, 7);
const newMailing = randomUUID();

const screens = [
  "",
  "?period=12m",
  "?period=12m&source=facebook&language=nl",
  "/funnels",
  "/funnels?period=12m",
  "/campaigns",
  "/campaigns?period=12m",
  "/campaigns?period=12m&campaign=congres-koopt",
  "/subscribers",
  "/campaigns/spend",
  "/campaigns/spend/campaign?platform=meta&campaign=id_120210000010000",
  "/campaigns/link",
  "/leads",
  "/leads?q=zoë",
  "/leads?q=rene+example",
  "/leads?q=nobody",
  "/leads/release",
  "/leads?status=customer",
  "/leads?status=optIn",
  "/leads?status=waiting",
  "/leads?period=12m&campaign=congres-koopt&language=nl",
  "/leads/person?id=500",
  "/mail",
  "/mail/latest",
  "/mail/latest?series=cancelled",
  "/mail/edit?series=signup&step=how",
  "/mail/mailing?id=demo",
  `/mail/mailing/new?id=${newMailing}`,
  `/mail/mailing/new?id=${newMailing}&source=facebook&bought=no`,
  "/deliveries",
  "/deliveries?show=undelivered",
  `/challenge?round=${lastRound}`,
  "/challenge",
  "/pages?period=90d",
  "/pages/new",
  "/pages/edit?page=/capture",
  "/pictures",
  "/tests",
  "/tests/new",
  "/tests/setup?test=kop",
  "/tests/results?test=kop",
  "/tests/end?test=kop",
  "/settings",
  "/settings/launch",
  "/history",
  "/team",
  "/tokens",
  "/activity",
  "/account",
].map((path) => `/admin${path}`);

type Times = Map<string, number[]>;

function noTimes(): Times {
  return new Map(screens.map((path) => [path, []]));
}

function summaryOf(times: number[]): string {
  return `${Math.round(median(times))} ms, slowest ${Math.round(Math.max(...times))}`;
}

async function* measure(options: FunnelOptions): AsyncGenerator<Figure> {
  const password = randomUUID();
  const env = { ...options.env, ADMIN_PASSWORD: password };
  const { url, pid, stop } = await startFunnel({ ...options, env });
  await send(`${url}/admin/sign-in`);
  const { cookie } = await send(`${url}/admin/sign-in`, {
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: `password=${password}`,
  });
  const headers = { cookie, "accept-encoding": "br" };
  await slowestVisit(url, () => sleep(1000));
  const undisturbed = await slowestVisit(url, () => sleep(8000));
  const idleMemory = peakMegabytes(pid);

  const [beside, alone] = [noTimes(), noTimes()];
  async function openScreens(times: Times): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      for (const [path, taken] of times)
        taken.push(await timed(() => send(url + encodeURI(path), { headers })));
    }
  }
  const duringReports = await slowestVisit(url, () => openScreens(beside));
  await openScreens(alone);
  for (const [path, taken] of beside) {
    yield {
      measure: `\`${path}\``,
      result: summaryOf(taken),
      baseline: `${summaryOf(alone.get(path) ?? [])} without the visitor`,
      target: "300 ms",
      isMet: Math.max(...taken) <= 300,
    };
  }

  let [lines, bytes] = [0, 0];
  const exportStart = performance.now();
  const duringExport = await slowestVisit(url, async () => {
    const { body } = await fetch(`${url}/admin/leads/export`, { headers });
    for await (const chunk of body ?? []) {
      bytes += chunk.length;
      for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
    }
  });
  const seconds = ((performance.now() - exportStart) / 1000).toFixed(1);
  yield {
    measure: "Full export",
    result: `${lines - 1} rows, ${Math.round(bytes / 1e6)} MB, ${seconds} s`,
    target: "every lead",
    isMet: lines > leads,
  };
  for (const [work, slowest] of [
    ["reports", duringReports],
    ["the export", duringExport],
  ] as const) {
    yield {
      measure: `Slowest visitor's request during ${work}`,
      result: `${slowest} ms`,
      baseline: `${undisturbed} ms undisturbed`,
      target: "50 ms more",
      isMet: slowest - undisturbed <= 50,
    };
  }
  const peak = peakMegabytes(pid);
  yield {
    measure: "Peak memory",
    result: `${peak} MB`,
    baseline: `${idleMemory} MB before`,
    target: "250 MB",
    isMet: peak < 250,
  };
  await stop();
}

export async function* benchDashboard(): AsyncGenerator<Figure> {
  yield* measure({ args: ["demo", "--keep", await demoFolder(leads)] });
}

/** The demo command runs on SQLite alone, so this is a real server, which also delivers its leads. */
export async function* benchDashboardOnPostgres(): AsyncGenerator<Figure> {
  const [cluster, receiver] = [await demoCluster(leads), await startReceiver()];
  // As in the demo, the challenge's destination is down.
  receiver.respondWith(({ path }) => (path === "/down" ? 503 : 200));
  const destinations = [
    { name: demoDestinations.rest, url: receiver.url },
    {
      name: demoDestinations.challenge,
      url: `${receiver.url}/down`,
      flows: ["challenge", "challengefb"],
    },
  ];
  yield* measure({ settings: { destinations }, env: { DATABASE_URL: cluster.url } });
  await receiver.close();
  await cluster.stop();
}
