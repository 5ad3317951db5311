import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge, Note } from "~/dashboard/shell/parts/note";
import { Panel, Stats, Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { Select } from "~/dashboard/shell/parts/select";
import type { FormValues } from "~/dashboard/shell/request";
import type { MatchedSpend, SpendPreview } from "~/domain/reports/reports";
import type { SpendCause, SpendProblem } from "~/domain/reports/spend";
import { fill } from "~/domain/text/copy";
import { Field } from "~/ui/field";
import { spendCopy } from "./copy";
import { ProblemNote, SpendTable } from "./parts";

const action = "/admin/campaigns/spend/import";
const maxRows = 200;

/** A form carries on the file and the answers so far, except those that it is about to ask for. */
function carried(
  { name, content, platform, dateOrder, from, to }: FormValues,
  without: string[] = [],
): FormValues {
  const all = Object.entries({ name, content, platform, dateOrder, from, to });
  return Object.fromEntries(all.filter(([key]) => !without.includes(key)));
}

/** Asks what the file itself does not say, where that settles the refusal. */
function Question({ cause, typed }: { cause: SpendCause; typed: FormValues }): ReactNode {
  const text = useCopy(spendCopy);
  const { copy } = useDashboard();
  const questions: Partial<Record<SpendCause, [string[], ReactNode]>> = {
    platform_unknown: [
      ["platform"],
      <Select
        key="platform"
        name="platform"
        label={text.platform}
        options={Object.entries(text.platforms)}
      />,
    ],
    date_ambiguous: [
      ["dateOrder"],
      <Select
        key="order"
        name="dateOrder"
        label={text.dateOrder}
        options={Object.entries(text.dateOrders)}
      />,
    ],
    dates_missing: [
      ["from", "to"],
      (["from", "to"] as const).map((end) => (
        <Field key={end} type="date" name={end} label={copy.filter[end]} required />
      )),
    ],
  };
  const [asked, fields] = questions[cause] ?? [];
  return asked ? (
    <PostForm
      action={action}
      values={carried(typed, asked)}
      className="card flex flex-wrap items-end gap-3 p-4"
    >
      {fields}
      <button type="submit" className="button button-primary">
        {text.preview}
      </button>
    </PostForm>
  ) : (
    <a href="/admin/campaigns/spend" className="button button-outline justify-self-start">
      {text.otherFile}
    </a>
  );
}

function Preview({
  campaigns,
  lines,
  totalRows,
  replacedCents,
  isSpread,
  typed,
}: SpendPreview<MatchedSpend> & { typed: FormValues }): ReactNode {
  const text = useCopy(spendCopy);
  const { copy, format } = useDashboard();
  const total = campaigns.reduce((sum, { cents }) => sum + cents, 0);
  return (
    <Panel heading={text.previewHeading} text={text.previewText}>
      <Stats
        stats={[
          [text.cost, format.exactMoney(total)],
          [text.campaigns, format.number(campaigns.length)],
          [text.lines, format.number(lines)],
        ]}
      />
      {replacedCents > 0 && (
        <Note tone="warning">
          {fill(text.replaces, { amount: format.exactMoney(replacedCents) })}
        </Note>
      )}
      {totalRows.length > 0 && (
        <Note tone="plain">
          {fill(text.totalsSkipped, { rows: totalRows.slice(0, 20).join(", ") })}
        </Note>
      )}
      {isSpread && <Note tone="plain">{text.spread}</Note>}
      <SpendTable
        rows={campaigns.slice(0, maxRows)}
        last={{
          heading: copy.figures.visitors,
          cell: ({ hasTraffic }) => (
            <Badge tone={hasTraffic ? "good" : "warning"}>
              {hasTraffic ? text.matched : text.unmatched}
            </Badge>
          ),
        }}
      />
      <PostForm
        action={action}
        values={{ ...carried(typed), confirm: "yes" }}
        className="flex flex-wrap gap-2"
      >
        <button type="submit" className="button button-primary">
          {text.confirm}
        </button>
        <a href="/admin/campaigns/spend" className="button button-outline">
          {text.cancel}
        </a>
      </PostForm>
    </Panel>
  );
}

interface SpendImportProps {
  /** Its `content` is the file in base64, so that the file need not be chosen again. */
  typed: FormValues;
  outcome: SpendPreview<MatchedSpend> | SpendProblem;
}

export function SpendImportView({ typed, outcome }: SpendImportProps): ReactNode {
  const text = useCopy(spendCopy);
  return (
    <>
      <Title back={{ href: "/admin/campaigns/spend", label: text.title }} text={typed.name}>
        {text.importTitle}
      </Title>
      {"cause" in outcome ? (
        <>
          <ProblemNote {...outcome} />
          <Question cause={outcome.cause} typed={typed} />
        </>
      ) : (
        <Preview {...outcome} typed={typed} />
      )}
    </>
  );
}
