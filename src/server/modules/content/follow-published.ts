import { siteTree } from "~/domain/content/page-documents";
import type { LayeredSite } from "~/server/modules/settings";
import { OperatorError } from "~/server/platform/operator-error";
import { createQueue } from "~/server/platform/queue";
import type { Services } from "~/server/platform/services";
import { startWorkLoop } from "~/server/platform/work-loop";
import { type Published, readPublished, readStamp } from "./published";

export interface PublishedFollower {
  /** What is published now. This instance serves it before the promise resolves. */
  refresh(): Promise<Published>;
  stop(): Promise<void>;
}

const pollMs = 400;

/** Keeps the site up to date with what any instance publishes. */
export function followPublished(
  { database, log, problems }: Pick<Services, "database" | "log" | "problems">,
  layers: LayeredSite,
): PublishedFollower {
  let known: Published = { stamp: "", documents: new Map(), revisions: new Map() };
  /** The file that what is published was refused with. */
  let refusedWith: object | undefined;
  const looks = createQueue();

  function serve(): void {
    try {
      layers.usePublished(siteTree(known.documents));
      if (refusedWith) problems.clear("publishRefused");
      refusedWith = undefined;
    } catch (error) {
      if (!(error instanceof OperatorError))
        log.error({ err: error }, "A revision could not be served");
      // The instance that published has another file or other variables than this one.
      refusedWith = layers.file();
      problems.raise("publishRefused", {});
    }
  }

  async function look(): Promise<Published> {
    const isNew = (await readStamp(database.read)) !== known.stamp;
    if (isNew) known = await readPublished(database.read, known);
    if (isNew || (refusedWith && refusedWith !== layers.file())) serve();
    return known;
  }

  /** Looks take turns, so that a slow one cannot put an older site back. */
  function refresh(): Promise<Published> {
    return looks.run(look);
  }

  const loop = startWorkLoop(
    () => refresh().then(() => pollMs),
    // The last site stays in use, and a database that is down is reported elsewhere.
    (err) => log.debug({ err }, "What is published could not be read"),
  );
  return { refresh, stop: loop.stop };
}
