import type { LegalDocumentCopy } from "~/site/sections/legal/legal-document";

export default {
  meta: {
    title: "Algemene voorwaarden | {product}",
    description:
      "De voorwaarden van {product}: prijzen, proefperiode, opzeggen, garantie en herroepingsrecht.",
  },
  eyebrow: "Onze afspraken",
  heading: "Algemene voorwaarden",
  text: "Wat je van ons krijgt, wat het kost en hoe je weer stopt.",
  facts: [
    { label: "Aanbieder", value: "{company}" },
    { label: "Toepasselijk recht", value: "Nederlands recht" },
  ],
  contents: "Inhoud",
  sections: [
    {
      heading: "Wie we zijn",
      blocks: [
        "{product} is een dienst van {company}, {companyAddress}, KvK-nummer {registration}. Deze voorwaarden gelden voor elk lidmaatschap en elke proefperiode. Je moet 18 jaar of ouder zijn om lid te worden.",
      ],
    },
    {
      heading: "De dienst",
      blocks: [
        "Als lid krijg je alerts over openbaar gemelde aandelentransacties van Amerikaanse politici, wekelijkse analyses en toegang tot een besloten community. Je toegang is persoonlijk.",
        {
          list: [
            "We geven geen financieel advies en beheren geen geld. Je beslist zelf en handelt bij je eigen broker.",
            "Politici hebben tot 45 dagen om een transactie te melden. De koers kan intussen zijn veranderd, en een melding kan onvolledig of onjuist zijn.",
            "Resultaten uit het verleden bieden geen garantie voor de toekomst. Je kunt je inleg geheel of gedeeltelijk verliezen.",
          ],
        },
      ],
    },
    {
      heading: "Prijzen en betaling",
      blocks: [
        {
          list: [
            "Maandelijks: {monthly} per maand {monthlyVat}, vooraf te betalen.",
            "Levenslang: eenmalig {lifetime} {lifetimeVat}.",
          ],
        },
        "Je betaalt via een externe betaaldienst. De prijs die je bij het afrekenen ziet, geldt. Een prijsverhoging geldt alleen voor nieuwe leden: je houdt je instapprijs zolang je lid blijft.",
      ],
    },
    {
      heading: "Proefperiode",
      blocks: [
        "Een proefperiode is gratis en duurt 7 dagen, of 30 dagen als je die hebt verlengd. Zeg je vóór het einde op, dan betaal je niets.",
        "Zeg je niet op, dan gaat de proefperiode automatisch over in een lidmaatschap van {trial} per maand {trialVat}.",
      ],
    },
    {
      heading: "Looptijd en opzeggen",
      blocks: [
        "Een maandlidmaatschap loopt door tot je opzegt. Dat kan elke maand, bij de betaaldienst of met een mail naar {supportEmail}. Je houdt toegang tot het einde van de betaalde maand. Heb je via een appstore betaald, dan zeg je daar op.",
        "Voor een levenslang lidmaatschap betaal je één keer. Het geeft toegang zolang we de dienst aanbieden en je hoeft het niet op te zeggen.",
      ],
    },
    {
      heading: "30 dagen geld-terug-garantie",
      blocks: [
        "Niet tevreden? Mail binnen 30 dagen na je aankoop naar {supportEmail}. We betalen je lidmaatschapsgeld binnen 48 uur terug en je toegang stopt. Je bank kan wat langer nodig hebben om het bedrag bij te schrijven. De garantie dekt geen beleggingsverliezen en komt boven op je wettelijke rechten.",
      ],
    },
    {
      heading: "Herroepingsrecht",
      blocks: [
        "Als consument kun je de overeenkomst binnen 14 dagen na het sluiten zonder opgave van reden herroepen. Stuur daarvoor binnen die termijn een duidelijke verklaring naar {supportEmail} of naar {company}, {companyAddress}. We betalen alles uiterlijk 14 dagen na ontvangst kosteloos terug, met hetzelfde betaalmiddel.",
        "Je kunt deze tekst gebruiken, maar dat hoeft niet: “Hierbij herroep ik mijn overeenkomst voor {product}, gesloten op [datum]. [Naam, adres, datum en, op papier, handtekening]”",
      ],
    },
    {
      heading: "Aansprakelijkheid",
      blocks: [
        "We werken zorgvuldig, maar kunnen niet beloven dat de dienst altijd beschikbaar en foutloos is. We zijn niet aansprakelijk voor de uitkomst van je eigen beleggingsbeslissingen.",
        "Dit beperkt niet onze aansprakelijkheid voor opzet, grove nalatigheid, overlijden of letsel, en ook niet je wettelijke rechten als de dienst niet aan de overeenkomst voldoet.",
      ],
    },
    {
      heading: "Klachten",
      blocks: [
        "Mail je klacht naar {supportEmail}. Op werkdagen reageren we binnen 24 uur. Komen we er samen niet uit, dan kun je naar de bevoegde rechter, ook in het land waar je woont.",
      ],
    },
    {
      heading: "Toepasselijk recht",
      blocks: [
        "Op deze voorwaarden is Nederlands recht van toepassing. Woon je als consument in een ander land, dan houd je de bescherming van het dwingende recht van dat land.",
      ],
    },
  ],
} satisfies LegalDocumentCopy;
