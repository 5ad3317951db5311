import { CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export type Tone = "good" | "warning" | "bad" | "plain";

const washes: Record<Tone, string> = {
  good: "bg-gain-wash text-success",
  warning: "bg-warning-wash text-warning",
  bad: "bg-danger-wash text-danger",
  plain: "bg-light-shade text-info",
};
const icons = { good: CircleCheck, warning: TriangleAlert, bad: TriangleAlert, plain: Info };

interface NoteProps {
  tone: Tone;
  role?: "status" | "alert";
  children: ReactNode;
  action?: ReactNode;
}

export function Note({ tone, role, children, action }: NoteProps): ReactNode {
  const Icon = icons[tone];
  return (
    <div role={role} className={`flex gap-3 rounded-xl px-4 py-3 text-sm ${washes[tone]}`}>
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="flex min-w-0 grow flex-wrap items-start justify-between gap-x-6 gap-y-2 text-dark">
        <div className="min-w-0 grow basis-64 wrap-anywhere">{children}</div>
        {action}
      </div>
    </div>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={`inline-block rounded-full px-2.5 py-0.5 text-xs font-semibold whitespace-nowrap ${washes[tone]}`}
    >
      {children}
    </span>
  );
}
