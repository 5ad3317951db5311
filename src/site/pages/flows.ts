import type { Flow } from "~/domain/delivery/flows";
import type { PageData } from "~/domain/site/page";
import { proof } from "./proof";

function challenge(path: string, kind: "challenge" | "challenge-fb", flow: Flow): PageData[] {
  const source = kind === "challenge" ? "challenge" : "facebook_challenge";
  return [
    {
      path,
      language: "nl",
      role: "challenge",
      funnel: "challenge",
      form: { rules: kind, source, flow, payload: kind },
      events: { set: "challenge", flow },
      sections: [{ type: "challenge" }],
    },
    {
      path: `${path}/completion`,
      language: "nl",
      role: "challenge-completion",
      partOf: path,
      sections: [{ type: "challenge-completion" }],
    },
  ];
}

/** The pages that lead a visitor through steps, and the terms of the challenge. */
export const flowPages: PageData[] = [
  ...challenge("/challenge", "challenge", "challenge"),
  ...challenge("/challenge-fb", "challenge-fb", "challengefb"),
  ...challenge("/challengefb", "challenge-fb", "challengefb"),
  {
    path: "/actievoorwaarden",
    language: "nl",
    role: "prize-terms",
    sections: [{ type: "header" }, { type: "legal", document: "prize-terms" }],
  },
  {
    path: "/welcome",
    language: "nl",
    role: "trial",
    funnel: "trial",
    form: { rules: "welcome", source: "welcome", flow: "questionnairefb", payload: "trial" },
    events: { set: "trial", flow: "questionnairefb" },
    sections: [{ type: "trial" }, { type: "trial-closed" }, ...proof],
  },
  {
    path: "/questionnaire-fb",
    language: "nl",
    partOf: "/welcome",
    funnel: "questionnaire",
    events: { set: "questionnaire", flow: "questionnairefb" },
    sections: [
      { type: "questionnaire", needsPlan: "trial-30" },
      { type: "trial-closed", plans: ["trial-30"] },
      ...proof,
    ],
  },
];
