import { parseArgs } from "node:util";
import { loadReachableSite, loadRenderers } from "~/cli/site-source";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { exportSite } from "~/static-export/export-site";
import { markPublished, wasPublished } from "~/static-export/write-folder";

export const summary: string = "Write the funnel as plain files, for a host without a backend";
export const usage: string = `wolf-funnel export DIR

Replaces an earlier export in DIR and touches no other file. Leads go straight from the
browser to your webhooks; docs/reference/static-export.md says what that cannot promise.`;

/** The file alone may hold older prices than the dashboard does, or none of its pages. */
function objectionTo(folder: string): string | undefined {
  if (!wasPublished(folder)) return undefined;
  return `Nothing was written: the export in ${folder} holds what was published in the dashboard, which the settings file alone would undo. Try again when the database is back.`;
}

export async function run(args: string[], environment: Environment): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  const [folder, ...rest] = positionals;
  if (!folder || rest.length > 0) {
    console.error(`Name one folder to write to.\n\nUsage: ${usage}`);
    return 2;
  }
  const { site, usesPublished } = await loadReachableSite(environment, objectionTo(folder));
  const { pages, warnings, newAccessCode } = await exportSite(
    folder,
    site,
    environment,
    await loadRenderers(),
  ).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new OperatorError(`The export failed: ${error.message}`) : error;
  });
  markPublished(folder, usesPublished);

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
