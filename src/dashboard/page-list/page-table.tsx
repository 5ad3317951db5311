import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge, type Tone } from "~/dashboard/shell/parts/note";
import { type Column, Table } from "~/dashboard/shell/parts/table";
import { testLinks } from "~/dashboard/shell/test-links";
import type { Figures } from "~/domain/reports/reports";
import { linkTo } from "./addresses";
import { pageListCopy } from "./copy";
import type { ListedPage, PageState } from "./listed-pages";
import { Sketch } from "./page-kind";

export type PageRow = ListedPage & Figures;

const tones: Record<PageState, Tone> = {
  published: "good",
  changed: "warning",
  new: "warning",
  removing: "bad",
  off: "plain",
};

export function StateBadge({ state }: { state: PageState }): ReactNode {
  return <Badge tone={tones[state]}>{useCopy(pageListCopy).states[state]}</Badge>;
}

function PageName({ path, page, state, headline, kind, test }: PageRow): ReactNode {
  const { kinds, underTest } = useCopy(pageListCopy);
  const { languages } = useDashboard().copy;
  const about = [kind && kinds[kind], page && languages[page.language]].filter(Boolean).join(" · ");
  return (
    <div className="flex items-center gap-3">
      <Sketch kind={kind} className="h-11" />
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-2">
          <a href={linkTo.editor(path)} className="py-0.5 font-semibold hover:underline">
            {path}
          </a>
          {state !== "published" && <StateBadge state={state} />}
          {test && (
            <a href={testLinks.results(test)} className="py-0.5">
              <Badge tone="good">{underTest}</Badge>
            </a>
          )}
        </div>
        <p className="line-clamp-1 text-xs text-muted">{headline ?? about}</p>
      </div>
    </div>
  );
}

export function PageTable({ rows, period }: { rows: PageRow[]; period: string }): ReactNode {
  const text = useCopy(pageListCopy);
  const { copy, format } = useDashboard();
  const action = (label: string, href: string, path: string): ReactNode => (
    <a
      href={href}
      aria-label={`${label} ${path}`}
      className="pill max-lg:grow max-lg:justify-center max-sm:px-1"
    >
      {label}
    </a>
  );
  const columns: Column<PageRow>[] = [
    { heading: copy.dimensions.page, cell: (row) => <PageName {...row} /> },
    {
      heading: copy.figures.visitors,
      isFigure: true,
      cell: ({ path, visitors }) =>
        visitors === 0 ? (
          0
        ) : (
          <a href={linkTo.figures(path, period)} className="link inline-block min-w-6 py-0.5">
            {format.number(visitors)}
          </a>
        ),
    },
    {
      heading: text.conversion,
      isFigure: true,
      cell: ({ page, leads, visitors }) =>
        // A lead is counted even where their visit was not, so a share can be unknown.
        page?.form && visitors > 0 && leads <= visitors ? (
          <>
            <b className="font-semibold">{format.percent(leads / visitors)}</b>
            <span className="text-muted">{` (${format.number(leads)})`}</span>
          </>
        ) : (
          <span className="text-muted">{leads > 0 ? `– (${format.number(leads)})` : "–"}</span>
        ),
    },
    { heading: copy.figures.sales, isFigure: true, cell: ({ sales }) => format.number(sales) },
    {
      heading: text.actions,
      place: "line",
      isFigure: true,
      cell: ({ path, state, test }) => (
        <div className="flex gap-1 sm:gap-1.5 lg:justify-end">
          {action(text.edit, linkTo.editor(path), path)}
          {action(text.copy, linkTo.copy(path), path)}
          {state !== "new" &&
            state !== "off" &&
            action(text.test, test ? testLinks.results(test) : testLinks.create(path), path)}
          {action(text.options, linkTo.options(path), path)}
        </div>
      ),
    },
  ];
  return (
    <div className="lg:[&_table]:table-fixed lg:[&_thead_th:first-child]:w-[32%] lg:[&_thead_th:last-child]:w-92">
      <Table rows={rows} columns={columns} />
    </div>
  );
}
