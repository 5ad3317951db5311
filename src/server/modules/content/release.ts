import type { DocumentId } from "~/domain/content/documents";
import { placeOf } from "~/domain/content/page-documents";
import { isSameValue } from "~/domain/content/trees";
import { missingPictures } from "~/server/modules/pictures";
import { checkSettings, type LayeredSite } from "~/server/modules/settings";
import type { Services } from "~/server/platform/services";
import { checkDraft, type Draft } from "./check-draft";
import type { PublishResult, Review } from "./content";
import type { PublishedFollower } from "./follow-published";
import type { Published } from "./published";
import { readDocument, type StoredDocument } from "./stored-documents";
import { type NewRevision, writeRevision } from "./write-revision";

export interface ContentSources extends Pick<Services, "database" | "environment"> {
  layers: LayeredSite;
  published: PublishedFollower;
}

export function reviewDraft(
  draft: Draft,
  published: Published,
  { layers, environment }: ContentSources,
): Review {
  const { site, mistakes } = checkDraft(draft, published, layers);
  const after = checkSettings(site, environment);
  // A destination that cannot be sent to stops a start in either mode.
  const blockers = after.blockers.filter(
    ({ topic }) => site.settings.mode === "live" || topic === "destinations",
  );
  const known = checkSettings(layers.current(), environment).warnings.map(({ message }) => message);
  const warnings = after.warnings.filter(({ message }) => !known.includes(message));
  return { site, mistakes, blockers, warnings };
}

/**
 * Publishes the revision that `choose` makes of the document. The checks run outside the
 * transaction, where they would hold up leads, and so run again if another publish came between.
 */
export async function release(
  sources: ContentSources,
  id: DocumentId,
  choose: (stored: StoredDocument) => NewRevision | undefined,
): Promise<PublishResult> {
  const { database, published } = sources;
  for (;;) {
    const before = await published.refresh();
    const stored = await readDocument(database.read, id);
    const revision = choose(stored);
    if (!revision) return { status: "outdated" };
    if (isSameValue(revision.body, stored.published)) {
      return { status: "published", revision: stored.revision };
    }
    const { mistakes, blockers } = reviewDraft({ id, body: revision.body }, before, sources);
    mistakes.push(
      ...(await missingPictures(database.read, revision.body ?? {}, placeOf(id, revision.body))),
    );
    if (mistakes.length + blockers.length > 0) return { status: "refused", mistakes, blockers };
    if (await writeRevision(database, stored, revision, before.stamp)) {
      await published.refresh();
      return { status: "published", revision: stored.revision + 1 };
    }
  }
}
