import { choiceQuestions, type SurveyOptions } from "~/domain/reports/funnels";
import { questionIds } from "~/domain/survey/survey";
import { flowCopy } from "~/site/features/resume/copy";
import type { PageSource } from "~/site/page-source";
import { surveyCopy } from "./copy";
import type { SurveyView } from "./survey-screen";

export function loadSurvey(page: PageSource): SurveyView {
  const { questions, ...copy } = page.copy(surveyCopy);
  const offered = choiceQuestions.map((id) => [id, questions[id].options ?? []]);
  page.context.recorder?.survey(Object.fromEntries(offered) as SurveyOptions);
  return {
    copy,
    flow: page.copy(flowCopy),
    questions: questionIds.map((id) => {
      const { options = [], ...wording } = questions[id];
      return { id, ...wording, options, type: options.length > 0 ? "radio" : "textarea" };
    }),
  };
}
