import type { ReactNode } from "react";
import { useDashboard } from "~/dashboard/shell/context";
import type { Formats } from "~/dashboard/shell/formats";
import type { Appraisal, Return } from "~/domain/cohorts/appraisal";

export const unknown = "–";

export function costPer(count: number, onSpend: Return | null, format: Formats): string {
  return onSpend && count > 0 ? format.exactMoney(onSpend.spend / count) : unknown;
}

export function ReturnOnSpend({ paid, onSpend }: Appraisal): ReactNode {
  const { format } = useDashboard();
  if (!onSpend) return unknown;
  return (
    <span className={paid >= onSpend.spend ? "text-gain" : "text-danger"}>
      {format.times(paid / onSpend.spend)}
    </span>
  );
}
