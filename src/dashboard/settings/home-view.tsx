import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Badge } from "~/dashboard/shell/parts/note";
import { Title } from "~/dashboard/shell/parts/panel";
import { checklistPath, sectionOf, sectionPath } from "./addresses";
import { type SectionId, settingsCopy } from "./copy";
import { useDraft } from "./draft";
import { DraftBar } from "./draft-bar";
import { launchCopy } from "./launch/copy";
import { LaunchStatus } from "./launch/status";
import { sectionIcons, sectionIds } from "./section-icons";

function SectionCard({ id }: { id: SectionId }): ReactNode {
  const text = useCopy(settingsCopy);
  const { document, mistakes } = useDraft();
  const Icon = sectionIcons[id];
  const isWrong = mistakes.some(({ key }) => sectionOf(key) === id);
  const isChanged = document.changes.some(({ key }) => sectionOf(key) === id);
  return (
    <a href={sectionPath(id)} className="card flex items-start gap-4 p-4 hover:border-field md:p-5">
      <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-light text-emphasis">
        <Icon className="size-5" strokeWidth={1.75} />
      </span>
      <span className="min-w-0">
        <span className="flex flex-wrap items-center gap-x-2">
          <b>{text.sections[id].title}</b>
          {isWrong && <Badge tone="bad">{text.wrong}</Badge>}
          {isChanged && !isWrong && <Badge tone="plain">{text.changed}</Badge>}
        </span>
        <span className="block text-sm text-muted">{text.sections[id].text}</span>
      </span>
    </a>
  );
}

export function HomeView(): ReactNode {
  const text = useCopy(settingsCopy);
  const { open } = useCopy(launchCopy);
  return (
    <div className="flex flex-col gap-5">
      <Title text={text.text}>{text.title}</Title>
      <LaunchStatus>
        <a href={checklistPath} className={"button button-primary"}>
          {open}
        </a>
      </LaunchStatus>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {sectionIds.map((id) => (
          <SectionCard key={id} id={id} />
        ))}
      </div>
      <DraftBar isQuiet />
    </div>
  );
}
