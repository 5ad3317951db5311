import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import { FilterBar, useSourceName } from "~/dashboard/parts/filter-bar";
import { Badge, Note, type Tone } from "~/dashboard/parts/note";
import { Empty, Facts, Panel, Title } from "~/dashboard/parts/panel";
import { PersonLink } from "~/dashboard/parts/person-link";
import { Action, HiddenFields } from "~/dashboard/parts/post-form";
import { Select } from "~/dashboard/parts/select";
import { type Column, Paging, Table } from "~/dashboard/parts/table";
import type { LeadStatus, ListedLead } from "~/domain/reports/leads";
import type { Screens } from "~/domain/reports/screens";
import { fill } from "~/domain/text/copy";
import { Field } from "~/ui/field";

const tones: Record<LeadStatus, Tone> = {
  held: "warning",
  optIn: "plain",
  trial: "plain",
  customer: "good",
  waiting: "plain",
};

function Search(): ReactNode {
  const { copy, query } = useAdmin();
  const kept = [...query].filter(([key]) => !["q", "status", "start"].includes(key));
  return (
    <search>
      <form className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-3 md:grid-cols-[minmax(0,1fr)_14rem_auto]">
        <HiddenFields values={Object.fromEntries(kept)} />
        <div className="max-md:col-span-2">
          <Field
            type="search"
            name="q"
            label={copy.leads.searchLabel}
            defaultValue={query.get("q") ?? ""}
          />
        </div>
        <Select
          name="status"
          label={copy.leads.status}
          options={[["", copy.filter.any], ...Object.entries(copy.leads.statuses)]}
          defaultValue={query.get("status") ?? ""}
        />
        <button type="submit" className="button button-gold">
          {copy.leads.search}
        </button>
      </form>
    </search>
  );
}

function LeadTable({ leads }: { leads: ListedLead[] }): ReactNode {
  const { copy, format } = useAdmin();
  const sourceName = useSourceName();
  const status = ({ statuses, email }: ListedLead): ReactNode =>
    statuses.length > 0 && (
      <div className="flex flex-wrap items-center gap-1.5">
        {statuses.map((name) => (
          <Badge key={name} tone={tones[name]}>
            {copy.leads.statuses[name]}
          </Badge>
        ))}
        {statuses.includes("held") && (
          <Action to="/admin/leads/release" values={{ email }}>
            {copy.leads.release}
          </Action>
        )}
      </div>
    );
  const columns: Column<ListedLead>[] = [
    { heading: copy.leads.lead, cell: (lead) => <PersonLink {...lead} /> },
    { heading: copy.leads.signedUp, cell: (lead) => format.moment(lead.at) },
    { heading: copy.dimensions.page, cell: (lead) => lead.page },
    {
      heading: copy.dimensions.source,
      cell: ({ source, campaign }) => (
        <>
          {sourceName(source)}{" "}
          <span className="block text-xs text-muted wrap-anywhere">{campaign}</span>
        </>
      ),
    },
    { heading: copy.leads.status, cell: status, place: "line" },
  ];
  return <Table rows={leads} columns={columns} />;
}

export function LeadsScreen({
  leads,
  matches,
  held,
  older,
  retention,
  ...filtered
}: Screens["leads"]): ReactNode {
  const { copy, format, linkWith, query } = useAdmin();
  const text = copy.leads;
  const kept = (days: number | undefined): string =>
    days ? fill(text.keptDays, { days: format.number(days) }) : text.keptUntilErased;
  const exports = (["nl", "en"] as const).map((excel) => (
    <a
      key={excel}
      href={linkWith({ excel }, "/admin/leads/export")}
      className="button button-outline"
    >
      <Download className="size-4" />
      {text.csv[excel]}
    </a>
  ));
  const heldAction =
    query.get("status") === "held" ? (
      <Action to="/admin/leads/release" values={{ all: "yes" }}>
        {text.releaseAll}
      </Action>
    ) : (
      <a href="/admin/leads?status=held" className="link font-semibold">
        {copy.problems.look}
      </a>
    );
  return (
    <>
      <Title actions={exports}>{copy.titles.leads}</Title>
      {held > 0 && (
        <Note tone="warning" action={heldAction}>
          {fill(copy.problems.held, { count: format.number(held) })}
        </Note>
      )}
      <FilterBar {...filtered} hasAll />
      <Panel
        heading={
          matches === 1 ? text.onePerson : fill(text.people, { count: format.number(matches) })
        }
      >
        <Search />
        {leads.length > 0 ? (
          <LeadTable leads={leads} />
        ) : (
          <Empty>{query.size > 0 ? text.noMatch : text.empty}</Empty>
        )}
        <Paging next={older} />
      </Panel>
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
        <Panel heading={text.requestHeading} text={text.requestText}>
          <form
            action="/admin/leads/person"
            className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-3"
          >
            <Field name="email" inputMode="email" label={text.address} required />
            <button type="submit" className="button button-outline">
              {text.open}
            </button>
          </form>
        </Panel>
        <Panel heading={text.retentionHeading} text={text.retentionText}>
          <Facts
            facts={[
              [text.events, kept(retention.eventDays)],
              [copy.figures.leads, kept(retention.leadDays)],
            ]}
          />
        </Panel>
      </div>
    </>
  );
}
