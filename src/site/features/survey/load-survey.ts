import { questionIds } from "~/domain/survey/survey";
import { flowCopy } from "~/site/features/resume/copy";
import type { PageSource } from "~/site/page-source";
import { surveyCopy } from "./copy";
import type { SurveyView } from "./survey-screen";

export function loadSurvey(page: PageSource): SurveyView {
  const { questions, ...copy } = page.copy(surveyCopy);
  return {
    copy,
    flow: page.copy(flowCopy),
    questions: questionIds.map((id) => {
      const { options = [], ...wording } = questions[id];
      return { id, ...wording, options, type: options.length > 0 ? "radio" : "textarea" };
    }),
  };
}
