import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { AdLinkField } from "~/dashboard/shell/parts/ad-link-field";
import { Note } from "~/dashboard/shell/parts/note";
import { Empty, Fold, Panel, Title } from "~/dashboard/shell/parts/panel";
import { HiddenFields } from "~/dashboard/shell/parts/post-form";
import type { DocumentId } from "~/domain/content/documents";
import { fill } from "~/domain/text/copy";
import { linkTo, newPath } from "./addresses";
import { pageListCopy } from "./copy";
import { type PageRow, PageTable } from "./page-table";

export const listPeriods = ["today", "7d", "30d", "90d"] as const;

const maxRows = 100;

export interface JustPublished {
  path: string;
  link: string;
  isPublic: boolean;
  isLive: boolean;
}

function Published({ path, link, isPublic, isLive }: JustPublished): ReactNode {
  const text = useCopy(pageListCopy);
  return (
    <Panel
      heading={fill(isLive ? text.live : text.inPreview, { path })}
      text={text.linkText}
      aside={
        <div className="flex flex-wrap gap-x-5 text-sm">
          <a href={path} target="_blank" rel="noopener" className="link py-1">
            {text.open}
          </a>
          <a href={linkTo.adLink(path)} className="link py-1">
            {text.otherLink}
          </a>
        </div>
      }
    >
      <AdLinkField link={link} isPublic={isPublic} />
    </Panel>
  );
}

function Choices({ period, search }: Pick<PageListProps, "period" | "search">): ReactNode {
  const text = useCopy(pageListCopy);
  const { copy, linkWith } = useDashboard();
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <nav aria-label={copy.filter.period} className="flex flex-wrap gap-1.5">
        {listPeriods.map((name) => (
          <a
            key={name}
            href={linkWith({ period: name, published: null })}
            aria-current={name === period ? "true" : undefined}
            className="pill"
          >
            {copy.periods[name]}
          </a>
        ))}
      </nav>
      <form className="flex gap-2 max-sm:w-full">
        <HiddenFields values={{ period }} />
        <input
          type="search"
          name="q"
          defaultValue={search}
          aria-label={text.search}
          placeholder={text.search}
          className="input sm:w-72"
        />
        <button type="submit" className="button button-outline">
          {text.find}
        </button>
      </form>
    </div>
  );
}

interface PageListProps {
  rows: PageRow[];
  removed: { path: string; document: DocumentId }[];
  period: (typeof listPeriods)[number];
  search?: string;
  published?: JustPublished;
  isCounting: boolean;
}

export function PageListView(props: PageListProps): ReactNode {
  const { rows, removed, period, search, published, isCounting } = props;
  const text = useCopy(pageListCopy);
  const { copy, format } = useDashboard();
  const inGroup = (name: PageRow["group"]): PageRow[] => rows.filter(({ group }) => group === name);
  const [own, campaign, service] = [inGroup("own"), inGroup("campaign"), inGroup("service")];
  return (
    <>
      <Title
        text={text.text}
        actions={
          <a href={newPath} className={`button ${published ? "button-outline" : "button-primary"}`}>
            <Plus className="size-4" />
            {text.newPage}
          </a>
        }
      >
        {text.title}
      </Title>
      {published && <Published {...published} />}
      <Choices period={period} search={search} />
      {isCounting && <Note tone="plain">{copy.filter.counting}</Note>}
      {search && rows.length === 0 && <Empty>{fill(text.nothingFound, { text: search })}</Empty>}
      {(own.length > 0 || !search) && (
        <Panel heading={text.groups.own}>
          {own.length > 0 ? (
            <PageTable rows={own.slice(0, maxRows)} period={period} />
          ) : (
            <Empty>{text.noOwn}</Empty>
          )}
          {own.length > maxRows && (
            <p className="text-sm text-muted">
              {fill(text.more, { count: format.number(own.length - maxRows) })}
            </p>
          )}
        </Panel>
      )}
      {campaign.length > 0 && (
        <Panel heading={text.groups.campaign}>
          <PageTable rows={campaign} period={period} />
        </Panel>
      )}
      {service.length > 0 && (
        <div className="card px-4 py-3 md:px-6">
          <Fold
            summary={<b className="font-semibold">{text.groups.service}</b>}
            open={Boolean(search) || service.some(({ state }) => state === "changed")}
          >
            <PageTable rows={service} period={period} />
          </Fold>
        </div>
      )}
      {removed.length > 0 && (
        <div className="card px-4 py-3 md:px-6">
          <Fold summary={<b className="font-semibold">{text.removed}</b>}>
            {removed.map(({ path, document }) => (
              <p key={document} className="flex items-center justify-between gap-4 border-t pt-3">
                <span className="wrap-anywhere">{path}</span>
                <a href={linkTo.history(document)} className="pill">
                  {text.bringBack}
                </a>
              </p>
            ))}
          </Fold>
        </div>
      )}
      <p className="text-xs text-muted">{text.method}</p>
    </>
  );
}
