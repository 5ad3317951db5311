import { type CopyOf, defineCopy } from "~/site/define-copy";

export const videoCopy = defineCopy("video", {
  nl: {
    title: "Van formulier in Washington naar alert op je telefoon",
    play: "Speel de uitleg af",
    pause: "Pauzeer de uitleg",
    replay: "Speel de uitleg opnieuw af",
    progress: "Voortgang van de uitleg",
    notices: {
      slides: "{seconds} seconden, zonder geluid",
      youtube: "Afspelen laadt de speler van YouTube. Die kan gegevens op je apparaat opslaan.",
      vimeo: "Afspelen laadt de speler van Vimeo. Die kan gegevens op je apparaat opslaan.",
      file: "Afspelen laadt de video in de eigen speler van {product}.",
    },
    failed: "De video kon niet worden geladen. Probeer het nog eens.",
  },
});

export type VideoCopy = CopyOf<typeof videoCopy>;

/** The presentation that stands in for a video. Each key names the slide's drawing. */
export const pitchCopy = defineCopy("pitch", {
  nl: {
    filing: {
      heading: "Wie in het Congres zit, moet melden",
      text: "Koopt of verkoopt een lid aandelen, dan hoort daar een openbaar formulier bij.",
    },
    calendar: {
      heading: "Dat mag tot 45 dagen duren",
      text: "Daarna kan iedereen het inzien. Als je tenminste weet waar je moet zoeken.",
    },
    search: {
      heading: "Wij lezen ze allemaal",
      text: "Uit elk formulier halen we wie er handelde, waarin en voor hoeveel.",
    },
    phone: {
      heading: "Jij krijgt een alert",
      text: "Binnen 24 uur na de melding, in gewone taal, op je telefoon.",
    },
    scales: {
      heading: "En dan beslis jij",
      text: "Volgen of laten gaan: je weegt het zelf af en handelt bij je eigen broker.",
    },
  },
});
