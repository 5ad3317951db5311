import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import { BarList, type BarRow } from "~/dashboard/parts/bar-list";
import { FilterBar, useSourceName } from "~/dashboard/parts/filter-bar";
import { ForeignNote } from "~/dashboard/parts/foreign-note";
import { Empty, Panel, Title } from "~/dashboard/parts/panel";
import { Problems } from "~/dashboard/parts/problems";
import { Trend } from "~/dashboard/parts/trend";
import { dimensions, type Selection } from "~/domain/reports/filter";
import type { Figures } from "~/domain/reports/reports";
import type { Screens } from "~/domain/reports/screens";
import { fill } from "~/domain/text/copy";

function FirstSteps({ filter }: Selection): ReactNode {
  const { overview: copy } = useAdmin().copy;
  if (dimensions.some((key) => filter[key])) {
    return (
      <Panel heading={copy.emptyHeading}>
        <a href="/admin" className="button button-outline justify-self-start">
          {copy.clear}
        </a>
      </Panel>
    );
  }
  return (
    <Panel heading={copy.emptyHeading} text={copy.emptyText}>
      <div className="flex flex-wrap gap-2">
        <a href="/admin/campaigns/link" className="button button-gold">
          {copy.makeLink}
        </a>
        <a href="/admin/deliveries" className="button button-outline">
          {copy.sendTest}
        </a>
      </div>
    </Panel>
  );
}

export function OverviewScreen(overview: Screens["overview"]): ReactNode {
  const { copy, format, linkWith } = useAdmin();
  const sourceName = useSourceName();
  const { sources, pages, ads, bots } = overview;
  const { figures, dimensions: names } = copy;
  const rowOf = (row: Figures, name: string, filter: Record<string, string | null>): BarRow => ({
    name,
    href: linkWith(filter),
    size: row.visitors,
    cells: [format.number(row.visitors), format.number(row.leads), format.money(row.revenue)],
  });
  const ranking = (name: string, rows: BarRow[], empty: string): ReactNode =>
    rows.length === 0 ? (
      <Empty>{empty}</Empty>
    ) : (
      <BarList headings={[name, figures.visitors, figures.leads, figures.revenue]} rows={rows} />
    );
  return (
    <>
      <Title>{copy.titles.overview}</Title>
      <Problems {...overview} />
      <FilterBar {...overview} />
      {sources.length === 0 && <FirstSteps {...overview.selection} />}
      <Trend {...overview} />
      <ForeignNote foreign={overview.foreign} />
      {sources.length > 0 && (
        <>
          <Panel
            heading={copy.overview.bestAds}
            aside={
              <a
                href={linkWith({ metric: null }, "/admin/campaigns")}
                className="link py-1 text-sm"
              >
                {copy.overview.allCampaigns}
              </a>
            }
          >
            {ranking(
              names.ad,
              ads.map((row) => ({
                ...rowOf(row, [row.campaign, row.ad].filter(Boolean).join(" › "), {
                  campaign: row.campaign || null,
                  ad: row.ad || null,
                }),
                size: row.revenue,
              })),
              copy.campaigns.noAds,
            )}
          </Panel>
          <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
            <Panel heading={copy.overview.sources}>
              {ranking(
                names.source,
                sources
                  .toSorted((one, other) => other.visitors - one.visitors)
                  .map((row) => rowOf(row, sourceName(row.source), { source: row.source })),
                copy.nothing,
              )}
            </Panel>
            <Panel heading={copy.overview.pages}>
              {ranking(
                names.page,
                pages.map((row) => rowOf(row, row.page, { page: row.page })),
                copy.nothing,
              )}
            </Panel>
          </div>
        </>
      )}
      <p className="text-xs text-muted">
        {copy.overview.method}{" "}
        {bots > 0 && fill(copy.overview.bots, { count: format.number(bots) })}
      </p>
    </>
  );
}
