import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge, Note } from "~/dashboard/shell/parts/note";
import { Panel, Stats } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import type { FormValues } from "~/dashboard/shell/request";
import { cancelPath, importPath } from "~/dashboard/spend/addresses";
import { spendCopy } from "~/dashboard/spend/copy";
import { LinesTable, Replaced } from "~/dashboard/spend/parts";
import type { SpendLayout, SpendLine } from "~/domain/reports/spend";
import { fill } from "~/domain/text/copy";
import type { SpendFile, SpendPreview } from "~/server/modules/spend";
import { readRate } from "./answers";
import { importCopy } from "./copy";

export interface PreviewProps extends SpendPreview {
  file: SpendFile & { layout?: SpendLayout };
  answers: FormValues;
  isVisited(campaign: SpendLine): boolean;
}

/** What was assumed or passed over in reading the file. */
function Remarks({ file, answers }: PreviewProps): ReactNode {
  const text = useCopy(importCopy);
  const { format, language } = useDashboard();
  const { totals, currency, layout } = file;
  const rate = String(readRate(answers.rate)).replace(".", language === "nl" ? "," : ".");
  const skipped = totals.count === 1 ? text.totalSkipped : text.totalsSkipped;
  const remarks = [
    totals.count > 0 &&
      fill(totals.count > totals.rows.length ? text.totalsMore : skipped, {
        count: format.number(totals.count),
        rows: new Intl.ListFormat(language).format(totals.rows.map(String)),
      }),
    file.spend.isSpread && text.spread,
    currency === ""
      ? text.noCurrency
      : currency !== "EUR" && fill(text.converted, { currency, rate }),
    layout && layout.sheets.length > 1 && fill(text.oneSheet, { sheet: layout.sheet }),
  ].filter((remark) => typeof remark === "string");
  if (remarks.length === 0) return null;
  return (
    <Note tone="plain">
      {remarks.map((remark) => (
        <p key={remark} className="not-first:mt-2">
          {remark}
        </p>
      ))}
    </Note>
  );
}

export function Preview(props: PreviewProps): ReactNode {
  const { file, added, replaced, unmatched, answers, isVisited } = props;
  const [text, shared] = [useCopy(importCopy), useCopy(spendCopy)];
  const { copy, format } = useDashboard();
  const campaigns = added.list();
  const amount = format.exactMoney(unmatched.cents);
  return (
    <>
      <Panel heading={text.previewHeading} text={shared.nothingSaved}>
        <Stats
          stats={[
            [shared.cost, format.exactMoney(added.cents)],
            [shared.platform, shared.platforms[file.platform]],
            [shared.campaigns, format.number(campaigns.length)],
            [text.lines, format.number(file.rows)],
          ]}
        />
        <Remarks {...props} />
        <LinesTable
          lines={campaigns}
          most={50}
          last={{
            heading: copy.figures.visitors,
            cell: (line) =>
              isVisited(line) ? (
                <Badge tone="plain">{text.matched}</Badge>
              ) : (
                <Badge tone="warning">{text.unmatched}</Badge>
              ),
          }}
        />
      </Panel>
      <Replaced {...props} />
      {unmatched.cents > 0 && (
        <Panel heading={text.othersHeading}>
          <Note tone="warning">{fill(text.others, { amount })}</Note>
          <LinesTable lines={unmatched.list()} most={20} namesAds />
        </Panel>
      )}
      <PostForm
        action={importPath}
        values={{ ...answers, replaced: String(replaced.cents) }}
        className="flex flex-wrap gap-2 max-sm:*:w-full"
      >
        <button
          type="submit"
          className={`button ${unmatched.cents > 0 ? "button-outline" : "button-primary"}`}
        >
          {unmatched.cents > 0 ? fill(text.confirmKeeping, { amount }) : text.confirm}
        </button>
        {unmatched.cents > 0 && (
          <button
            type="submit"
            name="unmatched"
            value={unmatched.cents}
            className="button button-outline"
          >
            {fill(text.confirmReplacing, { amount })}
          </button>
        )}
        <button type="submit" formAction={cancelPath} className="button button-outline">
          {text.cancel}
        </button>
      </PostForm>
    </>
  );
}
