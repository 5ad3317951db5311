import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { type Column, Table } from "~/dashboard/shell/parts/table";
import type { SpendSummary } from "~/domain/reports/reports";
import type { SpendProblem } from "~/domain/reports/spend";
import { fill } from "~/domain/text/copy";
import { spendCopy } from "./copy";

export function ProblemNote({ cause, row, value }: SpendProblem): ReactNode {
  const text = useCopy(spendCopy);
  return (
    <Note tone="bad" role="alert">
      {row !== undefined && <b>{fill(text.row, { row })} </b>}
      {text.causes[cause]} {value && fill(text.found, { value: value.slice(0, 200) })}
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
  const text = useCopy(spendCopy);
  const { copy, format } = useDashboard();
  const columns: Column<Row>[] = [
    { heading: copy.dimensions.campaign, cell: (row) => <b>{row.campaign}</b> },
    { heading: text.platform, cell: (row) => text.platforms[row.platform] },
    { heading: copy.filter.period, cell: (row) => format.days(row.from, row.to) },
    { heading: text.cost, cell: (row) => format.exactMoney(row.cents), isFigure: true },
    { ...last, place: "line", isFigure: true },
  ];
  return <Table rows={rows} columns={columns} />;
}
