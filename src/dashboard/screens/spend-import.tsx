import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import { Badge, Note } from "~/dashboard/parts/note";
import { Panel, Stats, Title } from "~/dashboard/parts/panel";
import { PostForm } from "~/dashboard/parts/post-form";
import { Select } from "~/dashboard/parts/select";
import { ProblemNote, SpendTable } from "~/dashboard/parts/spend-parts";
import type { MatchedSpend, SpendPreview } from "~/domain/reports/reports";
import type { Screens, Typed } from "~/domain/reports/screens";
import type { SpendCause } from "~/domain/reports/spend";
import { fill } from "~/domain/text/copy";
import { Field } from "~/ui/field";

const action = "/admin/campaigns/spend/import";
const maxRows = 200;

/** The file and what the operator has said about it so far, without the fields about to be asked. */
function carried(
  { name, content, platform, dateOrder, from, to }: Typed,
  without: string[] = [],
): Typed {
  const all = Object.entries({ name, content, platform, dateOrder, from, to });
  return Object.fromEntries(all.filter(([key]) => !without.includes(key)));
}

/** Asks what the file itself does not say, where that settles the refusal. */
function Question({ cause, typed }: { cause: SpendCause; typed: Typed }): ReactNode {
  const { copy } = useAdmin();
  const { spend } = copy;
  const questions: Partial<Record<SpendCause, [string[], ReactNode]>> = {
    platform_unknown: [
      ["platform"],
      <Select
        key="platform"
        name="platform"
        label={spend.platform}
        options={Object.entries(copy.platforms)}
      />,
    ],
    date_ambiguous: [
      ["dateOrder"],
      <Select
        key="order"
        name="dateOrder"
        label={spend.dateOrder}
        options={Object.entries(spend.dateOrders)}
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
      <button type="submit" className="button button-gold">
        {spend.preview}
      </button>
    </PostForm>
  ) : (
    <a href="/admin/campaigns/spend" className="button button-outline justify-self-start">
      {spend.otherFile}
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
}: SpendPreview<MatchedSpend> & { typed: Typed }): ReactNode {
  const { copy, format } = useAdmin();
  const { spend } = copy;
  const total = campaigns.reduce((sum, { cents }) => sum + cents, 0);
  return (
    <Panel heading={spend.previewHeading} text={spend.previewText}>
      <Stats
        stats={[
          [copy.campaigns.spend, format.exactMoney(total)],
          [copy.titles.campaigns, format.number(campaigns.length)],
          [spend.lines, format.number(lines)],
        ]}
      />
      {replacedCents > 0 && (
        <Note tone="warning">
          {fill(spend.replaces, { amount: format.exactMoney(replacedCents) })}
        </Note>
      )}
      {totalRows.length > 0 && (
        <Note tone="plain">
          {fill(spend.totalsSkipped, { rows: totalRows.slice(0, 20).join(", ") })}
        </Note>
      )}
      {isSpread && <Note tone="plain">{spend.spread}</Note>}
      <SpendTable
        rows={campaigns.slice(0, maxRows)}
        last={{
          heading: copy.figures.visitors,
          cell: ({ hasTraffic }) => (
            <Badge tone={hasTraffic ? "good" : "warning"}>
              {hasTraffic ? spend.matched : spend.unmatched}
            </Badge>
          ),
        }}
      />
      <PostForm
        action={action}
        values={{ ...carried(typed), confirm: "yes" }}
        className="flex flex-wrap gap-2"
      >
        <button type="submit" className="button button-gold">
          {spend.confirm}
        </button>
        <a href="/admin/campaigns/spend" className="button button-outline">
          {spend.cancel}
        </a>
      </PostForm>
    </Panel>
  );
}

export function SpendImportScreen({ typed, outcome }: Screens["spendImport"]): ReactNode {
  const { copy } = useAdmin();
  return (
    <>
      <Title back={{ href: "/admin/campaigns/spend", label: copy.titles.spend }} text={typed.name}>
        {copy.titles.spendImport}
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
