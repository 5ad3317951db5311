import { type CopyOf, defineCopy } from "~/site/define-copy";

export const flowCopy = defineCopy("flow", {
  nl: {
    back: "Vorige",
    next: "Volgende",
    fixed: "Je antwoord staat vast",
    carryOn: "Je bent al aangemeld. Ga verder",
    notMe: "Ben je niet {firstName}? Begin opnieuw",
    notMine: "Ben je iemand anders? Begin opnieuw",
  },
});

export type FlowCopy = CopyOf<typeof flowCopy>;
