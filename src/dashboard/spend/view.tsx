import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Empty, Panel, Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { Select } from "~/dashboard/shell/parts/select";
import type { FormValues } from "~/dashboard/shell/request";
import type { SpendSummary } from "~/domain/reports/reports";
import type { SpendProblem } from "~/domain/reports/spend";
import { Field } from "~/ui/field";
import { spendCopy } from "./copy";
import { ProblemNote, SpendTable } from "./parts";

function Remove({ platform, campaign }: SpendSummary): ReactNode {
  const text = useCopy(spendCopy);
  return (
    <details className="fold">
      <summary className="link inline-block py-1">{text.remove}</summary>
      <PostForm
        action="/admin/campaigns/spend/remove"
        values={{ platform, campaign }}
        className="mt-1"
      >
        <button type="submit" className="button bg-danger text-surface">
          {text.removeSure}
        </button>
      </PostForm>
    </details>
  );
}

interface SpendProps {
  recorded: SpendSummary[];
  typed: FormValues;
  problem?: SpendProblem;
}

export function SpendView({ recorded, typed, problem }: SpendProps): ReactNode {
  const text = useCopy(spendCopy);
  const { copy, today } = useDashboard();
  return (
    <>
      <Title back={{ href: "/admin/campaigns", label: text.campaigns }} text={text.text}>
        {text.title}
      </Title>
      {problem && <ProblemNote {...problem} />}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <Panel heading={text.importHeading} text={text.importText}>
          <PostForm
            action="/admin/campaigns/spend/import"
            encType="multipart/form-data"
            className="grid grid-cols-1 gap-4"
          >
            <Field
              type="file"
              name="file"
              label={text.file}
              accept=".csv,.tsv,.txt,text/csv"
              required
              className="block w-full rounded-xl border border-dashed border-field p-4 text-sm file:mr-3 file:cursor-pointer file:rounded-lg file:bg-light-shade file:px-3 file:py-2 file:font-semibold"
            />
            <button type="submit" className="button button-primary justify-self-start">
              {text.preview}
            </button>
          </PostForm>
        </Panel>
        <Panel heading={text.typeHeading} text={text.typeText}>
          <PostForm action="/admin/campaigns/spend" className="grid grid-cols-2 items-end gap-3">
            <Select
              name="platform"
              label={text.platform}
              options={Object.entries(text.platforms)}
              defaultValue={typed.platform}
            />
            <Field
              name="amount"
              label={text.amount}
              inputMode="decimal"
              required
              defaultValue={typed.amount}
            />
            <Field
              name="campaign"
              label={copy.dimensions.campaign}
              required
              defaultValue={typed.campaign}
            />
            <Field name="ad" label={text.optionalAd} defaultValue={typed.ad} />
            <Field
              type="date"
              name="from"
              label={copy.filter.from}
              required
              defaultValue={typed.from ?? today}
            />
            <Field type="date" name="to" label={copy.filter.to} defaultValue={typed.to} />
            <button type="submit" className="button button-outline mt-1 justify-self-start">
              {text.save}
            </button>
          </PostForm>
        </Panel>
      </div>
      <Panel heading={text.recorded}>
        {recorded.length === 0 ? (
          <Empty>{text.empty}</Empty>
        ) : (
          <SpendTable
            rows={recorded}
            last={{ heading: text.remove, cell: (row) => <Remove {...row} /> }}
          />
        )}
      </Panel>
    </>
  );
}
