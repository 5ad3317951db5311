import type { Page } from "~/domain/site/page";
import { revivePage } from "~/domain/site/shown-page";
import type { Site } from "~/domain/site/site";
import type { Queries } from "~/server/platform/database/tables";

async function formerPage(db: Queries, path: string): Promise<Page | undefined> {
  const last = await db
    .selectFrom("shown_pages")
    .select("description")
    .where("path", "=", path)
    .orderBy("shown_at", "desc")
    .limit(1)
    .executeTakeFirst();
  return last && revivePage(JSON.parse(last.description));
}

/** The site, which also finds those of these paths whose page has been removed. */
export async function withFormerPages(
  db: Queries,
  site: Site,
  paths: readonly string[],
): Promise<Site> {
  const former = new Map<string, Page | undefined>();
  for (const path of new Set(paths)) {
    // The pattern also keeps out a NUL, which PostgreSQL refuses.
    if (site.findAny(path) || !/^\/(?!go\/)[^\s\p{C}]{1,200}$/u.test(path)) continue;
    former.set(path, await formerPage(db, path));
  }
  return { ...site, findAny: (path) => site.findAny(path) ?? former.get(path) };
}
