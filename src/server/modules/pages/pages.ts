import type { PixelIds } from "~/domain/ads/ad-platforms";
import { nextDeadline } from "~/domain/catalogue/offers";
import type { Settings } from "~/domain/settings/schema";
import type { MonthlyCounts, PageContext } from "~/domain/site/page-context";
import { activeRows } from "~/domain/site/page-switches";
import type { PageRow } from "~/domain/site/routes";
import type { Site } from "~/domain/site/site";
import {
  type PreparedReply,
  prepareReply,
  type Reply,
} from "~/server/platform/http/prepared-reply";
import type { RenderPage } from "./render-page";

export interface Pages {
  /** The public address, without a trailing slash. */
  origin(): string;
  /** The page at exactly this path, unless it is switched off. */
  find(path: string): PageRow | undefined;
  /** The page as everyone sees it, rendered and compressed once. */
  cached(row: PageRow): Promise<PreparedReply>;
  /** The same, if that has happened. */
  ready(row: PageRow): PreparedReply | undefined;
  /** The page as one visitor sees it, such as the answer to their post. */
  personal(row: PageRow, extras: Partial<PageContext>): Promise<Reply>;
}

interface PageSources {
  render: RenderPage;
  site: () => Site;
  counts: () => MonthlyCounts;
  pixelIds: PixelIds;
  listeningOn: string;
}

/** The pages as they stand under one set of settings and counts, until the next deadline. */
interface Edition {
  settings: Settings;
  counts: MonthlyCounts;
  until: number;
  rows: Map<string, PageRow>;
  replies: Map<string, Promise<PreparedReply>>;
  ready: Map<PageRow, PreparedReply>;
}

function newEdition(settings: Settings, counts: MonthlyCounts): Edition {
  return {
    settings,
    counts,
    until: nextDeadline(settings, Date.now()),
    rows: new Map(activeRows(settings).map((row) => [row.path, row])),
    replies: new Map(),
    ready: new Map(),
  };
}

export function createPages({ render, site, counts, pixelIds, listeningOn }: PageSources): Pages {
  const settings = (): Settings => site().settings;
  let edition = newEdition(settings(), counts());

  function current(): Edition {
    if (
      edition.settings !== settings() ||
      edition.counts !== counts() ||
      Date.now() >= edition.until
    ) {
      edition = newEdition(settings(), counts());
    }
    return edition;
  }

  const origin = (): string => settings().publicUrl ?? listeningOn;

  function renderNow(row: PageRow, extras?: Partial<PageContext>): Promise<Reply> {
    const { counts } = current();
    return render({
      page: row,
      site: site(),
      counts,
      pixelIds,
      origin: origin(),
      now: Date.now(),
      ...extras,
    });
  }

  function cached(row: PageRow): Promise<PreparedReply> {
    const { replies, ready } = current();
    const key = row.language + row.path;
    const known = replies.get(key);
    if (known) return known;

    const reply = renderNow(row).then(prepareReply);
    const forget = (): boolean => replies.delete(key);
    replies.set(key, reply);
    reply.then((made) => (made.status >= 500 ? forget() : ready.set(row, made)), forget);
    return reply;
  }

  return {
    origin,
    find: (path) => current().rows.get(path),
    ready: (row) => current().ready.get(row),
    cached,
    personal: renderNow,
  };
}
