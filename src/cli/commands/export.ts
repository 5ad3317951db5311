import { parseArgs } from "node:util";
import { loadRenderers, loadSite } from "~/cli/site-source";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { exportSite } from "~/static-export/export-site";

export const summary: string = "Write the funnel as plain files, for a host without a backend";
export const usage: string = `wolf-funnel export DIR

Replaces an earlier export in DIR and touches no other file. Leads go straight from the
browser to your webhooks; docs/static-export.md says what that cannot promise.`;

export async function run(args: string[], environment: Environment): Promise<number> {
  const [folder, ...rest] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!folder || rest.length > 0) {
    console.error(`Name one folder to write to.\n\nUsage: ${usage}`);
    return 2;
  }
  const site = await loadSite(environment);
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
