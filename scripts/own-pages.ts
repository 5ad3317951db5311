const trialButton = { type: "button", link: "/go/trial" };

function everyFreeSection(from: string, opening: object[]) {
  const sections = [
    ...opening,
    { type: "text" },
    { type: "picture-text", background: "dark", flipped: "true" },
    { type: "points", numbered: "true" },
    { type: "questions" },
    { type: "button", background: "shaded", link: "/go/monthly" },
    { type: "lead-form" },
  ];
  return { from, sections };
}

const hero = [{ type: "header", menu: "true" }, { type: "hero" }];

/** Pages as an operator makes them, with every section that only they use, in each language. */
export const ownPages = {
  "/zomer": {
    from: "/capture",
    headline: "Zie deze zomer als eerste wat de Senaat koopt",
    next: "/go/trial",
    fields: [{ name: "phone", type: "phone", label: "Mobiel nummer" }],
  },
  "/zomer-uitleg": {
    from: "/capture",
    headline: "Eén politicus haalde {return2024} in 2024",
    sections: [
      { type: "capture" },
      { type: "points" },
      { type: "text" },
      { type: "picture-text" },
      { type: "questions" },
      { type: "button" },
    ],
  },
  "/zomer-bewijs": {
    from: "/capture",
    sections: ["capture", "testimonials", "latest-trades", "how-it-works"].map((type) => ({
      type,
    })),
  },
  "/lang": everyFreeSection("/", hero),
  "/en/long": everyFreeSection("/en", hero),
  "/fr/longue": everyFreeSection("/fr", hero),
  "/de/lang": everyFreeSection("/de", hero),
  "/tekst-eerst": {
    from: "/bestdeal",
    sections: [{ type: "header" }, { type: "text" }, { type: "offer-hero" }, trialButton],
  },
  "/win": { from: "/challenge", headline: "Raad wat Washington verdiende" },
  "/proef": { from: "/welcome", headline: "Kijk een week gratis mee" },
  "/vragen": { from: "/questionnaire-fb", headline: "Past het bij jou?" },
};
