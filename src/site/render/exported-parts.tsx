import type { ReactNode } from "react";
import { pageDataId, pageRootId } from "~/browser/page-parts";
import { trialCookie } from "~/domain/catalogue/promised-trial";
import { type ExportedPagePlan, exportPlanName } from "~/domain/site/export-plan";
import type { PageContext } from "~/domain/site/page-context";
import type { PageMeta } from "~/site/define-section";

/** A page as it reads at one moment: its HTML, and the JSON that its islands hydrate from. */
export interface Snapshot {
  meta: PageMeta;
  html: string;
  json: string;
  /** The source files of its islands. */
  islands: string[];
}

/** A file host refuses a post, so a form that is sent early waits until its script is there. */
const holdForms = `{
const root = document.documentElement;
let held;
addEventListener("submit", (event) => {
  if ("hydrated" in root.dataset) return;
  event.preventDefault();
  event.stopPropagation();
  held = event.target;
  held.style.opacity = 0.6;
}, true);
new MutationObserver(() => {
  if (!held) return;
  held.style.opacity = "";
  held = null;
  document.querySelector("form[method=post] [type=submit]")?.click();
}).observe(root, { attributeFilter: ["data-hydrated"] });
}`;

/** Runs before the body is read, so that a page which is about to be swapped is never painted. */
const hideIfOutdated = (until: number, trialPages: string[]): string => `{
  const root = document.documentElement;
  const from = document.referrer.replace(location.origin, "").replace(/([/]index)?([.]html|[/])?([?#].*)?$/, "");
  const trialPages = ${JSON.stringify(trialPages)};
  let isPromised = trialPages.includes(from);
  try { isPromised = isPromised || trialPages.length > 0 && /(^|; )${trialCookie}=1/.test(document.cookie); } catch {}
  if (isPromised) root.dataset.trial = "";
  root.dataset.pricesUntil = ${until};
  root.hidden = Date.now() >= ${until} || "trial" in root.dataset;
}`;

const showCurrentSnapshot = `{
const root = document.documentElement;
const snapshots = [...document.querySelectorAll("template[data-from]")];
const own = snapshots.filter(({ dataset }) => "trial" in dataset === "trial" in root.dataset);
  const current = own.filter(({ dataset }) => Date.now() >= dataset.from).pop();
if (current) {
  const { until, title, json } = current.dataset;
  const data = document.getElementById("${pageDataId}");
  if (data) data.textContent = json;
  document.getElementById("${pageRootId}").innerHTML = current.innerHTML;
  document.title = title;
  root.dataset.pricesUntil = until;
}
root.hidden = false;
}`;

export interface ExportedParts {
  head: ReactNode;
  /** Goes after the page and its data, and before the scripts. */
  body: ReactNode;
  /** The HTML and the islands that the page has at any moment. */
  html: string;
  islands: string[];
}

type SnapshotWith = (change: Pick<PageContext, "now" | "promisedTrial">) => Snapshot;
type TimedSnapshot = Snapshot & { from: number; until: number; promisedTrial: boolean };

/** A page from now on, once for each span of time in which it reads differently. */
function overTime(
  { now, exported }: PageContext,
  promisedTrial: boolean,
  snapshotWith: SnapshotWith,
): TimedSnapshot[] {
  return [0, ...(exported?.deadlines ?? [])]
    .map((from) => ({
      ...snapshotWith({ now: Math.max(from, now), promisedTrial }),
      from,
      promisedTrial,
    }))
    .filter(
      ({ html, json }, index, all) =>
        html !== all[index - 1]?.html || json !== all[index - 1]?.json,
    )
    .map((snapshot, index, all) => ({ ...snapshot, until: all[index + 1]?.from ?? Infinity }));
}

/** What a page needs where no server stands behind it: every way in which it can come to read. */
export function exportedParts(
  context: PageContext,
  first: Snapshot,
  snapshotWith: SnapshotWith,
): ExportedParts | undefined {
  const { exported, site, page } = context;
  if (!exported) return undefined;
  const trialPages = page.offersTrial
    ? site.pages.flatMap(({ path, pitchesTrial }) => (pitchesTrial ? path : []))
    : [];
  const later = overTime(context, false, snapshotWith).slice(1);
  const others = [
    ...later,
    ...(trialPages.length > 0 ? overTime(context, true, snapshotWith) : []),
  ];
  const eventPages = site.pages.flatMap(({ path, language, events }) =>
    events ? { path, language, events } : [],
  );
  const plan: ExportedPagePlan = { ...exported.plan, form: page.form, eventPages };
  return {
    html: [first, ...others].map(({ html }) => html).join(""),
    islands: [first, ...others].flatMap(({ islands }) => islands),
    head: (
      <>
        <meta name={exportPlanName} content={JSON.stringify(plan)} />
        {first.html.includes('method="post"') && <script>{holdForms}</script>}
        {others.length > 0 && (
          <script>{hideIfOutdated(later[0]?.from ?? Infinity, trialPages)}</script>
        )}
      </>
    ),
    body: others.length > 0 && (
      <>
        {others.map(({ from, until, promisedTrial, meta, html, json }) => (
          <template
            key={`${from} ${promisedTrial}`}
            data-trial={promisedTrial ? "" : undefined}
            data-from={from}
            data-until={until}
            data-title={meta.title}
            data-json={json}
            dangerouslySetInnerHTML={{ __html: html }}
          />
        ))}
        <script>{showCurrentSnapshot}</script>
      </>
    ),
  };
}
