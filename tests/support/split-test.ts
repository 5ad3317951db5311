import { randomUUID } from "node:crypto";
import { vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { listRuns, readRunDays, startExposureRecorder } from "~/server/modules/experiments";
import { countOutcomes } from "~/server/modules/outcomes";
import { resolveSite } from "~/site/resolve-site";
import { testShop } from "./shop";
import { visitorFrom } from "./storage";

export const kop = (headline = "Volg het geld", rest = {}) => ({
  kop: { page: "/capture", variants: { a: {}, b: { headline } }, ...rest },
});

/** A shop whose capture page is under the test `kop`, on a clock that stands still. */
export async function testSplit() {
  const shop = await testShop();
  const { database, log } = shop;
  const reported: string[] = [];

  /** Another server on the same database. Only `flush` makes it write. */
  async function startInstance(experiments = kop()) {
    const siteWith = (experiments, rest = {}) =>
      resolveSite(settingsFrom({ experiments, ...rest }));
    let site = siteWith(experiments);
    const problems = { report: (kind) => reported.push(kind) };
    const recorder = startExposureRecorder({ database, log, problems, site: () => site });
    await recorder.stop();
    return {
      ...recorder,
      site: () => site,
      change(experiments, rest = {}) {
        site = siteWith(experiments, rest);
        return recorder.flush();
      },
      /** A second passes afterwards. */
      show(variant: string, visitor = visitorFrom()) {
        const [experiment] = site.experiments;
        recorder.expose(experiment, variant, visitor.sessionId);
        vi.setSystemTime(Date.now() + 1000);
        return visitor;
      },
    };
  }
  const server = await startInstance();

  async function days(number?: number) {
    await server.flush();
    await countOutcomes(database);
    const runs = await listRuns(database.read, "kop");
    return readRunDays(database.read, runs.find((run) => run.number === number) ?? runs[0]);
  }

  return {
    ...shop,
    server,
    startInstance,
    reported,
    days,
    show: server.show,
    /** The totals of each variant now, without those that are zero. */
    async totals(number?: number) {
      const { totals } = (await days(number)).at(-1);
      return totals.map((all) => Object.fromEntries(Object.entries(all).filter(([, sum]) => sum)));
    },
    /** Signs up as `{name}@example.com`, perhaps in a form that says which variant it was in. */
    async signUp(name: string, visitor, { shownIn = undefined, fields = {}, ...post } = {}) {
      const { id } = await shop.submit(
        { id: randomUUID(), email: `${name}@example.com`, ...fields },
        { visitor, ...post },
      );
      const experiments = shownIn ? JSON.stringify({ kop: shownIn }) : null;
      await database.write((db) =>
        db.updateTable("submissions").set({ experiments }).where("id", "=", id).execute(),
      );
      vi.setSystemTime(Date.now() + 1000);
    },
  };
}
