import type { ReactNode } from "react";
import { useDashboard } from "~/dashboard/shell/context";
import type { ForeignRevenue } from "~/domain/reports/reports";
import { fill } from "~/domain/text/copy";
import { Note } from "./note";

export function ForeignNote({ foreign }: { foreign: ForeignRevenue[] }): ReactNode {
  const { copy, format } = useDashboard();
  const amounts = foreign.map(({ cents, currency }) => format.money(cents, currency)).join("; ");
  return amounts && <Note tone="plain">{fill(copy.foreignRevenue, { amounts })}</Note>;
}
