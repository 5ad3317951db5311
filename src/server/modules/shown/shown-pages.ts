import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "~/domain/site/page";
import type { PageContext } from "~/domain/site/page-context";
import {
  describePage,
  revivePage,
  type ShownPage,
  type ShownRecorder,
} from "~/domain/site/shown-page";
import { errorCode } from "~/server/platform/database/error-code";
import type { Queries } from "~/server/platform/database/tables";
import { createQueue } from "~/server/platform/queue";
import type { Services } from "~/server/platform/services";
import { startWorkLoop } from "~/server/platform/work-loop";
import { keepWordings } from "./survey-wordings";

type Render<Result> = (context: PageContext) => Promise<Result>;

/** The record of what visitors were shown, which outlasts a publish and a restart. */
export interface ShownPages {
  /** Renders as `render` does, and keeps what the page says. */
  recording<Result>(render: Render<Result>): Render<Result>;
  /** The page as it was when a form got this id, on any instance. */
  find(id: unknown): Promise<Page | undefined>;
  stop(): Promise<void>;
}

const idLength = 16;

/** A page waits this long for its record to be on disk. Without a database it is still served. */
const waitForDiskMs = 250;
const restMs = 2000;

async function keepPage(transaction: Queries, id: string, page: ShownPage): Promise<void> {
  const shown_at = Date.now();
  await transaction
    .insertInto("shown_pages")
    .values({ id, path: page.path, description: JSON.stringify(page), shown_at })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ shown_at }))
    .execute();
}

export function startShownPages({
  database,
  site,
  log,
}: Pick<Services, "database" | "site" | "log">): ShownPages {
  const pages = new Map<string, ShownPage>();
  const noted = new Set<string>();
  const unsaved = new Set<(transaction: Queries) => Promise<void>>();
  const saves = createQueue();
  let isFailing = false;

  function noteOnce(key: string, write: (transaction: Queries) => Promise<void>): void {
    if (!noted.has(key)) unsaved.add(write);
    noted.add(key);
  }

  function notePage(page: ShownPage): string {
    const id = hash("sha256", JSON.stringify(page), "base64url").slice(0, idLength);
    pages.set(id, page);
    noteOnce(id, (transaction) => keepPage(transaction, id, page));
    return id;
  }

  const noteSurvey: ShownRecorder["survey"] = (options) =>
    noteOnce(JSON.stringify(options), (transaction) => keepWordings(transaction, [options]));

  /** Each is a write of its own, as another instance may be storing the same in another order. */
  async function saveEach(): Promise<void> {
    try {
      for (const write of unsaved) {
        await database.write(write);
        unsaved.delete(write);
      }
      isFailing = false;
    } catch (error) {
      if (!isFailing)
        log.error({ code: errorCode(error) }, "What the pages show could not be stored");
      isFailing = true;
    }
  }

  /** Saves take turns, so that wordings keep their order and a slow write holds one connection. */
  function save(): Promise<void> {
    return saves.run(saveEach);
  }

  // Answers from before this record began are in our own wording, or in that of the settings.
  noteSurvey(site().surveyTexts().standard);
  noteSurvey(site().surveyTexts().options);
  const retrying = startWorkLoop(
    () => save().then(() => restMs),
    () => {},
  );

  const recording: ShownPages["recording"] = (render) => async (context) => {
    const { page } = context;
    // A draft is shown to no visitor, so its form gets no id.
    if (context.site !== site()) return render(context);
    const recorder: ShownRecorder = {
      form: (optIn) => notePage(describePage(page, optIn)),
      survey: noteSurvey,
    };
    const response = await render({ ...context, recorder });
    // Only an own page can be removed while it still sends events.
    if (page.from && !page.form) notePage(describePage(page));
    if (unsaved.size > 0 && !isFailing) {
      await Promise.race([save(), sleep(waitForDiskMs, undefined, { ref: false })]);
    }
    return response;
  };

  async function find(id: unknown): Promise<Page | undefined> {
    if (typeof id !== "string" || !/^[\w-]+$/.test(id)) return undefined;
    const known = pages.get(id);
    if (known) return revivePage(known);
    const query = database.read
      .selectFrom("shown_pages")
      .select("description")
      .where("id", "=", id);
    const row = await query.executeTakeFirst();
    return row && revivePage(JSON.parse(row.description));
  }

  return { recording, find, stop: () => retrying.stop().then(save) };
}
