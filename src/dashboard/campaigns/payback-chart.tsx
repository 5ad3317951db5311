import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { line, maxTips, Plot, scaleFor } from "~/dashboard/shell/parts/plot";
import type { PaybackPoint } from "~/domain/cohorts/payback";
import { countDays } from "~/domain/time/calendar";
import { campaignsCopy } from "./copy";

interface PaybackChartProps {
  curve: PaybackPoint[];
  paybackDay: string | null;
}

/** Running totals of spend and payments, with a mark on the day that the spend was earned back. */
export function PaybackChart({ curve, paybackDay }: PaybackChartProps): ReactNode {
  const text = useCopy(campaignsCopy);
  const { format } = useDashboard();
  // A running total loses nothing when days are skipped, as long as the last one stays.
  const step = Math.ceil(curve.length / maxTips);
  const points = curve.filter((_, index) => (curve.length - 1 - index) % step === 0);
  const scale = scaleFor(
    points.flatMap(({ paid, spend }) => [paid, spend]),
    100,
  );
  const through = (key: "paid" | "spend"): string =>
    points.map((point, x) => `${x + 0.5} ${scale.y(point[key])}`).join("L");
  const markAt =
    paybackDay && Math.max(0, countDays(points[0]?.day ?? "", paybackDay) - 1) / step + 0.5;
  // The day is not where the lines cross, but where the payments reach the spend's last level.
  const mark =
    markAt &&
    `M${markAt} ${scale.y(0)}V${scale.y(points.at(-1)?.spend ?? 0)}H${points.length - 0.5}`;
  const amounts = (point?: PaybackPoint): string[] => [
    `${text.figures.paid}: ${format.exactMoney(point?.paid ?? 0)}`,
    `${text.figures.spend}: ${format.exactMoney(point?.spend ?? 0)}`,
  ];
  return (
    <div className="grid grid-cols-1 gap-6">
      <div className="flex flex-wrap items-center gap-x-5 gap-y-1 text-xs text-muted">
        <h3 className="mr-auto text-sm font-semibold text-strong max-md:w-full">{text.curve}</h3>
        <span className="flex items-center gap-2">
          <span className="h-0.75 w-3 bg-drawing" />
          {text.figures.paid}
        </span>
        <span className="flex items-center gap-2">
          <span className="h-0.75 w-3 bg-accent" />
          {text.figures.spend}
        </span>
        {markAt && (
          <span className="flex items-center gap-2">
            <span className="h-3 border-l-2 border-dotted border-gain" />
            {text.figures.payback}
          </span>
        )}
      </div>
      <Plot
        label={[text.curve, ...amounts(points.at(-1))].join(". ")}
        columns={points.map(({ day }) => format.day(day))}
        scale={scale}
        show={format.money}
        tip={(x) => [format.weekday(points[x]?.day ?? ""), ...amounts(points[x])]}
      >
        <path
          d={`M0.5 ${scale.y(0)}L${through("paid")}V${scale.y(0)}Z`}
          className="fill-drawing/10"
        />
        <g strokeWidth={2.5} strokeLinejoin="round" strokeLinecap="round">
          {mark && <path d={mark} className="stroke-gain" strokeDasharray="0 6" {...line} />}
          <path d={`M${through("spend")}`} className="stroke-accent" {...line} />
          <path d={`M${through("paid")}`} className="stroke-drawing" {...line} />
        </g>
      </Plot>
    </div>
  );
}
