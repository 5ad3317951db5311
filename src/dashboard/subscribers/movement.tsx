import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Fold, Panel } from "~/dashboard/shell/parts/panel";
import { line, Plot, scaleFor } from "~/dashboard/shell/parts/plot";
import { type Column, Table } from "~/dashboard/shell/parts/table";
import {
  type Month,
  type MovementKind,
  movementKinds,
  netOf,
} from "~/domain/subscriptions/figures";
import { subscribersCopy } from "./copy";
import { useFormats } from "./formats";

const colours: Record<MovementKind, string> = {
  new: "text-gain",
  reactivated: "text-gain/45",
  changed: "text-drawing",
  lost: "text-danger/85",
};

/** Gains pile up from zero, and losses hang from it. */
function stack({ movement }: Month): { kind: MovementKind; from: number; to: number }[] {
  const reached = { up: 0, down: 0 };
  return movementKinds.map((kind) => {
    const side = movement[kind] < 0 ? "down" : "up";
    const from = reached[side];
    reached[side] += movement[kind];
    return { kind, from, to: reached[side] };
  });
}

function MovementChart({ months }: { months: Month[] }): ReactNode {
  const text = useCopy(subscribersCopy);
  const { format } = useDashboard();
  const { shortMonth, signed } = useFormats();
  const parts = months.flatMap((month, x) => stack(month).map((part) => ({ ...part, x })));
  const scale = scaleFor(
    parts.map(({ to }) => to),
    100,
  );
  const { y } = scale;
  const tips = months.map((month): [string, ...string[]] => [
    `${format.month(month.month)}: ${signed(netOf(month), format.exactMoney)}`,
    ...movementKinds.map(
      (kind) => `${text.kinds[kind]}: ${signed(month.movement[kind], format.exactMoney)}`,
    ),
  ]);
  return (
    <Plot
      label={text.movementText}
      columns={months.map(({ month }) => shortMonth(month))}
      scale={scale}
      show={(cents) => signed(cents, format.money)}
      tip={(x) => tips[x] ?? [""]}
    >
      {movementKinds.map((kind) => (
        <path
          key={kind}
          className={`fill-current ${colours[kind]}`}
          d={parts
            .filter((part) => part.kind === kind)
            .map(({ x, from, to }) => `M${x + 0.2} ${y(from)}V${y(to)}H${x + 0.8}V${y(from)}Z`)
            .join("")}
        />
      ))}
      <path d={`M0 ${y(0)}H${months.length}`} className="stroke-dark" {...line} />
    </Plot>
  );
}

/** The chart's legend, which holds the present month's amounts. */
function ThisMonth({ now }: { now: Month }): ReactNode {
  const text = useCopy(subscribersCopy);
  const { format } = useDashboard();
  const { signed } = useFormats();
  return (
    <div className="text-sm tabular-nums">
      <h3 className="eyebrow pb-2">{`${format.month(now.month)}, ${text.soFar}`}</h3>
      <dl>
        {movementKinds.map((kind) => (
          <div key={kind} className="flex justify-between gap-4 border-t py-2 lg:py-3">
            <dt className="flex items-center gap-2.5">
              <span className={`size-2.5 rounded-xs bg-current ${colours[kind]}`} />
              {text.kinds[kind]}
            </dt>
            <dd>{signed(now.movement[kind], format.exactMoney)}</dd>
          </div>
        ))}
        <div className="flex items-baseline justify-between gap-4 border-t border-dark pt-2 lg:pt-3">
          <dt className="font-semibold">{text.net}</dt>
          <dd className="serif text-2xl">{signed(netOf(now), format.exactMoney)}</dd>
        </div>
      </dl>
    </div>
  );
}

function MonthTable({ months }: { months: Month[] }): ReactNode {
  const text = useCopy(subscribersCopy);
  const { format } = useDashboard();
  const { signed } = useFormats();
  const figure = (heading: string, cell: Column<Month>["cell"]): Column<Month> => ({
    heading,
    cell,
    isFigure: true,
  });
  const isEmpty = ({ opening, subscribers, movement }: Month): boolean =>
    opening + subscribers + movement.new === 0;
  return (
    <Table
      rows={months.filter((month) => !isEmpty(month)).reverse()}
      columns={[
        { heading: text.month, cell: ({ month }) => <b>{format.month(month)}</b> },
        ...movementKinds.map((kind) =>
          figure(text.kinds[kind], ({ movement }) => signed(movement[kind], format.exactMoney)),
        ),
        figure(text.subscribers, ({ subscribers }) => format.number(subscribers)),
        figure(text.churn, ({ opening, left }) =>
          opening > 0 ? format.percent(left / opening) : "–",
        ),
        {
          ...figure(text.recurring, ({ recurring }) => <b>{format.exactMoney(recurring)}</b>),
          place: "corner",
        },
      ]}
    />
  );
}

export function Movement({ months, now }: { months: Month[]; now: Month }): ReactNode {
  const text = useCopy(subscribersCopy);
  return (
    <Panel heading={text.movement} text={text.movementText}>
      <div className="grid grid-cols-1 gap-x-10 gap-y-6 pt-3 lg:grid-cols-[minmax(0,1fr)_17rem]">
        <MovementChart months={months} />
        <ThisMonth now={now} />
      </div>
      <div className="border-t pt-2">
        <Fold summary={text.everyMonth}>
          <MonthTable months={months} />
        </Fold>
      </div>
    </Panel>
  );
}
