import type { ReactNode } from "react";
import { historyPath, previewPath, restorePath } from "~/dashboard/publishing/addresses";
import { publishingCopy } from "~/dashboard/publishing/copy";
import type { Proposal } from "~/dashboard/publishing/proposal";
import { ProposalView, useDocumentName } from "~/dashboard/publishing/proposal-view";
import { addressOf } from "~/dashboard/shell/address";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Empty, Title } from "~/dashboard/shell/parts/panel";
import type { ContentDocument } from "~/server/modules/content";

interface RestoreProps {
  title: string;
  document: ContentDocument;
  revision: number;
  /** Absent where restoring would change nothing. */
  proposal?: Proposal;
  isOutdated: boolean;
}

export function RestoreView({
  title,
  document,
  revision,
  proposal,
  isOutdated,
}: RestoreProps): ReactNode {
  const { history: copy, outdated } = useCopy(publishingCopy);
  const values = { document: document.id, revision: String(revision) };
  const back = { href: addressOf(historyPath, { document: document.id }), label: copy.title };
  return (
    <>
      <Title text={useDocumentName(document)} back={back}>
        {title}
      </Title>
      {isOutdated && (
        <Note tone="warning" role="alert">
          {outdated}
        </Note>
      )}
      {proposal && document.changes.length > 0 && <Note tone="plain">{copy.keepsDraft}</Note>}
      {proposal ? (
        <ProposalView
          proposal={proposal}
          heading={copy.changes}
          action={{
            to: restorePath,
            values: { ...values, over: String(document.revision) },
            label: copy.restore,
          }}
          previewHref={addressOf(previewPath, values)}
        />
      ) : (
        <Empty>{copy.same}</Empty>
      )}
    </>
  );
}
