import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import type { SpendSummary } from "~/domain/reports/reports";
import type { SpendProblem } from "~/domain/reports/spend";
import { fill } from "~/domain/text/copy";
import { Note } from "./note";
import { type Column, Table } from "./table";

export function ProblemNote({ cause, row, value }: SpendProblem): ReactNode {
  const { spend } = useAdmin().copy;
  return (
    <Note tone="bad" role="alert">
      {row !== undefined && <b>{fill(spend.row, { row })} </b>}
      {spend.causes[cause]} {value && fill(spend.found, { value: value.slice(0, 200) })}
    </Note>
  );
}

export function SpendTable<Row extends SpendSummary>({
  rows,
  last,
}: {
  rows: Row[];
  last: Column<Row>;
}): ReactNode {
  const { copy, format } = useAdmin();
  const columns: Column<Row>[] = [
    { heading: copy.dimensions.campaign, cell: (row) => <b>{row.campaign}</b> },
    { heading: copy.spend.platform, cell: (row) => copy.platforms[row.platform] },
    { heading: copy.filter.period, cell: (row) => format.days(row.from, row.to) },
    { heading: copy.campaigns.spend, cell: (row) => format.exactMoney(row.cents), isFigure: true },
    { ...last, place: "line", isFigure: true },
  ];
  return <Table rows={rows} columns={columns} />;
}
