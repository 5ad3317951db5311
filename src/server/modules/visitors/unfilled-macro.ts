import type { IncomingMessage } from "node:http";
import type { ProblemReporter } from "~/domain/problems/problems";
import type { Page } from "~/domain/site/page";
import { macroIn } from "~/domain/visits/arrival";
import { queryOf } from "~/domain/visits/link-query";
import { isPrefetch } from "./arrival";
import { isBot } from "./identify-visitor";

const mayHoldMacro = /[{%]|=_|__/;

/** The platforms' own crawlers open every ad's link as it was typed, so bots prove nothing. */
export function reportUnfilledMacro(
  incoming: IncomingMessage,
  page: Page,
  problems: ProblemReporter,
): void {
  const search = incoming.url?.replace(/^[^?]*/, "") ?? "";
  const macro = mayHoldMacro.test(search) && macroIn(queryOf({ search, hash: "" }));
  if (!macro || isBot(incoming) || isPrefetch(incoming)) return;
  problems.report("unfilledMacro", { page: page.path, macro: macro.slice(0, 30) });
}
