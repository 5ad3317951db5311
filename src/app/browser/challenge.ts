import { hydrate } from "~/app/hydrate";
import { ChallengePage } from "~/pages/challenge/challenge-page";

hydrate(ChallengePage);
