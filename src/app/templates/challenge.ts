import { loadLeadForm } from "~/app/loading/lead-form.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { loadQuiz } from "~/app/loading/quiz.server";
import { template } from "~/app/template";
import nl from "~/content/nl/challenge";
import facebook from "~/content/nl/challenge-fb";
import type { PageContext } from "~/domain/site/page-context";
import { ChallengePage, type ChallengePageProps } from "~/pages/challenge/challenge-page";

const examplePlaces = 25;

function placesLeft({ site: { settings }, counts, exported }: PageContext): number | undefined {
  if (exported) return undefined;
  if (settings.mode === "preview") return examplePlaces;
  const { capacity } = settings.challenge;
  return capacity === undefined ? undefined : Math.max(0, capacity - counts.entries);
}

function load(context: PageContext): PageData<ChallengePageProps> {
  return loadPage(context, (page) => {
    const { row, settings } = page;
    const left = placesLeft(context);
    const places = left ? String(left) : null;
    const { form, friends, full, lastPlace, ...copy } = page.copy("challenge", { nl }, { places });
    if (left === 1) copy.prize.places = lastPlace;
    if (left === 0) [copy.intro, form.submit] = [full.intro, full.submit];
    const variant = row.form?.flow === "challengefb" && page.copy("challenge-fb", { nl: facebook });
    return {
      copy,
      form: {
        ...loadLeadForm(page, { ...form, ...variant }),
        friends: settings.challenge.friends === "fields" && left !== 0 ? friends : undefined,
      },
      view: loadQuiz(page),
      address: context.origin + row.path,
      completionHref: `${row.path}/completion`,
      termsHref: page.linkTo(["prize-terms"]),
    };
  });
}

export default template(ChallengePage, load);
