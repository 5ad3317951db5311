import { type CopyOf, defineCopy } from "~/site/define-copy";

export const trainingCopy = defineCopy("video-sales", {
  nl: {
    meta: {
      title: "Training: meekijken met het Congres | {product}",
      description:
        "Bekijk hoe je de gemelde aandelentransacties van Amerikaanse politici volgt, en wat je als lid van {product} krijgt.",
    },
    hero: {
      eyebrow: "Gratis training",
      heading: "Zo kijk je mee",
      accent: "met het Congres.",
      intro: "Wat politici moeten melden, hoe jij het te horen krijgt en wat je er dan mee kunt.",
      poster: "Van melding tot eigen beslissing",
    },
    lock: {
      progress: "Voortgang van de training",
      watched: "{n}% bekeken",
      locked: "Bij {threshold} verschijnt het aanbod.",
      unlocked: "Het aanbod staat hieronder voor je klaar.",
    },
  },
});

export type TrainingCopy = CopyOf<typeof trainingCopy>;
