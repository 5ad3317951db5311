import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import { Note } from "~/dashboard/parts/note";
import { Panel, Title } from "~/dashboard/parts/panel";
import { asOptions, Select } from "~/dashboard/parts/select";
import { linkSources } from "~/domain/reports/ad-link";
import type { Screens } from "~/domain/reports/screens";
import { touchValueLimit } from "~/domain/visits/attribution";
import { Field } from "~/ui/field";

export function LinkScreen({ pages, link, address, isPublic }: Screens["link"]): ReactNode {
  const { copy } = useAdmin();
  const sources = linkSources.map(
    (source) => [source, copy.sources[source === "x" ? "twitter" : source]] as const,
  );
  return (
    <>
      <Title
        back={{ href: "/admin/campaigns", label: copy.titles.campaigns }}
        text={copy.link.text}
      >
        {copy.titles.link}
      </Title>
      {address === null && (
        <Note tone="bad" role="alert">
          {copy.link.needsCampaign}
        </Note>
      )}
      {address && (
        <Panel heading={copy.link.result} text={copy.link.resultText}>
          {!isPublic && <Note tone="warning">{copy.link.local}</Note>}
          <textarea
            readOnly
            aria-label={copy.link.result}
            defaultValue={address}
            rows={4}
            className="input field-sizing-content py-3 font-mono text-sm break-all"
          />
          <button
            type="button"
            hidden
            data-copied={copy.link.copied}
            className="button button-gold justify-self-start"
          >
            {copy.link.copy}
          </button>
        </Panel>
      )}
      <form className="card grid grid-cols-1 gap-3 p-4 sm:grid-cols-2 md:p-6">
        <Select
          name="page"
          label={copy.dimensions.page}
          options={asOptions(pages)}
          defaultValue={link.page}
        />
        <Select
          name="source"
          label={copy.dimensions.source}
          options={sources}
          defaultValue={link.source}
        />
        {(["campaign", "ad"] as const).map((key) => (
          <Field
            key={key}
            name={key}
            label={copy.dimensions[key]}
            maxLength={touchValueLimit}
            defaultValue={link[key]}
          />
        ))}
        <p className="text-sm text-muted sm:col-span-2">{copy.link.automatic}</p>
        <button
          type="submit"
          className={`button justify-self-start ${address ? "button-outline" : "button-gold"}`}
        >
          {copy.link.make}
        </button>
      </form>
    </>
  );
}
