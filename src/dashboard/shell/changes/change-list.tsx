import { ArrowRight, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Badge } from "~/dashboard/shell/parts/note";
import type { ChangeGroup, ChangeRow } from "./change-groups";
import { changesCopy } from "./copy";
import type { Shown } from "./vocabulary";

function Value({ shown, isOld }: { shown?: Shown; isOld?: boolean }): ReactNode {
  const copy = useCopy(changesCopy);
  const { text, thumbnail, color, isStandard } = shown ?? {};
  const aside = shown ? isStandard && copy.standard : copy.empty;
  return (
    <span className={`min-w-0 whitespace-pre-line wrap-anywhere ${isOld ? "text-muted" : ""}`}>
      <span className="sr-only">{isOld ? copy.before : copy.after}: </span>
      {color && (
        <span
          className="mr-2 inline-block size-4 rounded border align-text-bottom"
          style={{ backgroundColor: color }}
        />
      )}
      {thumbnail ? (
        <img
          src={thumbnail}
          alt={text}
          className="h-16 max-w-full rounded-lg border bg-muted object-contain"
        />
      ) : (
        <span className={isOld ? "" : "font-semibold"}>{text}</span>
      )}
      {aside && <i className="text-muted">{text ? ` (${aside})` : aside}</i>}
    </span>
  );
}

function Row({ row, status }: { row: ChangeRow; status: ChangeGroup["status"] }): ReactNode {
  const copy = useCopy(changesCopy);
  const hasBoth = !status && row.before;
  return (
    <div className="grid gap-x-6 gap-y-0.5 border-t py-2.5 md:grid-cols-[14rem_minmax(0,1fr)]">
      <dt className="text-muted wrap-anywhere max-md:text-xs">{row.label}</dt>
      <dd className="min-w-0">
        <div className="grid gap-x-4 gap-y-0.5 md:auto-cols-fr md:grid-flow-col">
          {row.before && <Value shown={row.before} isOld />}
          {status !== "removed" && (
            <span className="flex min-w-0 gap-2">
              {hasBoth && <ArrowRight className="mt-0.5 size-4 shrink-0 text-muted" />}
              <Value shown={row.after} />
            </span>
          )}
        </div>
        {row.isLocked && (
          <p className="mt-1 flex gap-1.5 text-xs text-warning">
            <Lock className="mt-px size-3.5 shrink-0" />
            {copy.locked}
          </p>
        )}
      </dd>
    </div>
  );
}

export function ChangeList({ groups }: { groups: ChangeGroup[] }): ReactNode {
  const copy = useCopy(changesCopy);
  return groups.map(({ heading, status, rows }, position) => (
    <div key={position} className="text-sm">
      <h3 className="flex flex-wrap items-center gap-x-3 gap-y-1 pb-2 font-semibold wrap-anywhere">
        {heading}
        {status && <Badge tone={status === "added" ? "plain" : "bad"}>{copy[status]}</Badge>}
      </h3>
      {rows.length > 0 && (
        <dl>
          {rows.map((row, at) => (
            <Row key={at} row={row} status={status} />
          ))}
        </dl>
      )}
    </div>
  ));
}
