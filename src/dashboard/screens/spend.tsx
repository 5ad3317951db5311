import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import { Empty, Panel, Title } from "~/dashboard/parts/panel";
import { PostForm } from "~/dashboard/parts/post-form";
import { Select } from "~/dashboard/parts/select";
import { ProblemNote, SpendTable } from "~/dashboard/parts/spend-parts";
import type { SpendSummary } from "~/domain/reports/reports";
import type { Screens } from "~/domain/reports/screens";
import { Field } from "~/ui/field";

function Remove({ platform, campaign }: SpendSummary): ReactNode {
  const { spend } = useAdmin().copy;
  return (
    <details className="fold">
      <summary className="link inline-block py-1">{spend.remove}</summary>
      <PostForm
        action="/admin/campaigns/spend/remove"
        values={{ platform, campaign }}
        className="mt-1"
      >
        <button type="submit" className="button bg-danger text-white">
          {spend.removeSure}
        </button>
      </PostForm>
    </details>
  );
}

export function SpendScreen({ recorded, typed, problem }: Screens["spend"]): ReactNode {
  const { copy, today } = useAdmin();
  const { spend } = copy;
  return (
    <>
      <Title back={{ href: "/admin/campaigns", label: copy.titles.campaigns }} text={spend.text}>
        {copy.titles.spend}
      </Title>
      {problem && <ProblemNote {...problem} />}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <Panel heading={spend.importHeading} text={spend.importText}>
          <PostForm
            action="/admin/campaigns/spend/import"
            encType="multipart/form-data"
            className="grid grid-cols-1 gap-4"
          >
            <Field
              type="file"
              name="file"
              label={spend.file}
              accept=".csv,.tsv,.txt,text/csv"
              required
              className="block w-full rounded-xl border border-dashed border-field p-4 text-sm file:mr-3 file:cursor-pointer file:rounded-lg file:bg-paper-deep file:px-3 file:py-2 file:font-semibold"
            />
            <button type="submit" className="button button-gold justify-self-start">
              {spend.preview}
            </button>
          </PostForm>
        </Panel>
        <Panel heading={spend.typeHeading} text={spend.typeText}>
          <PostForm action="/admin/campaigns/spend" className="grid grid-cols-2 items-end gap-3">
            <Select
              name="platform"
              label={spend.platform}
              options={Object.entries(copy.platforms)}
              defaultValue={typed.platform}
            />
            <Field
              name="amount"
              label={spend.amount}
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
            <Field name="ad" label={spend.optionalAd} defaultValue={typed.ad} />
            <Field
              type="date"
              name="from"
              label={copy.filter.from}
              required
              defaultValue={typed.from ?? today}
            />
            <Field type="date" name="to" label={copy.filter.to} defaultValue={typed.to} />
            <button type="submit" className="button button-outline mt-1 justify-self-start">
              {spend.save}
            </button>
          </PostForm>
        </Panel>
      </div>
      <Panel heading={spend.recorded}>
        {recorded.length === 0 ? (
          <Empty>{spend.empty}</Empty>
        ) : (
          <SpendTable
            rows={recorded}
            last={{ heading: spend.remove, cell: (row) => <Remove {...row} /> }}
          />
        )}
      </Panel>
    </>
  );
}
