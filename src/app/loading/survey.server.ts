import nl from "~/content/nl/survey";
import type { SurveyCopy } from "~/content/types/trial";
import { questionIds } from "~/domain/survey/survey";
import type { SurveyView } from "~/site/features/survey/survey-screen";
import type { PageSource } from "./page-source.server";

export function loadSurvey(page: PageSource): SurveyView {
  const { questions, ...copy } = page.copy<SurveyCopy>("survey", { nl });
  return {
    copy,
    questions: questionIds.map((id) => {
      const { options = [], ...wording } = questions[id];
      return { id, ...wording, options, type: options.length > 0 ? "radio" : "textarea" };
    }),
  };
}
