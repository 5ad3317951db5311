import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Empty, Panel } from "~/dashboard/shell/parts/panel";
import { reportedMonths, type StartingMonth } from "~/domain/subscriptions/figures";
import { fill } from "~/domain/text/copy";
import { subscribersCopy } from "./copy";
import { useFormats } from "./formats";

const later = Array.from({ length: reportedMonths - 1 }, (_, index) => index + 1);

/** From the highest percentage down. Each shade has a text colour that can be read on it. */
const shades: [least: number, classes: string][] = [
  [90, "bg-dark-raised text-surface"],
  [75, "bg-drawing text-surface"],
  [60, "bg-drawing/82 text-surface"],
  [45, "bg-drawing/50"],
  [30, "bg-drawing/32"],
  [15, "bg-drawing/18"],
  [0, "bg-drawing/8"],
];
const unfinished = "border border-dashed border-field text-muted";

function Row({ month, size, remaining }: StartingMonth): ReactNode {
  const text = useCopy(subscribersCopy);
  const { format } = useDashboard();
  const { shortMonth } = useFormats();
  return (
    <tr>
      <th scope="row" className="text-left font-normal">
        <span className="md:hidden">{shortMonth(month)}</span>
        <span className="max-md:hidden">{format.month(month)}</span>
      </th>
      <td className="pr-1 text-right text-muted sm:pr-4">{format.number(size)}</td>
      {remaining.map((count, index) => {
        // Only everyone reads as 100.
        const percent = Math.min(Math.round((100 * count) / size), count < size ? 99 : 100);
        const isOver = index < remaining.length - 1;
        const [, shade] = shades.find(([least]) => percent >= least) ?? [];
        return (
          <td
            key={index}
            title={fill(text.cell, { remaining: format.number(count), size: format.number(size) })}
            className={`h-6.5 rounded-xs max-sm:tracking-tighter sm:h-9 sm:rounded-md ${isOver ? shade : unfinished}`}
          >
            {percent}
            <span className="max-sm:hidden">%</span>
          </td>
        );
      })}
    </tr>
  );
}

export function Retention({ retention }: { retention: StartingMonth[] }): ReactNode {
  const text = useCopy(subscribersCopy);
  return (
    <Panel heading={text.retention} text={text.retentionText}>
      {retention.length === 0 ? (
        <Empty>{text.noRetention}</Empty>
      ) : (
        <>
          <table className="w-full table-fixed border-separate border-spacing-px text-center text-[0.5625rem] whitespace-nowrap tabular-nums min-[22.5rem]:text-[0.625rem] sm:border-spacing-0.75 sm:text-sm">
            <colgroup>
              <col className="w-6.5 sm:w-12 md:w-32" />
              <col className="w-9 sm:w-16" />
            </colgroup>
            <thead className="text-muted sm:text-xs [&_th]:font-normal">
              <tr>
                <th scope="col" rowSpan={2} className="text-left align-bottom">
                  {text.started}
                </th>
                <th scope="col" rowSpan={2} className="pr-1 text-right align-bottom sm:pr-4">
                  {text.size}
                </th>
                <th scope="colgroup" colSpan={later.length}>
                  {text.monthsLater}
                </th>
              </tr>
              <tr>
                {later.map((months) => (
                  <th key={months} scope="col">
                    {months}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {retention.map((row) => (
                <Row key={row.month} {...row} />
              ))}
            </tbody>
          </table>
          <p className="flex items-center justify-end gap-2 text-xs text-muted">
            <span className={`h-3.5 w-5 rounded-xs ${unfinished}`} />
            {text.running}
          </p>
        </>
      )}
    </Panel>
  );
}
