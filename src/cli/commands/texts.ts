import { parseArgs } from "node:util";
import { loadSite } from "~/cli/site-source";
import { holdsWords } from "~/domain/text/text-search";
import { globalPlaceholders } from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { builtInTexts } from "~/site/texts";

export const summary: string = "Find the key of a text, to replace it in funnel.yaml";
export const usage: string = `wolf-funnel texts [WORD...] [--placeholders]

Prints the built-in texts whose key or wording holds every word, ready to paste into funnel.yaml.

  --placeholders  List the {placeholders} that every text may use`;

export async function run(args: string[], environment: Environment): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { placeholders: { type: "boolean" } },
  });
  if (values.placeholders) {
    // The operator's own plans add some, but a mistake in the settings must not hide the rest.
    const site = await loadSite(environment).catch(() => undefined);
    console.log(
      globalPlaceholders(site?.settings)
        .map((name) => `{${name}}`)
        .join("\n"),
    );
    return 0;
  }

  const isMatch = holdsWords(positionals.join(" "));
  const found = [...builtInTexts].filter((entry) => isMatch(entry.join(" ")));
  if (found.length === 0) {
    throw new OperatorError(
      `No text holds "${positionals.join(" ")}". Try fewer words, without prices, figures or the brand name: those are filled in.`,
    );
  }
  const lines = found.map(([key, text]) => `  ${key}: ${JSON.stringify(text)}`);
  console.log(["texts:", ...lines].join("\n"));
  return 0;
}
