import type { ReactNode } from "react";
import { fieldAddress, goLivePath, toPreviewPath } from "~/dashboard/settings/addresses";
import { useDraft } from "~/dashboard/settings/draft";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel } from "~/dashboard/shell/parts/panel";
import { isLocked } from "~/domain/content/layers";
import { fill } from "~/domain/text/copy";
import { launchCopy } from "./copy";
import { LaunchStatus } from "./status";
import { ChecklistStep } from "./step";
import { mayGoLive, nextField, stepsOf } from "./steps";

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

function NextAction(): ReactNode {
  const text = useCopy(launchCopy).finish;
  const draft = useDraft();
  const field = nextField(draft);
  if (mayGoLive(draft)) return <GoLive />;
  if (!field && !draft.isLive) return null;
  return (
    <a href={field ? fieldAddress(field, "launch") : "/"} className="button button-primary">
      {field ? text.next : text.openSite}
    </a>
  );
}

export function ChecklistView(): ReactNode {
  const draft = useDraft();
  return (
    <>
      <LaunchStatus>
        <NextAction />
      </LaunchStatus>
      <ol className="grid grid-cols-1 gap-3">
        {stepsOf(draft).map((step, at) => (
          <ChecklistStep key={step.id} number={at + 1} {...step} />
        ))}
      </ol>
      <Finish />
    </>
  );
}
