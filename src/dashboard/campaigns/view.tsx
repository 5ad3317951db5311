import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import type { FilterState } from "~/dashboard/shell/filter-state";
import { FilterBar } from "~/dashboard/shell/parts/filter-bar";
import { ForeignNote } from "~/dashboard/shell/parts/foreign-note";
import { Badge, Note } from "~/dashboard/shell/parts/note";
import { Empty, Panel, Title } from "~/dashboard/shell/parts/panel";
import { type Column, Table } from "~/dashboard/shell/parts/table";
import type { CampaignRow, Campaigns, Totals } from "~/domain/reports/reports";
import { fill } from "~/domain/text/copy";
import { campaignsCopy } from "./copy";

const unknown = "–";

function useFigureColumns(): Column<Totals>[] {
  const text = useCopy(campaignsCopy);
  const { copy, format } = useDashboard();
  const columns: [string, (row: Totals) => ReactNode][] = [
    [copy.figures.visitors, (row) => format.number(row.visitors)],
    [copy.figures.leads, (row) => format.number(row.leads)],
    [
      copy.figures.sales,
      (row) => (
        <>
          {format.number(row.sales)}{" "}
          {row.trials > 0 && (
            <span className="block text-xs text-muted">{`${copy.figures.trials}: ${format.number(row.trials)}`}</span>
          )}
        </>
      ),
    ],
    [copy.figures.revenue, (row) => format.money(row.revenue)],
    [text.spend, ({ spend }) => (spend === null ? unknown : format.exactMoney(spend))],
    [
      text.perLead,
      ({ spend, leads }) =>
        spend !== null && leads > 0 ? format.exactMoney(spend / leads) : unknown,
    ],
    [
      text.returnOnSpend,
      ({ spend, revenue }) =>
        spend ? (
          <Badge tone={revenue >= spend ? "good" : "bad"}>{format.times(revenue / spend)}</Badge>
        ) : (
          unknown
        ),
    ],
  ];
  return columns.map(([heading, cell]) => ({
    heading,
    cell,
    isFigure: true,
    place: heading === text.returnOnSpend ? "corner" : undefined,
  }));
}

function CampaignTable({
  rows,
  other,
  level,
}: {
  rows: CampaignRow[];
  other?: Totals;
  level: "campaign" | "ad";
}): ReactNode {
  const text = useCopy(campaignsCopy);
  const { copy, linkWith } = useDashboard();
  const figures = useFigureColumns();
  const name = (row: CampaignRow | Totals): ReactNode =>
    !("campaign" in row) || row[level] === "" ? (
      <span className="text-muted">{row === other ? text.other[level] : text.untagged}</span>
    ) : (
      <a
        href={linkWith({ campaign: row.campaign || null, ad: row.ad || null })}
        className="block min-h-6 hover:underline max-lg:mr-16"
      >
        <b>{row[level]}</b>{" "}
        {level === "ad" && <span className="block text-xs text-muted">{row.campaign}</span>}
      </a>
    );
  return (
    <>
      <Table
        rows={other ? [...rows, other] : rows}
        columns={[{ heading: copy.dimensions[level], cell: name }, ...figures]}
      />
      {other && <Note tone="plain">{fill(text.cut, { count: rows.length })}</Note>}
    </>
  );
}

export function CampaignsView(data: FilterState & Campaigns): ReactNode {
  const text = useCopy(campaignsCopy);
  const { copy, format } = useDashboard();
  const { total, campaigns, ads, dividesSpend } = data;
  const figures = useFigureColumns().slice(3, 6);
  const makeLink = (
    <a href="/admin/campaigns/link" className="button button-outline">
      {text.makeLink}
    </a>
  );
  return (
    <>
      <Title
        text={text.text}
        actions={
          <>
            {makeLink}
            <a href="/admin/campaigns/spend" className="button button-primary">
              {text.addSpend}
            </a>
          </>
        }
      >
        {text.title}
      </Title>
      <FilterBar {...data} />
      <dl className="card grid grid-cols-2 gap-px overflow-hidden bg-line md:grid-cols-4">
        {[
          ...figures.map(({ heading, cell }) => [heading, cell(total)] as const),
          [
            text.returnOnSpend,
            total.spend ? format.times(total.revenue / total.spend) : unknown,
          ] as const,
        ].map(([label, value]) => (
          <div
            key={label}
            className="flex flex-col justify-between bg-surface px-4 py-3 md:px-6 md:py-5"
          >
            <dt className="eyebrow">{label}</dt>
            <dd className="serif text-2xl leading-tight lg:text-4xl">{value}</dd>
          </div>
        ))}
      </dl>
      {!dividesSpend && <Note tone="plain">{text.undivided}</Note>}
      {dividesSpend && total.spend === null && <Note tone="plain">{text.noSpend}</Note>}
      <ForeignNote foreign={data.foreign} />
      <Panel heading={text.perCampaign}>
        {campaigns.length > 0 ? (
          <CampaignTable rows={campaigns} other={data.otherCampaigns} level="campaign" />
        ) : (
          <Empty action={makeLink}>{text.empty}</Empty>
        )}
      </Panel>
      {campaigns.length > 0 && (
        <Panel heading={text.perAd}>
          {ads.length > 0 ? (
            <CampaignTable rows={ads} other={data.otherAds} level="ad" />
          ) : (
            <Empty>{copy.noAds}</Empty>
          )}
        </Panel>
      )}
    </>
  );
}
