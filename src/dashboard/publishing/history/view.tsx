import type { ReactNode } from "react";
import { editorOf, historyPath, publishPath, restorePath } from "~/dashboard/publishing/addresses";
import { publishingCopy } from "~/dashboard/publishing/copy";
import { useDocumentName } from "~/dashboard/publishing/proposal-view";
import { addressOf } from "~/dashboard/shell/address";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge, Note } from "~/dashboard/shell/parts/note";
import { Empty, Panel, Title } from "~/dashboard/shell/parts/panel";
import { fill } from "~/domain/text/copy";
import type { ContentDocument } from "~/server/modules/content";

export interface HistoryEntry {
  /** 0 stands for the document before its first revision. */
  number: number;
  summary: string;
  createdAt?: number;
}

function Entry({ document, entry }: { document: ContentDocument; entry: HistoryEntry }): ReactNode {
  const copy = useCopy(publishingCopy).history;
  const { format } = useDashboard();
  const { number, summary, createdAt } = entry;
  const name = number > 0 ? fill(copy.version, { number }) : copy.original;
  const isCurrent = number === document.revision;
  return (
    <li className="group relative flex flex-wrap items-start justify-between gap-x-6 gap-y-2 pb-6 pl-7 text-sm last:pb-0">
      <span className="absolute top-2 -bottom-2 left-[0.3125rem] border-l group-last:hidden" />
      <span
        className={`absolute top-1 left-0 size-3 rounded-full border-2 ${isCurrent ? "border-dark bg-dark" : "border-field bg-surface"}`}
      />
      <div className="min-w-0 grow basis-64">
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <b className="font-semibold">{name}</b>
          {createdAt && <span className="text-muted">{format.moment(createdAt)}</span>}
          {isCurrent && <Badge tone="plain">{copy.current}</Badge>}
        </p>
        <p className="mt-0.5 text-muted wrap-anywhere">{summary}</p>
      </div>
      {!isCurrent && (
        <a
          href={addressOf(restorePath, { document: document.id, revision: number })}
          className="button button-outline"
        >
          {copy.view}
          <span className="sr-only">: {name}</span>
        </a>
      )}
    </li>
  );
}

interface HistoryProps {
  document: ContentDocument;
  entries: HistoryEntry[];
}

export function HistoryView({ document, entries }: HistoryProps): ReactNode {
  const { history: copy, back, toPages } = useCopy(publishingCopy);
  const query = { document: document.id };
  const href = editorOf(document);
  const last = entries.at(-1)?.number ?? 0;
  return (
    <>
      <Title
        text={useDocumentName(document)}
        back={{ href, label: href === "/admin/pages" ? toPages : back }}
      >
        {copy.title}
      </Title>
      {document.changes.length > 0 && (
        <Note
          tone="plain"
          action={
            <a
              href={addressOf(publishPath, query)}
              className="font-semibold underline underline-offset-2"
            >
              {copy.toDraft}
            </a>
          }
        >
          {copy.waiting}
        </Note>
      )}
      {document.revision === 0 ? (
        <Empty>{copy.none}</Empty>
      ) : (
        <Panel heading={copy.versions} text={copy.text}>
          <ol>
            {entries.map((entry) => (
              <Entry key={entry.number} document={document} entry={entry} />
            ))}
          </ol>
          {last > 1 && (
            <a
              href={addressOf(historyPath, { ...query, start: last - 1 })}
              className="button button-outline justify-self-start"
            >
              {copy.older}
            </a>
          )}
        </Panel>
      )}
    </>
  );
}
