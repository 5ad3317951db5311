import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import nl from "~/content/nl/challenge-completion";
import type { PageContext } from "~/domain/site/page-context";
import { CompletionPage, type CompletionPageProps } from "~/pages/challenge/completion-page";

function load(context: PageContext): PageData<CompletionPageProps> {
  return loadPage(context, (page) => ({
    copy: page.copy("challenge-completion", { nl }),
    challengeHref: page.row.partOf ?? "/",
    // Friends come from a chat, not from the ad campaign that brought this visitor.
    address: context.origin + page.linkTo(["challenge"]),
    trialHref: page.linkTo(["welcome"]),
    termsHref: page.linkTo(["prize-terms"]),
  }));
}

export default template(CompletionPage, load);
