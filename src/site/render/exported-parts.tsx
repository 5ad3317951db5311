import type { ReactNode } from "react";
import { pageDataId, pageRootId } from "~/browser/page-parts";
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

/** Runs before the body is read, so that a price that has passed is never painted. */
const hideIfOutdated = (until: number): string => `{
const root = document.documentElement;
root.dataset.pricesUntil = ${until};
root.hidden = Date.now() >= ${until};
}`;

const showCurrentSnapshot = `{
const root = document.documentElement;
const snapshots = [...document.querySelectorAll("template[data-from]")];
const current = snapshots.filter(({ dataset }) => Date.now() >= dataset.from).pop();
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
  /** The islands that the page has at any moment. */
  islands: string[];
}

/** What a page needs where no server stands behind it. `snapshotAt` renders it at a later moment. */
export function exportedParts(
  { exported, site, page }: PageContext,
  first: Snapshot,
  snapshotAt: (now: number) => Snapshot,
): ExportedParts | undefined {
  if (!exported) return undefined;
  const later = exported.deadlines
    .map((from) => ({ ...snapshotAt(from), from }))
    .filter(({ html, json }, index, all) => {
      const before = all[index - 1] ?? first;
      return html !== before.html || json !== before.json;
    });
  const eventPages = site.pages.flatMap(({ path, language, events }) =>
    events ? { path, language, events } : [],
  );
  const plan: ExportedPagePlan = { ...exported.plan, form: page.form, eventPages };
  return {
    islands: [first, ...later].flatMap(({ islands }) => islands),
    head: (
      <>
        <meta name={exportPlanName} content={JSON.stringify(plan)} />
        {first.html.includes('method="post"') && <script>{holdForms}</script>}
        {later[0] && <script>{hideIfOutdated(later[0].from)}</script>}
      </>
    ),
    body: later[0] && (
      <>
        {later.map(({ from, meta, html, json }, index) => (
          <template
            key={from}
            data-from={from}
            data-until={later[index + 1]?.from ?? Infinity}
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
