import type { ReactNode } from "react";
import { exportPlanName } from "~/domain/site/export-plan";
import type { ExportedSite } from "~/domain/site/page-context";
import type { Head } from "./document-head";
import { pageDataId, pageRootId } from "./page-parts";

/** A page as it reads at one moment: its HTML, and the JSON that it hydrates from. */
export interface Edition {
  head: Head;
  page: string;
  json: string;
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

const showCurrentEdition = `{
const root = document.documentElement;
const editions = [...document.querySelectorAll("template[data-from]")];
const current = editions.filter(({ dataset }) => Date.now() >= dataset.from).pop();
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
}

/** What a page needs where no server stands behind it. `editionAt` renders it at a later moment. */
export function exportedParts(
  { plan, deadlines }: ExportedSite,
  first: Edition,
  editionAt: (now: number) => Edition,
): ExportedParts {
  const later = deadlines
    .map((from) => ({ ...editionAt(from), from }))
    .filter(({ json }, index, all) => json !== (all[index - 1] ?? first).json);
  return {
    head: (
      <>
        <meta name={exportPlanName} content={JSON.stringify(plan)} />
        {first.page.includes('method="post"') && <script>{holdForms}</script>}
        {later[0] && <script>{hideIfOutdated(later[0].from)}</script>}
      </>
    ),
    body: later[0] && (
      <>
        {later.map(({ from, head, page, json }, index) => (
          <template
            key={from}
            data-from={from}
            data-until={later[index + 1]?.from ?? Infinity}
            data-title={head.title}
            data-json={json}
            dangerouslySetInnerHTML={{ __html: page }}
          />
        ))}
        <script>{showCurrentEdition}</script>
      </>
    ),
  };
}
