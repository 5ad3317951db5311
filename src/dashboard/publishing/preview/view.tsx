import { ArrowLeft, Check, Monitor, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import {
  editorOf,
  framePath,
  previewPath,
  publishPath,
  restorePath,
} from "~/dashboard/publishing/addresses";
import { publishingCopy } from "~/dashboard/publishing/copy";
import { addressOf } from "~/dashboard/shell/address";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Empty } from "~/dashboard/shell/parts/panel";
import { HiddenFields } from "~/dashboard/shell/parts/post-form";
import { fill } from "~/domain/text/copy";
import type { Previewed } from "./previewed";

function Choices({ site, path, page, mayShowLive }: Previewed): ReactNode {
  const copy = useCopy(publishingCopy).preview;
  const { query, linkWith } = useDashboard();
  const ads = page?.ads ?? [];
  const [isPhone, isLive] = [query.get("width") === "phone", query.get("mode") === "live"];
  return (
    <div className="flex flex-wrap items-center gap-2">
      <form
        action={previewPath}
        className={`flex min-w-0 grow gap-2 ${ads.length > 0 ? "basis-80 md:max-w-md" : "basis-40 md:max-w-xs"}`}
      >
        <HiddenFields values={{ ...Object.fromEntries(query), page: undefined, ad: undefined }} />
        <select
          name="page"
          aria-label={copy.page}
          defaultValue={path}
          className="input min-h-9 py-0 text-sm"
        >
          {!page && <option>{path}</option>}
          {site.allPages.map((each) => (
            <option key={each.path}>{each.path}</option>
          ))}
        </select>
        {ads.length > 0 && (
          <select
            name="ad"
            aria-label={copy.ad}
            defaultValue={query.get("ad") ?? ""}
            className="input min-h-9 py-0 text-sm"
          >
            <option value="">{copy.noAd}</option>
            {ads.map(({ when }, at) => (
              <option key={at} value={at}>
                {Object.values(when).join(", ")}
              </option>
            ))}
          </select>
        )}
        <button type="submit" className="pill">
          {copy.show}
        </button>
      </form>
      <span className="grow max-md:hidden" />
      <a
        href={linkWith({ width: "phone" })}
        aria-current={isPhone || undefined}
        className="pill max-md:hidden"
      >
        <Smartphone className="size-4" />
        {copy.phone}
      </a>
      <a
        href={linkWith({ width: null })}
        aria-current={!isPhone || undefined}
        className="pill max-md:hidden"
      >
        <Monitor className="size-4" />
        {copy.desk}
      </a>
      {mayShowLive && (
        <a
          href={linkWith({ mode: isLive ? null : "live" })}
          aria-current={isLive || undefined}
          className="pill"
        >
          {isLive && <Check className="size-4" />}
          {copy.asLive}
        </a>
      )}
    </div>
  );
}

function Variants({ test, page }: Previewed): ReactNode {
  const copy = useCopy(publishingCopy).preview;
  const { linkWith } = useDashboard();
  if (!test) return null;
  return (
    <div className="flex flex-wrap gap-2">
      {test.variants.map(({ name }) => (
        <a
          key={name}
          href={linkWith({ variant: name, page: null, ad: null })}
          aria-current={name === page?.variant?.name || undefined}
          className="pill max-w-full"
        >
          <span className="truncate">{fill(copy.variant, { name })}</span>
        </a>
      ))}
    </div>
  );
}

export function PreviewView(previewed: Previewed): ReactNode {
  const { document, revision, site, path, page, test, variant, hasMistakes } = previewed;
  const copy = useCopy(publishingCopy).preview;
  const { query, linkWith } = useDashboard();
  const own = { document: document.id, revision };
  const isDraft = revision === undefined;
  const lacksVariant = variant && !test?.variants.some(({ name }) => name === variant);
  const absence = lacksVariant ? copy.noVariant : copy.missing;
  return (
    <div className="-mt-3 -mb-12 grid grid-cols-1 gap-3 md:-mt-5">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <a
          href={isDraft ? editorOf(document) : addressOf(restorePath, own)}
          className="button button-outline max-sm:px-3"
        >
          <ArrowLeft className="size-4" />
          {copy.back}
        </a>
        <div className="min-w-0 max-md:order-last max-md:w-full">
          <h1 className="serif text-2xl leading-tight max-md:sr-only">{copy.title}</h1>
          <p className="text-xs text-muted">{copy.text}</p>
        </div>
        {isDraft && document.changes.length > 0 && (
          <a href={addressOf(publishPath, own)} className="button button-primary ml-auto">
            {copy.review}
          </a>
        )}
      </div>
      <Variants {...previewed} />
      <Choices {...previewed} />
      {hasMistakes && <Note tone="warning">{copy.mistakes}</Note>}
      {page && !site.find(path) && <Note tone="plain">{copy.off}</Note>}
      {page ? (
        <iframe
          src={linkWith({ page: path }, framePath)}
          title={`${copy.title}: ${path}`}
          className={`h-[calc(100dvh-2rem)] justify-self-center bg-surface max-md:w-screen md:w-full md:rounded-xl md:border md:h-[calc(100dvh-16rem)] md:min-h-[40rem] ${query.get("width") === "phone" ? "md:max-w-[24.5rem]" : ""}`}
        />
      ) : (
        <Empty>
          {fill(path.startsWith("/go/") ? copy.checkout : absence, {
            name: variant?.slice(0, 100) ?? "",
            path: path.slice(0, 100),
          })}
        </Empty>
      )}
    </div>
  );
}
