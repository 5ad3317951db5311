import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { openDatabase } from "~/server/platform/database/database";
import { readEnvironment } from "~/server/platform/environment";
import { createLog } from "~/server/platform/log";
import { testContent } from "../support/content";
import {
  cleanUpFunnels,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { postLead, send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";
import { signIn } from "../support/operator";
import { hasPostgres, testDatabaseUrl } from "../support/postgres";

afterEach(cleanUpFunnels);

const ADMIN_PASSWORD = "a long password";
const summer = "page:/zomer";
const page = (headline) => ({ path: "/zomer", from: "/capture", headline });

/** Works on a funnel's documents from this process, as one more instance would. */
async function editing({ dir, env = {} }, work, file = {}) {
  const environment = readEnvironment({ DATA_DIR: join(dir, "data"), ...env });
  const database = await openDatabase(environment);
  const storage = { database, environment, log: createLog("silent", process.stdout) };
  return work(testContent(storage, file)).finally(database.close);
}

describe.for(["SQLite", "PostgreSQL"])("on %s", (engine) => {
  const available = test.skipIf(engine === "PostgreSQL" && !hasPostgres);
  const newPlace = async () => ({
    dir: temporaryFolder(),
    env: {
      ADMIN_PASSWORD,
      ...(engine === "PostgreSQL" && { DATABASE_URL: await testDatabaseUrl() }),
    },
  });

  available("a publish reaches a second process, which fails no request meanwhile", async () => {
    const place = await newPlace();
    await editing(place, ({ publish }) => publish(summer, page("Kop nummer 0")));
    const [one, other] = [await startFunnel(place), await startFunnel(place)];
    const operator = await signIn(one.url, ADMIN_PASSWORD);

    for (const headline of ["Kop nummer 1", "Kop nummer 2"]) {
      await editing(place, ({ draft }) => draft(summer, page(headline)));
      const review = await operator.open(`/admin/publish?document=${summer}`);
      expect((await send(`${one.url}/zomer`)).text).not.toContain(headline);
      const publishing = operator.submit(review, "/admin/publish");
      const statuses = new Set();
      await expect
        .poll(async () => {
          const [shown, lead] = await Promise.all([
            send(`${other.url}/zomer`),
            postLead(other.url, { page: "/zomer" }),
          ]);
          statuses.add(shown.status).add(lead.status);
          return shown.text;
        })
        .toContain(headline);
      expect(statuses).toEqual(new Set([200]));
      expect((await publishing).path).toBe("/admin/pages?published=%2Fzomer");
      expect((await send(`${one.url}/zomer`)).text).toContain(headline);
    }
  });

  available("revisions and drafts come back from a backup", async () => {
    const [place, elsewhere] = [await newPlace(), await newPlace()];
    await editing(place, async ({ publish, draft }) => {
      for (const headline of ["Eerste kop", "Tweede kop"]) await publish(summer, page(headline));
      await draft(summer, page("Nog niet af"));
    });
    const file = join(place.dir, "backup.sqlite");
    expect((await runCommand(["backup", file], place)).code).toBe(0);
    expect(await runCommand(["restore", file], elsewhere)).toMatchObject({ code: 0, stderr: "" });

    expect((await send(`${(await startFunnel(elsewhere)).url}/zomer`)).text).toContain(
      "Tweede kop",
    );
    await editing(elsewhere, async ({ content }) => {
      expect((await content.read(summer)).draft).toEqual(page("Nog niet af"));
      expect(await content.restore(summer, 1, 2)).toEqual({ status: "published", revision: 3 });
    });
  });

  available("check and site make no database", async () => {
    const place = await newPlace();
    expect((await runCommand(["check"], place)).stdout).toContain("Not ready to go live");
    expect(await runCommand(["site"], place)).toMatchObject({ code: 0, stdout: "{}\n" });
    expect(readdirSync(place.dir)).toEqual([]);
    expect((await runCommand(["leads"], place)).stderr).toMatch(/no database|holds no funnel/);
  });
});

test.skipIf(!hasPostgres)("revisions and drafts move to PostgreSQL", async () => {
  const dir = temporaryFolder();
  await editing({ dir }, async ({ publish, draft }) => {
    await publish(summer, page("Eerste kop"));
    await draft(summer, page("Nog niet af"));
  });
  const moved = { dir, env: { DATABASE_URL: await testDatabaseUrl() } };
  expect(await runCommand(["move-to-postgres"], moved)).toMatchObject({ code: 0 });
  const read = await editing(moved, ({ content }) => content.read(summer));
  expect(read).toMatchObject({ published: page("Eerste kop"), draft: page("Nog niet af") });
});

test("the commands read what is published, and the printed site works as a file", async () => {
  const place = { dir: temporaryFolder(), settings: "mode: live\n" };
  await editing(place, async ({ publish, draft }) => {
    await publish("settings", liveSettings({ mode: undefined, brand: { name: "De Vos: #1" } }));
    await publish(summer, { ...page("Zie wat de Senaat koopt"), indexable: true });
    await draft(summer, page("Nog niet af"));
  });
  expect((await runCommand(["check"], place)).stdout).toContain("Ready to go live");
  const { stdout: printed } = await runCommand(["site"], place);
  expect(parse(printed)).toMatchObject({ mode: "live", pages: { "/zomer": { from: "/capture" } } });

  const copy = { dir: temporaryFolder(), settings: printed };
  const exported = [];
  for (const each of [place, copy]) {
    const env = { WEBHOOK_URL: "https://hooks.test/leads", ACCESS_CODE: "a-code" };
    expect((await runCommand(["export", "out"], { ...each, env })).code).toBe(0);
    exported.push(readFileSync(join(each.dir, "out/zomer/index.html"), "utf8"));
  }
  expect(exported[0]).toContain("Zie wat de Senaat koopt");
  expect(exported[1]).toBe(exported[0]);
  expect(existsSync(join(copy.dir, "data"))).toBe(false);
});

test.skipIf(!hasPostgres)(
  "with its database out of reach, only a site that the file holds is exported",
  async () => {
    const env = {
      DATABASE_URL: await testDatabaseUrl().then((url) => url.replace(/[^/]+$/, "gone")),
    };
    const settings = { brand: { name: "De Vos" } };
    expect(await runCommand(["export", "out"], { env, settings })).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("uses funnel.yaml alone"),
    });
    expect((await runCommand(["export", "out"], { env })).code).toBe(1);
    expect((await runCommand(["site"], { env, settings })).code).toBe(1);
  },
);

test("a start goes on without a published value that the file has taken the ground from", async () => {
  const place = { dir: temporaryFolder(), env: { ADMIN_PASSWORD } };
  const file = { markets: { nl: { plans: { yearly: { interval: "year", price: 399 } } } } };
  await editing(
    place,
    ({ publish }) => publish(summer, { ...page("Kop"), next: "/go/yearly" }),
    file,
  );

  const funnel = await startFunnel(place);
  expect(funnel.output()).toContain("pages./zomer.next");
  expect((await send(`${funnel.url}/zomer`)).status).toBe(200);
  const overview = await (await signIn(funnel.url, ADMIN_PASSWORD)).open("/admin");
  expect(overview.text).toContain("no longer fits and is left out");
});
