import { defineSection } from "~/site/define-section";
import { loadSurvey } from "~/site/features/survey/load-survey";
import { questionnaireCopy } from "./copy";
import { Questionnaire } from "./questionnaire.island";

export default defineSection({
  label: { nl: "Vragenlijst", en: "Questionnaire" },
  group: "opening",
  opening: { headline: ["questionnaire.headline"] },
  load(page) {
    const { meta, ...copy } = page.copy(questionnaireCopy);
    return { meta, copy, view: loadSurvey(page), signupHref: page.context.page.partOf ?? "/" };
  },
  View: Questionnaire,
});
