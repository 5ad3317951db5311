import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel, Stats } from "~/dashboard/shell/parts/panel";
import { fill } from "~/domain/text/copy";
import { setupCopy } from "./copy";
import type { Outlook } from "./outlook";

/** From this rise on, the operator is told to test something bolder than a wording. */
const boldLift = 0.4;

export function OutlookPanel({ goal, period, visitors, rate, lift }: Outlook): ReactNode {
  const copy = useCopy(setupCopy).outlook;
  const { format } = useDashboard();
  if (visitors === 0) return <Panel heading={copy.heading} text={copy.noVisitors} />;
  const found = lift && [
    fill(copy.found, { lift: format.percent(lift) }),
    goal !== "revenue" &&
      fill(copy.fromTo, { from: format.percent(rate), to: format.percent(rate * (1 + lift)) }),
    lift >= boldLift ? copy.bold : copy.smaller,
  ];
  const stats: [string, string][] = [
    [copy.visitors, format.number(visitors)],
    [copy.rate[goal], format.percent(rate)],
  ];
  return (
    <Panel heading={copy.heading}>
      <Stats stats={lift ? [...stats, [copy.lift, `+${format.percent(lift)}`]] : stats} />
      {found ? (
        <p className="text-sm">{found.filter(Boolean).join(" ")}</p>
      ) : (
        <Note tone="warning">{rate > 0 ? copy.tooFew : copy.noConversions}</Note>
      )}
      <p className="text-xs text-muted">
        {fill(copy.basis, { days: format.days(period.from, period.to) })}
        {goal !== "lead" && ` ${copy.entryPage}`}
      </p>
    </Panel>
  );
}
