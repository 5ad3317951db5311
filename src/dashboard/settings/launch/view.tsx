import type { ReactNode } from "react";
import { goLivePath, toPreviewPath } from "~/dashboard/settings/addresses";
import { useDraft } from "~/dashboard/settings/draft";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel } from "~/dashboard/shell/parts/panel";
import { isLocked } from "~/domain/content/layers";
import { fill } from "~/domain/text/copy";
import { launchCopy } from "./copy";
import { LaunchStatus } from "./status";
import { ChecklistStep } from "./step";
import { mayGoLive, stepsOf } from "./steps";

function GoLive(): ReactNode {
  const { goLive } = useCopy(launchCopy).finish;
  return (
    <a href={goLivePath} className="button button-primary justify-self-start">
      {goLive}
    </a>
  );
}

function Finish(): ReactNode {
  const text = useCopy(launchCopy).finish;
  const draft = useDraft();
  const { document, file, site, isLive } = draft;
  if (isLocked(document.locked, ["mode"])) {
    return (
      <Panel heading={text.heading}>
        <Note tone="warning">{fill(text.locked, { file, mode: site.settings.mode })}</Note>
      </Panel>
    );
  }
  if (isLive) {
    return (
      <Panel heading={text.heading} text={text.live}>
        <a href={toPreviewPath} className="button button-outline justify-self-start">
          {text.toPreview}
        </a>
      </Panel>
    );
  }
  return (
    <Panel heading={text.heading} text={mayGoLive(draft) ? text.ready : text.blocked}>
      {mayGoLive(draft) ? (
        <GoLive />
      ) : (
        <button type="button" disabled className="button button-primary justify-self-start">
          {text.goLive}
        </button>
      )}
    </Panel>
  );
}

export function ChecklistView(): ReactNode {
  const text = useCopy(launchCopy).finish;
  const draft = useDraft();
  const openSite = (
    <a href="/" className="button button-primary">
      {text.openSite}
    </a>
  );
  return (
    <>
      <LaunchStatus>{draft.isLive ? openSite : mayGoLive(draft) && <GoLive />}</LaunchStatus>
      <ol className="grid grid-cols-1 gap-3">
        {stepsOf(draft).map((step, at) => (
          <ChecklistStep key={step.id} number={at + 1} {...step} />
        ))}
      </ol>
      <Finish />
    </>
  );
}
