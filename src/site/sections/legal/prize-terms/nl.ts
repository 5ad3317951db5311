import type { LegalDocumentCopy } from "~/site/sections/legal/legal-document";

export default {
  meta: {
    title: "Actievoorwaarden De Insider Challenge | {product}",
    description:
      "Wie mag meedoen aan De Insider Challenge, wat je kunt winnen en hoe de loting werkt.",
  },
  eyebrow: "De Insider Challenge",
  heading: "Actievoorwaarden",
  text: "Wie mag meedoen, wat je kunt winnen en hoe de loting werkt.",
  facts: [
    { label: "Georganiseerd door", value: "{company}" },
    { label: "Deelname", value: "Gratis" },
  ],
  contents: "Inhoud",
  sections: [
    {
      heading: "De actie",
      blocks: [
        "De Insider Challenge is een promotioneel kansspel van {company}, {companyAddress}, KvK {registration}, om {product} onder de aandacht te brengen. De Gedragscode promotionele kansspelen is van toepassing.",
        "Een ronde duurt één kalendermaand, gerekend in Nederlandse tijd. De actie heeft niets te maken met Facebook, Instagram, TikTok of X, en ook niet met de politici en beleggers over wie de vragen gaan.",
      ],
    },
    {
      heading: "Meedoen",
      blocks: [
        {
          list: [
            "Meedoen is gratis. Een abonnement of proefperiode is niet nodig en vergroot je kans niet.",
            "Je bent 18 jaar of ouder en woont in Nederland.",
            "Je doet mee door je met je eigen naam en e-mailadres aan te melden. Je antwoorden in de quiz hebben geen invloed op je kans.",
            "Per e-mailadres krijg je één lot per ronde, hoe vaak je je ook aanmeldt. Adressen van dezelfde mailbox tellen als één, zoals met een +toevoeging of met andere punten bij Gmail.",
            "Medewerkers van {company} en hun huisgenoten zijn uitgesloten.",
          ],
        },
      ],
    },
    {
      heading: "Extra loten via vrienden",
      blocks: [
        "Voor elke vriend die zich na jou in dezelfde ronde aanmeldt, krijg je één extra lot, met een maximum van twee. Drie loten in plaats van één: dat bedoelen we met 200% meer kans.",
        "Een vriend telt mee als die jouw persoonlijke link gebruikt, of zich aanmeldt met een e-mailadres dat jij bij je aanmelding hebt opgegeven. Jezelf uitnodigen levert niets op, en dezelfde vriend telt één keer.",
        "Wij mailen je vrienden niet. Geef hun gegevens alleen op als zij dat goedvinden.",
      ],
    },
    {
      heading: "De prijs",
      blocks: [
        "Per ronde is er één prijs: {prize} en levenslang gratis toegang tot de app van {product}.",
        "De toegang is normaal te koop voor {lifetime}.",
        "De prijs is persoonlijk, en de toegang is niet in te wisselen voor geld. Eventuele kansspelbelasting komt voor onze rekening.",
      ],
    },
    {
      heading: "De loting",
      blocks: [
        "Binnen 14 dagen na afloop van een ronde trekken we willekeurig één lot uit alle geldige loten van die ronde. Elk lot maakt evenveel kans.",
        "De winnaar krijgt een e-mail op het opgegeven adres en heeft 30 dagen om te reageren. Daarna loten we opnieuw. We mogen om een bewijs van identiteit en leeftijd vragen, en maken een naam alleen met toestemming bekend.",
      ],
    },
    {
      heading: "Misbruik en wijzigingen",
      blocks: [
        "Wie meedoet met verzonnen gegevens, met meerdere adressen of met een geautomatiseerd programma, kunnen we uitsluiten.",
        "We kunnen de actie na afloop van een ronde stoppen. Tijdens een ronde veranderen we de voorwaarden niet in jouw nadeel.",
      ],
    },
    {
      heading: "Geen beleggingsadvies",
      blocks: [
        "De inleg in de quiz is denkbeeldig en de uitkomsten zijn een terugblik. Resultaten uit het verleden bieden geen garantie voor de toekomst. Met beleggen kun je je inleg verliezen.",
      ],
    },
    {
      heading: "Gegevens, vragen en klachten",
      blocks: [
        "In ons privacybeleid staat wat we van je deelname bewaren. Op deze actie is Nederlands recht van toepassing.",
        "Heb je een vraag of een klacht? Mail ons, dan krijg je binnen 14 dagen antwoord. Komen we er samen niet uit, dan kun je dat melden bij de Kansspelautoriteit.",
        { link: "{supportEmail}", href: "mailto:{supportEmail}" },
      ],
    },
  ],
} satisfies LegalDocumentCopy;
