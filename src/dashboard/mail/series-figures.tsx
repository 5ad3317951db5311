import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { mailEditorAddress } from "~/dashboard/shell/mail/addresses";
import { mailCopy } from "~/dashboard/shell/mail/copy";
import { describeWait } from "~/dashboard/shell/mail/waits";
import { inWords, subjectOf } from "~/dashboard/shell/mail/written-series";
import { useFigureColumns } from "~/dashboard/shell/mail-report/figures";
import { Badge } from "~/dashboard/shell/parts/note";
import { Table } from "~/dashboard/shell/parts/table";
import type { MailSeries, MailStep } from "~/domain/mail/mail";
import type { Language } from "~/domain/text/language";
import {
  figuresOf,
  type MailFigures,
  type MailReport,
  sumFigures,
} from "~/server/modules/mailings";
import { mailTabCopy } from "./copy";

interface SeriesProps {
  series: MailSeries;
  report: MailReport;
  /** The language in which the subjects are shown. */
  language: Language;
  hasDraft: boolean;
}

function StepName({ step, series, language }: SeriesProps & { step?: MailStep }): ReactNode {
  const text = useCopy(mailTabCopy);
  const { language: wording, product, may } = useDashboard();
  if (!step) return <span className="text-muted">{text.formerSteps}</span>;
  const subject = inWords(subjectOf(step, language) ?? step.name, wording, product);
  return (
    <>
      <span className="block text-xs text-muted">{describeWait(step.afterHours, wording)}</span>{" "}
      {may("mail:write") ? (
        <a
          href={mailEditorAddress(series.name, { step: step.name })}
          className="block min-h-6 hover:underline"
        >
          {subject}
        </a>
      ) : (
        subject
      )}
    </>
  );
}

/** One series, with a row for each of its mails. Steps that were removed or switched off share one. */
export function SeriesFigures(props: SeriesProps): ReactNode {
  const { series, report, hasDraft } = props;
  const text = useCopy(mailTabCopy);
  const { may } = useDashboard();
  const { name, trigger } = useCopy(mailCopy).series[series.name];
  const columns = useFigureColumns();
  const own = report.mails.filter((mail) => mail.series === series.name);
  // Rows of zeros say nothing about a series that has never run.
  const hasRun = series.isEnabled || own.length > 0;
  const former = own.filter((mail) => series.steps.every((step) => step.name !== mail.step));
  const rows: { step?: MailStep; figures?: MailFigures }[] = series.steps.map((step) => ({
    step,
    figures: figuresOf(report, { series: series.name, step: step.name }),
  }));
  if (former.length > 0) rows.push({ figures: sumFigures(former) });
  return (
    <section aria-label={name} className="mail-figures border-t border-field/40 pt-4">
      <div className="mb-2 flex items-start justify-between gap-4">
        <div className="min-w-0">
          <h3 className="font-semibold">
            <span className="mr-2">{name}</span>{" "}
            <Badge tone={series.isEnabled ? "good" : "plain"}>
              {series.isEnabled ? text.on : text.off}
            </Badge>{" "}
            {hasDraft && <Badge tone="warning">{text.unpublished}</Badge>}
          </h3>
          <p className="text-sm text-muted">{trigger}</p>
        </div>
        {may("mail:write") && (
          <a
            href={mailEditorAddress(series.name)}
            className="button button-outline shrink-0 max-sm:w-11 max-sm:px-0"
          >
            <Pencil className="size-4" />
            <span className="max-sm:sr-only">{text.edit}</span>
            <span className="sr-only">: {name}</span>
          </a>
        )}
      </div>
      <Table<(typeof rows)[number]>
        rows={rows}
        columns={[
          { heading: text.title, cell: ({ step }) => <StepName {...props} step={step} /> },
          ...(hasRun ? columns : []),
        ]}
      />
    </section>
  );
}
