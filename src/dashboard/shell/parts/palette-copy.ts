import type { Adjustment } from "~/domain/brand/adjustments";

const nl = {
  label: "Voorbeeld van je kleuren",
  eyebrow: "Voorbeeld",
  heading: "Je kop,",
  headingAccent: "in je eigen kleur.",
  text: "Zo leest gewone tekst op een donker vlak.",
  button: "Je knop",
  cardHeading: "Een licht vlak",
  field: "E-mailadres",
  gain: "Winst blijft groen",
  adjusted: "Aangepast, zodat alles leesbaar blijft",
  adjustments: {
    dark: "Je donkere kleur is te licht voor witte tekst. De pagina’s gebruiken een diepere tint.",
    light:
      "Je lichte kleur is te donker voor gewone tekst. De pagina’s gebruiken een lichtere tint.",
    accentOnDark: "Op donkere vlakken krijgt je accentkleur een lichtere tint.",
    accentOnLight: "Op lichte vlakken krijgt je accentkleur een donkerdere tint.",
    greenText:
      "Groene tekst betekent winst. Je knoppen zijn groen, maar koppen en labels worden grijsgroen.",
  } satisfies Record<Adjustment["kind"], string>,
};

export const paletteCopy: Record<"nl" | "en", typeof nl> = {
  nl,
  en: {
    label: "A sample of your colours",
    eyebrow: "Sample",
    heading: "Your headline,",
    headingAccent: "in your own colour.",
    text: "This is how plain text reads on a dark section.",
    button: "Your button",
    cardHeading: "A light section",
    field: "Email address",
    gain: "Gains stay green",
    adjusted: "Adjusted to keep everything readable",
    adjustments: {
      dark: "Your dark colour is too pale for white text. The pages use a deeper shade.",
      light: "Your light colour is too dark for plain text. The pages use a paler shade.",
      accentOnDark: "On dark sections your accent gets a lighter shade.",
      accentOnLight: "On light sections your accent gets a darker shade.",
      greenText:
        "Green text means a gain. Your buttons are green, but headings and labels turn grey-green.",
    },
  },
};
