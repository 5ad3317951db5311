import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Tile, Tiles } from "~/dashboard/shell/parts/tiles";
import { type FigureName, figureNames, type Overview, sumFigures } from "~/domain/reports/reports";
import { fill } from "~/domain/text/copy";
import { overviewCopy } from "./copy";
import { DayChart, type Point } from "./day-chart";

function Change({ now, before }: { now: number; before: number }): ReactNode {
  const text = useCopy(overviewCopy);
  const { format } = useDashboard();
  if (before <= 0 || now === before) return null;
  const isUp = now > before;
  return (
    <span className={`font-semibold ${isUp ? "text-gain" : "text-danger"}`}>
      <span aria-hidden>{isUp ? "↑" : "↓"}</span>
      <span className="sr-only">{isUp ? text.up : text.down}</span>
      {` ${format.percent(Math.abs(now / before - 1))} `}
    </span>
  );
}

/** The five totals, of which the chosen one is charted. */
export function Trend({ days, daysBefore }: Overview): ReactNode {
  const text = useCopy(overviewCopy);
  const { copy, format, query, linkWith } = useDashboard();
  const charted = figureNames.find((name) => name === query.get("metric")) ?? "visitors";
  const [totals, before] = [sumFigures(days), sumFigures(daysBefore)];
  const show = (name: FigureName, value: number): string =>
    name === "revenue" ? format.money(value) : format.number(value);
  const pointsOf = (rows: Overview["days"]): Point[] =>
    rows.map((row) => ({ day: row.day, value: row[charted] }));
  const spanOf = (rows: Overview["days"]): string =>
    format.days(rows[0]?.day ?? "", rows.at(-1)?.day ?? "");
  const label = fill(text.perDay, { figure: copy.figures[charted] });
  return (
    <section aria-label={text.totals} className="card overflow-hidden">
      <Tiles>
        {figureNames.map((name) => (
          <Tile
            key={name}
            label={copy.figures[name]}
            value={show(name, totals[name])}
            href={linkWith({ metric: name === "visitors" ? null : name })}
            isCurrent={name === charted}
          >
            <Change now={totals[name]} before={before[name]} />
            {fill(text.was, { value: show(name, before[name]) })}
          </Tile>
        ))}
      </Tiles>
      <div className="grid grid-cols-1 gap-6 p-4 md:p-6">
        <div className="flex flex-wrap items-center gap-x-5 gap-y-1 text-xs text-muted">
          <h2 className="mr-auto text-sm font-semibold text-strong max-md:w-full">{label}</h2>
          <span className="flex items-center gap-2">
            <span className="size-2.5 rounded-xs bg-drawing" />
            {spanOf(days)}
          </span>
          <span className="flex items-center gap-2">
            <span className="h-0.75 w-2.5 bg-accent" />
            {spanOf(daysBefore)}
          </span>
        </div>
        <DayChart
          label={label}
          points={pointsOf(days)}
          before={pointsOf(daysBefore)}
          show={(value) => show(charted, value)}
          unit={charted === "revenue" ? 100 : 1}
        />
        <div className="sr-only">
          <table aria-label={label}>
            <tbody>
              {pointsOf(days).map(({ day, value }) => (
                <tr key={day}>
                  <th scope="row">{format.weekday(day)}</th>
                  <td>{show(charted, value)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </section>
  );
}
