import type { ExportedCopy } from "~/content/types/exported";

export default {
  needsScripts: "Dit formulier heeft JavaScript nodig. Zet het aan en laad de pagina opnieuw.",
  privacy: {
    sent: "Deze website heeft geen eigen database. Verstuur je een formulier, dan geeft je browser het volgende rechtstreeks door aan onze automatiseringsdiensten, waar we het bewaren:",
    answers:
      "Speel je de Challenge of vul je de vragenlijst in, dan gaan je antwoorden naar dezelfde diensten, net als de code van je persoonlijke link en die van de link waarmee je hier kwam. Geef je vrienden op, dan gaan hun namen en e-mailadressen met je aanmelding mee, voor je extra lot. We mailen hen nooit.",
    notCounted:
      "Ook je cookiekeuze gaat met je aanmelding mee. Welke pagina’s je opent, op welke knoppen je klikt en hoe ver je een video bekijkt, wordt alleen in je eigen browser bijgehouden. Die lijst krijgen wij niet. Vraagt de cookiebanner naar dit tellen, dan begint het pas na je toestemming.",
    purposes: [
      [
        "Zien welke advertenties werken",
        "Bezoekerscode, hoe je bij ons kwam, aanmeldingen en betalingen",
        "Ons gerechtvaardigd belang bij doeltreffende reclame",
      ],
      [
        "Advertenties meten en richten op Meta en TikTok",
        "Bezoeken, aanmeldingen, klikken naar de betaalpagina, IP-adres, browsergegevens en advertentiecodes",
        "Je toestemming",
      ],
      [
        "Misbruik voorkomen",
        "Een verborgen controleveld",
        "Ons gerechtvaardigd belang bij een veilige website",
      ],
    ],
    trap: "Is het verborgen controleveld ingevuld, dan komt de aanmelding waarschijnlijk van een bot. Ze wordt toch verstuurd, met die aantekening erbij. Andere geautomatiseerde besluiten neemt deze website niet over je.",
    storage: [
      [
        "last_lead",
        "Je e-mailadres, om op de betaalpagina in te vullen, met je keuze over nieuws en aanbiedingen en je deelname aan de Challenge",
        "Lokale opslag: tot je die wist",
      ],
      [
        "sent_events",
        "Voorkomt dat een antwoord twee keer wordt verstuurd",
        "Lokale opslag: tot je die wist",
      ],
      [
        "access_pass, access_failures",
        "Onthoudt de juiste toegangscode, of hoe vaak een onjuiste is ingevuld",
        "Lokale opslag: tot je die wist",
      ],
    ],
    clearing:
      "De termijn van een cookie begint opnieuw wanneer we het bijwerken. Verlopen cookies met je bezoekerscode en je herkomst herstellen we uit de lokale opslag. Je kunt beide in je browser wissen of blokkeren; de formulieren blijven dan werken.",
    recipients: [
      "Onze automatiseringsdiensten, zoals een mailprogramma. Je browser stuurt je aanmelding en je antwoorden er rechtstreeks heen, dus zij zien ook je IP-adres en browsergegevens.",
      "Meta en TikTok, alleen als deze website ze gebruikt en jij toestemming hebt gegeven. Hun pixels melden paginabezoeken, aanmeldingen en klikken naar de betaalpagina, en die van Meta ook je voortgang in de Challenge of de vragenlijst. Je antwoorden sturen we hun nooit.",
      "Onze hostingpartij, die de bestanden van de website levert. Zij kan technische logboeken bijhouden waarin je IP-adres staat.",
      "Toezichthouders en opsporingsdiensten, alleen als de wet ons daartoe verplicht.",
    ],
    checkout:
      "De link naar die pagina kan je e-mailadres, je taal, de campagnelabels en je bezoekerscode bevatten. Zo hoef je niets dubbel in te vullen en herkennen wij je betaling. Deze website zelf hoort niets over je betaling.",
    retention:
      "Aanmeldingen en antwoorden bewaren we in onze automatiseringsdiensten tot we ze verwijderen: op jouw verzoek, of omdat we ze voor de doelen hierboven niet meer nodig hebben. In de tabel hierboven staat hoelang je browser zijn deel bewaart.",
    security:
      "Je browser krijgt de opdracht om op onze pagina’s alleen onze eigen scripts uit te voeren, plus die van Meta en TikTok als deze website ze gebruikt. Die laden we pas na je toestemming.",
  },
} satisfies ExportedCopy;
