import { parseArgs } from "node:util";
import { loadComposedSite } from "~/cli/site-source";
import { printSite } from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";

export const summary: string = "Print the published site as YAML";
export const usage: string = `wolf-funnel site > site.yaml

Prints what the dashboard has published, with funnel.yaml over it, and no drafts. The result works
as a funnel.yaml. It names uploaded pictures but does not hold them, and it holds the addresses of
your webhooks, so keep it private.`;

export async function run(args: string[], environment: Environment): Promise<number> {
  parseArgs({ args });
  const { values } = await loadComposedSite(environment);
  process.stdout.write(printSite(values));
  return 0;
}
