import type { ReactNode } from "react";
import { addressOf } from "~/dashboard/shell/address";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Empty, Panel, Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { Select } from "~/dashboard/shell/parts/select";
import { Paging } from "~/dashboard/shell/parts/table";
import type { FormValues } from "~/dashboard/shell/request";
import { type SpendProblem, spendLimits } from "~/domain/reports/spend";
import { fill } from "~/domain/text/copy";
import type { PendingImport, RecordedSpend } from "~/server/modules/spend";
import { Field } from "~/ui/field";
import { campaignPath, importPath, spendPath } from "./addresses";
import { spendCopy } from "./copy";
import { pageOf } from "./paging";
import { ProblemNote, Remove, SpendTable } from "./parts";
import { problemCopy } from "./problem-copy";

function Recorded({ recorded }: { recorded: RecordedSpend[] }): ReactNode {
  const text = useCopy(spendCopy);
  const { copy, query } = useDashboard();
  const { shown, next } = pageOf(recorded, query);
  if (recorded.length === 0) return <Empty>{text.empty}</Empty>;
  return (
    <>
      <SpendTable
        rows={shown}
        first={[
          {
            heading: copy.dimensions.campaign,
            cell: ({ platform, key, name }) => (
              <a
                href={addressOf(campaignPath, { platform, campaign: key })}
                className="link font-semibold"
              >
                {name}
              </a>
            ),
          },
          {
            heading: text.platform,
            cell: ({ platform }) => text.platforms[platform],
            place: "line",
          },
        ]}
        last={{
          heading: text.remove,
          cell: ({ platform, key }) => (
            <Remove values={{ platform, campaign: key }} label={text.removeAll} />
          ),
        }}
      />
      <Paging next={next} />
    </>
  );
}

interface SpendProps {
  recorded: RecordedSpend[];
  pending: PendingImport[];
  typed: FormValues;
  problem?: SpendProblem;
}

export function SpendView({ recorded, pending, typed, problem }: SpendProps): ReactNode {
  const text = useCopy(spendCopy);
  const { causes } = useCopy(problemCopy);
  const { copy, today, may } = useDashboard();
  const latest = pending.filter((one) => one === pending.find(({ name }) => name === one.name));
  return (
    <>
      <Title back={{ href: "/admin/campaigns", label: text.campaigns }} text={text.text}>
        {text.title}
      </Title>
      {problem && <ProblemNote {...problem} />}
      {latest.map(({ id, name }) => (
        <Note
          key={id}
          tone="plain"
          action={
            <a href={addressOf(importPath, { id })} className="link">
              {text.resume}
            </a>
          }
        >
          {fill(text.unfinished, { name })}
        </Note>
      ))}
      {may("spend:write") && (
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
          <Panel heading={text.importHeading} text={text.importText}>
            <PostForm
              action={importPath}
              encType="multipart/form-data"
              className="grid grid-cols-1 gap-4"
            >
              <Field
                type="file"
                name="file"
                label={text.file}
                accept=".csv,.tsv,.txt,.xlsx,text/csv"
                data-max-bytes={spendLimits.fileBytes}
                data-too-large={causes.too_large}
                required
                className="block w-full rounded-xl border border-dashed border-field p-4 text-sm file:mr-3 file:cursor-pointer file:rounded-lg file:bg-light-shade file:px-3 file:py-2 file:font-semibold"
              />
              <button type="submit" className="button button-primary justify-self-start">
                {text.preview}
              </button>
            </PostForm>
          </Panel>
          <Panel heading={text.typeHeading} text={text.typeText}>
            <PostForm
              action={spendPath}
              className="grid grid-cols-1 items-end gap-3 min-[26rem]:grid-cols-2"
            >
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
      )}
      <Panel heading={text.recorded}>
        <Recorded recorded={recorded} />
      </Panel>
    </>
  );
}
