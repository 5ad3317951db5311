import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import { FilterBar } from "~/dashboard/parts/filter-bar";
import { ForeignNote } from "~/dashboard/parts/foreign-note";
import { Badge, Note } from "~/dashboard/parts/note";
import { Empty, Panel, Title } from "~/dashboard/parts/panel";
import { type Column, Table } from "~/dashboard/parts/table";
import type { CampaignRow, Campaigns } from "~/domain/reports/reports";
import type { Screens } from "~/domain/reports/screens";
import { fill } from "~/domain/text/copy";

type Figured = Campaigns["total"];

const maxRows = 100;
const unknown = "–";

function useFigureColumns(): Column<Figured>[] {
  const { copy, format } = useAdmin();
  const columns: [string, (row: Figured) => ReactNode][] = [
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
    [copy.campaigns.spend, ({ spend }) => (spend === null ? unknown : format.exactMoney(spend))],
    [
      copy.campaigns.perLead,
      ({ spend, leads }) =>
        spend !== null && leads > 0 ? format.exactMoney(spend / leads) : unknown,
    ],
    [
      copy.campaigns.returnOnSpend,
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
    place: heading === copy.campaigns.returnOnSpend ? "corner" : undefined,
  }));
}

function CampaignTable({
  rows,
  level,
}: {
  rows: CampaignRow[];
  level: "campaign" | "ad";
}): ReactNode {
  const { copy, linkWith } = useAdmin();
  const figures = useFigureColumns();
  const name = (row: CampaignRow): ReactNode =>
    row[level] === "" ? (
      <span className="text-muted">{copy.campaigns.untagged}</span>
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
        rows={rows.slice(0, maxRows)}
        columns={[{ heading: copy.dimensions[level], cell: name }, ...figures]}
      />
      {rows.length > maxRows && (
        <Note tone="plain">{fill(copy.campaigns.cut, { count: maxRows })}</Note>
      )}
    </>
  );
}

export function CampaignsScreen(data: Screens["campaigns"]): ReactNode {
  const { copy, format } = useAdmin();
  const { total, campaigns, ads, dividesSpend } = data;
  const figures = useFigureColumns().slice(3, 6);
  const makeLink = (
    <a href="/admin/campaigns/link" className="button button-outline">
      {copy.titles.link}
    </a>
  );
  return (
    <>
      <Title
        text={copy.campaigns.text}
        actions={
          <>
            {makeLink}
            <a href="/admin/campaigns/spend" className="button button-gold">
              {copy.campaigns.addSpend}
            </a>
          </>
        }
      >
        {copy.titles.campaigns}
      </Title>
      <FilterBar {...data} />
      <dl className="card grid grid-cols-2 gap-px overflow-hidden bg-line md:grid-cols-4">
        {[
          ...figures.map(({ heading, cell }) => [heading, cell(total)] as const),
          [
            copy.campaigns.returnOnSpend,
            total.spend ? format.times(total.revenue / total.spend) : unknown,
          ] as const,
        ].map(([label, value]) => (
          <div
            key={label}
            className="flex flex-col justify-between bg-white px-4 py-3 md:px-6 md:py-5"
          >
            <dt className="eyebrow">{label}</dt>
            <dd className="serif text-2xl leading-tight lg:text-4xl">{value}</dd>
          </div>
        ))}
      </dl>
      {!dividesSpend && <Note tone="plain">{copy.campaigns.undivided}</Note>}
      {dividesSpend && total.spend === null && <Note tone="plain">{copy.campaigns.noSpend}</Note>}
      <ForeignNote foreign={data.foreign} />
      <Panel heading={copy.campaigns.perCampaign}>
        {campaigns.length > 0 ? (
          <CampaignTable rows={campaigns} level="campaign" />
        ) : (
          <Empty action={makeLink}>{copy.campaigns.empty}</Empty>
        )}
      </Panel>
      {campaigns.length > 0 && (
        <Panel heading={copy.campaigns.perAd}>
          {ads.length > 0 ? (
            <CampaignTable rows={ads} level="ad" />
          ) : (
            <Empty>{copy.campaigns.noAds}</Empty>
          )}
        </Panel>
      )}
    </>
  );
}
