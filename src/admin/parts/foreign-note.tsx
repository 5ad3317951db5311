import type { ReactNode } from "react";
import { useAdmin } from "~/admin/admin-context";
import type { ForeignRevenue } from "~/domain/admin/reports";
import { fill } from "~/domain/copy";
import { Note } from "./note";

export function ForeignNote({ foreign }: { foreign: ForeignRevenue[] }): ReactNode {
  const { copy, format } = useAdmin();
  const amounts = foreign.map(({ cents, currency }) => format.money(cents, currency)).join("; ");
  return amounts && <Note tone="plain">{fill(copy.overview.foreign, { amounts })}</Note>;
}
