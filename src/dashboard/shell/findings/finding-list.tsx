import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { settingAddress } from "~/dashboard/shell/setting-names/setting-names";
import type { Finding } from "~/domain/launch-check/finding";
import { fill } from "~/domain/text/copy";
import { findingCopy } from "./copy";
import { editorAddress, fieldsOf, pagesOf } from "./finding-links";

const maxLinks = 6;

function Pages({ pages }: { pages: string[] }): ReactNode {
  const text = useCopy(findingCopy);
  if (pages.length === 0) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-2 text-[0.8125rem] text-muted">
      {text.on}
      {pages.slice(0, maxLinks).map((page) => (
        <a
          key={page}
          href={editorAddress(page)}
          className="link min-w-6 py-1 text-center wrap-anywhere"
        >
          {page}
        </a>
      ))}
      {pages.length > maxLinks && fill(text.andMore, { count: pages.length - maxLinks })}
    </p>
  );
}

interface FindingProps {
  finding: Finding;
  /** Added to the address of each field. */
  query?: Record<string, string>;
}

/** A finding of the launch check in the operator's language, with a link to each field and page. */
export function FindingText({ finding, query }: FindingProps): ReactNode {
  const text = useCopy(findingCopy);
  const fields = fieldsOf(finding, useDashboard().language);
  const [firstHidden] = fields.slice(maxLinks);
  const rest = firstHidden
    ? [{ ...firstHidden, label: fill(text.andMore, { count: fields.length - maxLinks }) }]
    : [];
  return (
    <div className="grid grid-cols-1 gap-1.5 text-sm">
      <p>{finding.conflict ? text.conflicts[finding.conflict] : text.topics[finding.topic]}</p>
      <Pages pages={pagesOf(finding)} />
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {[...fields.slice(0, maxLinks), ...rest].map(({ name, label }) => (
          <a
            key={name}
            href={settingAddress(name, query)}
            className="pill max-w-full py-1 font-semibold whitespace-normal"
          >
            <span className="min-w-0 wrap-anywhere">{label}</span>
            <ArrowRight className="size-3.5 shrink-0 text-muted" />
          </a>
        ))}
      </div>
    </div>
  );
}

export function FindingList({ findings }: { findings: readonly Finding[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4">
      {findings.map((finding) => (
        <li key={finding.message}>
          <FindingText finding={finding} />
        </li>
      ))}
    </ul>
  );
}
