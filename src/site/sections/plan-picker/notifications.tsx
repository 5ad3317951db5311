import { BellRing, type LucideIcon, MessagesSquare, Newspaper } from "lucide-react";
import type { ReactNode } from "react";
import type { PlanPickerCopy } from "./copy";

const rows: [keyof PlanPickerCopy["included"]["items"], LucideIcon][] = [
  ["alerts", BellRing],
  ["analyses", Newspaper],
  ["community", MessagesSquare],
];

/** What a member gets, drawn as the notifications on a lock screen. */
export function Notifications({ copy }: { copy: PlanPickerCopy["included"] }): ReactNode {
  return (
    <>
      <h2 className="eyebrow mb-4 text-muted">{copy.heading}</h2>
      <ul className="space-y-2.5">
        {rows.map(([id, Icon]) => (
          <li key={id} className="flex items-center gap-4 rounded-2xl border bg-dark-raised p-4">
            <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-dark text-emphasis">
              <Icon strokeWidth={1.5} className="size-5" />
            </span>
            <div className="min-w-0 grow">
              <p className="flex flex-wrap items-baseline justify-between gap-x-3">
                <b>{copy.items[id].heading}</b>
                <span className="text-xs text-muted">{copy.items[id].when}</span>
              </p>
              <p className="mt-0.5 text-sm text-muted">{copy.items[id].text}</p>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
