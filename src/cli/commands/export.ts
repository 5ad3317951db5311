import { parseArgs } from "node:util";
import { loadRenderers, loadSite } from "~/cli/site-source";
import type { Site } from "~/domain/site/site";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { exportSite } from "~/static-export/export-site";
import { holdsExport } from "~/static-export/write-folder";

export const summary: string = "Write the funnel as plain files, for a host without a backend";
export const usage: string = `wolf-funnel export DIR [--allow-file-alone]

Replaces an earlier export in DIR and touches no other file. Leads go straight from the
browser to your webhooks; docs/static-export.md says what that cannot promise.

  --allow-file-alone   If the database is out of reach, go on without what the dashboard published`;

/** The file alone may hold older prices than the dashboard does, or none of its pages. */
function objectionTo({ settings }: Site, folder: string): string | undefined {
  if (settings.mode !== "live" && !holdsExport(folder)) return undefined;
  return `Nothing was written to ${folder}: without the prices and pages that were published in the dashboard, an outdated site could go online. Try again when the database is back. If the settings file holds your whole site, add --allow-file-alone.`;
}

export async function run(args: string[], environment: Environment): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { "allow-file-alone": { type: "boolean" } },
  });
  const [folder, ...rest] = positionals;
  if (!folder || rest.length > 0) {
    console.error(`Name one folder to write to.\n\nUsage: ${usage}`);
    return 2;
  }
  const site = await loadSite(environment, (fileAlone) =>
    values["allow-file-alone"] ? undefined : objectionTo(fileAlone, folder),
  );
  const { pages, warnings, newAccessCode } = await exportSite(
    folder,
    site,
    environment,
    await loadRenderers(),
  ).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new OperatorError(`The export failed: ${error.message}`) : error;
  });

  console.log(
    `Wrote ${pages} pages in ${site.settings.mode} mode to ${folder}. Put its contents at the root of a domain.`,
  );
  if (newAccessCode) {
    console.log(
      `The access code for /marketing is ${newAccessCode}, for this export only. Set ACCESS_CODE to keep one.`,
    );
  }
  for (const warning of warnings) console.error(`\nWarning: ${warning}`);
  return 0;
}
