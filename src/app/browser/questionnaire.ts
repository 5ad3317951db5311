import { hydrate } from "~/app/hydrate";
import { QuestionnairePage } from "~/pages/trial/questionnaire-page";

hydrate(QuestionnairePage);
