import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { AdLinkField } from "~/dashboard/shell/parts/ad-link-field";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel, Title } from "~/dashboard/shell/parts/panel";
import { asOptions, Select } from "~/dashboard/shell/parts/select";
import { type AdLink, linkSources } from "~/domain/ads/ad-link";
import { touchValueLimit } from "~/domain/visits/tag-value";
import { Field } from "~/ui/field";
import { adLinkCopy } from "./copy";

interface AdLinkProps {
  pages: string[];
  link: AdLink;
  /** Absent until the form is sent, and null when the link needs a campaign. */
  address?: string | null;
  isPublic: boolean;
}

export function AdLinkView({ pages, link, address, isPublic }: AdLinkProps): ReactNode {
  const text = useCopy(adLinkCopy);
  const { copy } = useDashboard();
  const sources = linkSources.map(
    (source) => [source, copy.sources[source === "x" ? "twitter" : source]] as const,
  );
  return (
    <>
      <Title back={{ href: "/admin/campaigns", label: text.campaigns }} text={text.text}>
        {text.title}
      </Title>
      {address === null && (
        <Note tone="bad" role="alert">
          {text.needsCampaign}
        </Note>
      )}
      {address && (
        <Panel heading={text.result} text={text.resultText}>
          <AdLinkField link={address} isPublic={isPublic} />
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
        <p className="text-sm text-muted sm:col-span-2">{text.automatic}</p>
        <button
          type="submit"
          className={`button justify-self-start ${address ? "button-outline" : "button-primary"}`}
        >
          {text.make}
        </button>
      </form>
    </>
  );
}
