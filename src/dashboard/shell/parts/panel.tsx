import { ArrowLeft, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

interface TitleProps {
  children: ReactNode;
  text?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
}

export function Title({ children, text, back, actions }: TitleProps): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0">
        {back && (
          <a
            href={back.href}
            className="mb-1 inline-flex min-h-6 items-center gap-1.5 text-sm text-muted hover:text-strong"
          >
            <ArrowLeft className="size-4" />
            {back.label}
          </a>
        )}
        <h1 className="serif text-4xl leading-tight wrap-anywhere">{children}</h1>
        {text && <p className="max-w-4xl text-sm text-muted wrap-anywhere">{text}</p>}
      </div>
      {actions && (
        <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1 max-sm:*:[.button]:px-2.5">
          {actions}
        </div>
      )}
    </div>
  );
}

interface PanelProps {
  heading: string;
  text?: ReactNode;
  aside?: ReactNode;
  children?: ReactNode;
}

export function Panel({ heading, text, aside, children }: PanelProps): ReactNode {
  return (
    <section aria-label={heading} className="card min-w-0 p-4 md:p-6">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h2 className="heading-3 min-w-0 wrap-anywhere">{heading}</h2>
        {aside}
      </div>
      {text && <p className="mt-1 max-w-3xl text-sm text-muted">{text}</p>}
      {children && <div className="mt-4 grid grid-cols-1 gap-4">{children}</div>}
    </section>
  );
}

/** An empty state: says that there is nothing yet, and offers the step that changes that. */
export function Empty({
  children,
  action,
}: {
  children: ReactNode;
  action?: ReactNode;
}): ReactNode {
  return (
    <div className="grid justify-items-center gap-3 rounded-xl border border-dashed px-5 py-7 text-center text-sm text-muted">
      <p className="max-w-lg">{children}</p>
      {action}
    </div>
  );
}

export function Fold({
  summary,
  open,
  children,
}: {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="fold min-w-0" open={open}>
      <summary className="flex min-h-9 items-center justify-between gap-3 text-sm">
        <span className="min-w-0 grow">{summary}</span>
        <ChevronDown className="turns size-4 shrink-0 text-muted" />
      </summary>
      <div className="grid grid-cols-1 gap-3 pt-2 text-sm">{children}</div>
    </details>
  );
}

export function Stats({ stats }: { stats: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="flex flex-wrap justify-between gap-x-5 gap-y-3 sm:justify-start sm:gap-x-12">
      {stats.map(([label, value]) => (
        <div key={label} className="flex flex-col justify-between">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="serif text-2xl whitespace-nowrap md:text-3xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-1 gap-x-6 text-sm sm:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] sm:gap-y-2">
      {facts.map(([label, value]) => (
        <div key={label} className="contents">
          <dt className="text-muted">{label}</dt>
          <dd className="whitespace-pre-line wrap-anywhere max-sm:mb-2">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
