import type { ProblemKinds } from "../problem-wording";

const href = "/admin/deliveries?show=undelivered";

export const deliveryProblems = {
  failing: {
    tone: "bad",
    href,
    nl: {
      cause: "Afleveren bij {destination} mislukt sinds {since} ({failure}).",
      remedy: "De leads blijven bewaard en gaan alsnog zodra de ontvanger weer werkt.",
    },
    en: {
      cause: "Deliveries to {destination} have been failing since {since} ({failure}).",
      remedy: "The leads are kept, and go out once the receiver works again.",
    },
  },
} satisfies ProblemKinds;
