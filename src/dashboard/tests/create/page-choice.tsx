import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge, Note } from "~/dashboard/shell/parts/note";
import { Panel, Title } from "~/dashboard/shell/parts/panel";
import { testLinks, testPaths } from "~/dashboard/shell/test-links";
import { testsCopy } from "~/dashboard/tests/copy";
import { fill } from "~/domain/text/copy";
import { createCopy } from "./copy";

interface PageChoiceProps {
  pages: { path: string; headline?: string; visitors: number; isUnderTest: boolean }[];
  /** The address that was asked for, where visitors get no page. */
  missing?: string;
}

export function PageChoice({ pages, missing }: PageChoiceProps): ReactNode {
  const { title, newTest } = useCopy(testsCopy);
  const copy = useCopy(createCopy);
  const { format } = useDashboard();
  return (
    <>
      <Title back={{ href: testPaths.list, label: title }}>{newTest}</Title>
      {missing && (
        <Note tone="warning" role="alert">
          {fill(copy.notLive, { path: missing })}
        </Note>
      )}
      <Panel heading={copy.choose} text={copy.chooseText}>
        <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {pages.map(({ path, headline, visitors, isUnderTest }) => (
            <li key={path}>
              <a
                href={testLinks.create(path)}
                className="flex h-full items-center gap-3 rounded-xl border p-3 hover:border-field hover:bg-light"
              >
                <span className="min-w-0 grow text-xs text-muted wrap-anywhere">
                  <b className="block text-sm font-semibold text-strong">{path}</b>
                  {headline && <span className="line-clamp-1">{headline}</span>}
                  {fill(copy.visitors, { count: format.number(visitors) })}
                </span>
                {isUnderTest && <Badge tone="plain">{copy.underTest}</Badge>}
                <ChevronRight className="size-4 shrink-0 text-muted" />
              </a>
            </li>
          ))}
        </ul>
      </Panel>
    </>
  );
}
