import { hydrate } from "~/app/hydrate";
import { CompletionPage } from "~/pages/challenge/completion-page";

hydrate(CompletionPage);
