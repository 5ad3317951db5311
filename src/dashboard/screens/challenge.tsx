import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import { DrawPanel } from "~/dashboard/parts/draw-panel";
import { Empty, Panel, Stats, Title } from "~/dashboard/parts/panel";
import { PersonLink } from "~/dashboard/parts/person-link";
import { type Column, Paging, Table } from "~/dashboard/parts/table";
import type { Entrant } from "~/domain/reports/challenge";
import type { Screens } from "~/domain/reports/screens";
import { fill } from "~/domain/text/copy";

export function ChallengeScreen(data: Screens["challenge"]): ReactNode {
  const { copy, format } = useAdmin();
  const text = copy.challenge;
  const { round, rounds, totals, entrants, nextPage } = data;
  const columns: Column<Entrant>[] = [
    { heading: text.entrant, cell: (entrant) => <PersonLink id={entrant.personId} {...entrant} /> },
    { heading: copy.leads.signedUp, cell: ({ at }) => format.moment(at) },
    { heading: text.friends, cell: ({ friends }) => format.number(friends), isFigure: true },
    { heading: text.tickets, cell: ({ tickets }) => <b>{tickets}</b>, isFigure: true },
    {
      heading: text.referredBy,
      place: "line",
      cell: ({ referredBy }) =>
        referredBy && (
          <a
            href={`/admin/leads/person?id=${referredBy.personId}`}
            className="block min-h-6 text-muted wrap-anywhere hover:underline"
          >
            {fill(text.via[referredBy.via], { email: referredBy.email })}
          </a>
        ),
    },
  ];
  return (
    <>
      <Title text={text.text}>{copy.titles.challenge}</Title>
      <nav aria-label={text.rounds} className="flex flex-wrap gap-1.5">
        {rounds.map((month) => (
          <a
            key={month}
            href={`/admin/challenge?round=${month}`}
            aria-current={month === round || undefined}
            className="pill"
          >
            {format.month(month)}
          </a>
        ))}
      </nav>
      <DrawPanel {...data} />
      <Panel heading={text.entrants}>
        <Stats
          stats={[
            [text.entrants, format.number(totals.entrants)],
            [text.referrals, format.number(totals.referrals)],
            [text.tickets, format.number(totals.tickets)],
          ]}
        />
        {entrants.length > 0 ? (
          <Table rows={entrants} columns={columns} />
        ) : (
          <Empty>{text.empty}</Empty>
        )}
        <Paging next={nextPage} />
      </Panel>
    </>
  );
}
