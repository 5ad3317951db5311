import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { type Overview, sumFigures } from "~/domain/reports/reports";
import { fill } from "~/domain/text/copy";
import { overviewCopy } from "./copy";

/** What the revenue above holds besides the operator's own money. */
export function VatLine({ days, revenueWithoutVat }: Overview): ReactNode {
  const text = useCopy(overviewCopy);
  const { format } = useDashboard();
  if (sumFigures(days).revenue === 0) return null;
  return (
    <p className="text-xs text-muted">
      {fill(text.withoutVat, { amount: format.money(revenueWithoutVat) })}
    </p>
  );
}

/** Test payments and other business, which are in no figure. */
export function SetApartNote({ setApart }: Overview): ReactNode {
  const text = useCopy(overviewCopy).setApart;
  const { format } = useDashboard();
  const lines = (["test", "other"] as const).flatMap((scope) => {
    const rows = setApart.filter((row) => row.scope === scope);
    if (rows.length === 0) return [];
    const count = format.number(rows.reduce((sum, row) => sum + row.count, 0));
    const amounts = rows.map(({ cents, currency }) => format.money(cents, currency)).join("; ");
    return fill(text[scope], { count, amounts });
  });
  if (lines.length === 0) return null;
  return (
    <Note tone="plain">
      <div className="grid gap-1">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Note>
  );
}
