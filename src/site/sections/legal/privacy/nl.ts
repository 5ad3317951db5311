import type { LegalDocumentCopy } from "~/site/sections/legal/legal-document";

export default {
  meta: {
    title: "Privacybeleid | {product}",
    description:
      "Welke gegevens {product} van je bewaart, waarvoor we ze gebruiken en wat je rechten zijn.",
  },
  eyebrow: "Jouw gegevens",
  heading: "Privacybeleid",
  text: "Wat deze website van je bewaart, waarom we dat doen en wat jij erover te zeggen hebt.",
  facts: [
    { label: "Uitgegeven door", value: "{company}" },
    { label: "Laatst bijgewerkt", value: "3 mei 2025" },
  ],
  contents: "Inhoud",
  sections: [
    {
      heading: "Wie we zijn",
      blocks: [
        "{product} is een dienst van {company} (hierna: wij). Wij bepalen welke persoonsgegevens deze website verzamelt en wat ermee gebeurt. Daarmee zijn we de verwerkingsverantwoordelijke in de zin van de Algemene verordening gegevensbescherming (AVG).",
        {
          list: ["Adres: {companyAddress}", "KvK-nummer: {registration}", "E-mail: {supportEmail}"],
        },
        "Dit beleid gaat over deze website. De betaalpagina en je eigen broker hebben elk hun eigen privacybeleid.",
      ],
    },
    {
      heading: "Welke gegevens we bewaren",
      blocks: [
        "Verstuur je een formulier, dan slaan we het volgende op in onze database:",
        {
          list: [
            "Je naam en e-mailadres, zoals je ze invult.",
            "De pagina, de taal en het tijdstip van je aanmelding. Meld je je vaker aan, dan bewaren we elke aanmelding.",
            "Een willekeurige bezoekerscode, waaraan we je browser herkennen.",
            "Hoe je de eerste en de laatste keer bij ons kwam: de bron (bijvoorbeeld Instagram), de campagnelabels in de link, de verwijzende pagina en de pagina waarop je binnenkwam.",
            "Als je nieuws en aanbiedingen aanvinkt: de zin naast het vakje en het tijdstip, als bewijs van je toestemming.",
            "Als het formulier meer vraagt, zoals je telefoonnummer, een keuze of een vinkje: je antwoord, met de vraag zoals die er stond.",
          ],
        },
        "Speel je de Challenge of vul je de vragenlijst in, dan bewaren we je antwoorden bij je aanmelding en sturen we ze door naar onze automatiseringsdiensten. Van de Challenge bewaren we ook je lot, je persoonlijke link en wie daarmee meedoet. Geef je vrienden op, dan bewaren we hun naam en e-mailadres om je extra lot toe te kennen, en gaan die met je aanmelding mee. We mailen hen niet.",
        "Zet je jezelf op de wachtlijst, dan bewaren we dat als een aanmelding, met die vermelding erbij.",
        "Van elk formulier noteren we welke stappen lukken en hoelang ze duren, zonder wat je invult.",
        "We tellen zelf welke pagina’s je opent, op welke knoppen je klikt en hoe ver je een video bekijkt, met je bezoekerscode en hoe je bij ons kwam. Vraagt de cookiemelding of we mogen tellen, dan wachten we op je toestemming. Ook je cookiekeuze bewaren we bij je aanmelding. Soms testen we meerdere versies van een pagina, die kunnen verschillen in tekst of in aanbod. Je bezoekerscode bepaalt willekeurig welke je krijgt. We bewaren welke versie dat was en wanneer je die voor het eerst zag, en koppelen dat aan je aanmelding en betalingen, ook in wat onze automatiseringsdiensten ontvangen. Zolang je niet wordt meegeteld, krijg je de gewone versie.",
        "Klik je door om af te rekenen, dan leggen we vast welk lidmaatschap je koos, in welke taal en wanneer, met je bezoekerscode en hoe je bij ons kwam. Via die code is de klik aan je aanmelding te koppelen.",
        "Je IP-adres staat in het werkgeheugen van de server, om het aantal verzoeken per minuut te begrenzen. We slaan het alleen tijdelijk op voor Meta of TikTok, en alleen met je toestemming. Na een onjuiste toegangscode bewaren we niet je netwerkadres zelf, maar een hash ervan met een geheime sleutel, om raden tegen te gaan. Zo’n hash bewaren we ook bij je deelname aan de Challenge, om te zien of veel deelnames van één adres komen.",
        "Je bent niet verplicht ons iets te geven, maar zonder naam, e-mailadres en eventuele andere verplichte velden kunnen we je aanmelding niet verwerken.",
      ],
    },
    {
      heading: "Waarvoor we ze gebruiken",
      blocks: [
        "Voor elk gebruik hebben we een wettelijke grondslag nodig. Dit zijn de onze:",
        {
          table: {
            columns: ["Doel", "Gegevens", "Grondslag"],
            rows: [
              [
                "Je aanmelding afhandelen",
                "Naam, e-mailadres, wat je verder invult, pagina en taal",
                "De overeenkomst, of de voorbereiding daarvan op jouw verzoek",
              ],
              [
                "De Challenge uitvoeren en ons aanbod op je afstemmen",
                "Antwoorden, loten en opgegeven vrienden",
                "De actievoorwaarden en ons gerechtvaardigd belang",
              ],
              ["Nieuws en aanbiedingen mailen", "Naam en e-mailadres", "Je toestemming"],
              [
                "Zien welke advertenties en pagina’s werken",
                "Bezoekerscode, herkomst, pagina’s, klikken, videovoortgang, aanmeldingen en betalingen",
                "Ons gerechtvaardigd belang bij een goede website en gerichte advertenties, of je toestemming als de cookiemelding daarom vraagt",
              ],
              [
                "Advertenties op Meta en TikTok meten en richten",
                "Bezoeken, aanmeldingen en aankopen, gehashte gegevens, IP-adres, browsergegevens en advertentiecodes",
                "Je toestemming",
              ],
              [
                "Betalingen vastleggen en opvolgen",
                "E-mailadres, bedrag, valuta, klant- en betalingsnummers",
                "De overeenkomst",
              ],
              [
                "Misbruik tegengaan",
                "IP-adres of de hash daarvan, en een verborgen controleveld",
                "Ons gerechtvaardigd belang bij een veilige website",
              ],
            ],
          },
        },
        "Is het verborgen controleveld ingevuld, dan komt de aanmelding waarschijnlijk van een bot. Zo’n aanmelding bewaren we wel, maar sturen we pas door nadat we die zelf hebben vrijgegeven. Verder neemt deze website geen automatische besluiten over jou.",
      ],
    },
    {
      heading: "Nieuws en aanbiedingen",
      blocks: [
        "Het vakje voor nieuws en aanbiedingen staat standaard uit. Je kunt je ook aanmelden zonder het aan te vinken.",
        "Je toestemming intrekken kan altijd: mail naar {supportEmail}. Het vakje op een later formulier leeg laten telt niet als intrekken. Wat we vóór je intrekking stuurden, blijft rechtmatig.",
      ],
    },
    {
      heading: "Cookies en lokale opslag",
      blocks: [
        "Deze website bewaart een paar gegevens in je browser, in cookies en in de lokale opslag. De pixels van Meta (Facebook, Instagram) en TikTok laden alleen als deze website ze gebruikt, en pas nadat je in de cookiemelding akkoord bent gegaan. Dat geldt ook voor de advertentiecookies _fbc, ttclid, _fbp en _ttp.",
        "Je kunt je keuze altijd wijzigen via ‘Cookiekeuze’ onderaan de pagina. Die link staat er als deze website om toestemming vraagt. Trek je je toestemming in, dan stoppen we de pixels, wissen we hun cookies op deze website en laten we de meldingen vervallen die nog niet zijn verstuurd.",
        {
          table: {
            columns: ["Naam", "Doel", "Bewaartijd"],
            rows: [
              [
                "session_id",
                "Je willekeurige bezoekerscode",
                "Cookie: {cookieDays} dagen. Lokale opslag: tot je die wist",
              ],
              [
                "first_touch, last_touch",
                "Hoe je de eerste en de laatste keer bij ons kwam",
                "Cookie: {cookieDays} dagen. Lokale opslag: tot je die wist",
              ],
              [
                "traffic_source",
                "De bron waarlangs je het laatst binnenkwam",
                "Lokale opslag: tot je die wist",
              ],
              [
                "utm_source, utm_medium, utm_campaign, utm_content, utm_term",
                "De campagnelabels uit de link die je het laatst volgde",
                "Lokale opslag: tot je die wist of via een andere bron binnenkomt",
              ],
              [
                "quiz, survey",
                "Waar je bent gebleven in de Challenge of de vragenlijst, met je voornaam, je antwoorden en de code van je persoonlijke link. Lukt lokale opslag niet, dan staat dit in de geschiedenis van je tabblad",
                "Lokale opslag: tot je die wist",
              ],
              [
                "referred_by",
                "De code van de link waarmee je kwam",
                "Lokale opslag: tot je die wist",
              ],
              [
                "lead_attempt",
                "Voorkomt dat een aanmelding die je opnieuw verstuurt dubbel telt",
                "Lokale opslag: tot je die wist",
              ],
              [
                "pending_events",
                "Antwoorden en stappen die nog verstuurd moeten worden",
                "Lokale opslag: tot ze zijn aangekomen",
              ],
              [
                "exitPopupShown",
                "Onthoudt dat je de pop-up bij het verlaten van de pagina al hebt gezien",
                "Lokale opslag: tot je die wist",
              ],
              ["consent", "Je cookiekeuze en het tijdstip daarvan", "Cookie: {cookieDays} dagen"],
              [
                "checkout",
                "Je laatste klik naar de betaalpagina, zodat een aankoop één keer telt",
                "Cookie: 1 dag",
              ],
              [
                "thanked",
                "Onthoudt dat je de bedankpagina hebt gezien",
                "Lokale opslag: tot je die wist",
              ],
              [
                "analytics_events, analytics_rates",
                "Je laatste 100 getelde handelingen, zoals paginabezoeken en klikken, en de verhoudingen daartussen",
                "Lokale opslag: tot je die wist",
              ],
              [
                "vslUnlocked",
                "Onthoudt dat het aanbod bij de video voor je openstaat",
                "Lokale opslag: tot je die wist",
              ],
              [
                "access_pass",
                "Onthoudt dat je de juiste toegangscode hebt ingevuld",
                "Cookie: 30 dagen",
              ],
              [
                "access_granted",
                "Laat de pagina bevestigen dat je code klopte",
                "Cookie: 1 minuut",
              ],
              [
                "_fbc, ttclid",
                "Plaatsen wij als je akkoord gaat: de code van je klik op een advertentie bij Meta of TikTok",
                "Cookie: {cookieDays} dagen",
              ],
              [
                "_fbp, _ttp",
                "Plaatst Meta of TikTok als je akkoord gaat: herkent je browser",
                "Cookie: zolang het platform bepaalt",
              ],
              [
                "trial",
                "Onthoudt dat je een proefperiode is beloofd, zodat we die tonen",
                "Cookie: 30 dagen",
              ],
              [
                "affiliate",
                "Onthoudt dat je via de pagina van een partner kwam",
                "Cookie: tot je de browser sluit",
              ],
              [
                "split_tests",
                "Houdt een pagina voor jou gelijk terwijl we die testen: onthoudt welke tests je tegenkwam en of je daarin meetelt. Bevat geen bezoekerscode en wordt ook vóór je toestemming geplaatst",
                "Cookie: {cookieDays} dagen",
              ],
            ],
          },
        },
        "De termijn van een cookie begint opnieuw wanneer we het bijwerken, bijvoorbeeld als je een formulier verstuurt. Zijn de cookies met je bezoekerscode en herkomst verlopen, dan zetten we ze bij je volgende bezoek terug uit de lokale opslag, tenzij een pagina die we testen je al een nieuwe code heeft gegeven. Je kunt cookies en lokale opslag wissen of blokkeren in je browser. De formulieren blijven dan werken, maar een pagina met een toegangscode heeft cookies nodig.",
      ],
    },
    {
      heading: "Met wie we gegevens delen",
      blocks: [
        {
          list: [
            "Onze automatiseringsdiensten. Onze server stuurt je aanmelding via een webhook door naar de diensten waarmee we aanmeldingen opvolgen, zoals een mailprogramma. Zij krijgen de gegevens die we bij je aanmelding opslaan, met je keuze over nieuws en aanbiedingen. Ook proefperiodes, betalingen, terugbetalingen, betwiste betalingen en wijzigingen in je abonnement geven we aan hen door.",
            "Meta en TikTok, alleen als deze website ze gebruikt en jij toestemming hebt gegeven. Hun pixels melden paginabezoeken, aanmeldingen en klikken naar de betaalpagina, die van Meta ook je voortgang in de Challenge of de vragenlijst. Onze server meldt aanmeldingen, klikken naar de betaalpagina, proefperiodes en aankopen met hun bedrag. Je e-mailadres, naam, bezoekerscode en, als je dat hebt ingevuld, je telefoonnummer gaan mee als hash, die deze bedrijven aan je account kunnen koppelen, samen met je IP-adres, browsergegevens (user-agent) en de codes van je advertentieklik en je browser. Je antwoorden sturen we hun nooit.",
            "Onze hostingpartij. Daar draaien de website en de database. Zij kan eigen technische logboeken bijhouden, met daarin je IP-adres.",
            "Toezichthouders en opsporingsdiensten, alleen als de wet ons daartoe verplicht.",
          ],
        },
        "Meta en TikTok kunnen gegevens buiten de Europese Economische Ruimte verwerken, net als andere diensten die we gebruiken. Vraag ons gerust om welke diensten het gaat en welke waarborgen er voor die doorgifte gelden.",
      ],
    },
    {
      heading: "Betalen en video’s",
      blocks: [
        "Afrekenen doe je op de pagina van een externe betaaldienst. Wat je daar invult, valt onder het privacybeleid van die dienst. Je kaart- of rekeningnummer komt nooit op deze website terecht.",
        "De link naar die pagina kan je e-mailadres, je taal, de campagnelabels en een kenmerk van je klik bevatten. Zo hoef je niets dubbel in te vullen en herkennen wij je betaling.",
        "De betaaldienst meldt proefperiodes, betalingen, terugbetalingen, betwiste betalingen en wijzigingen in je abonnement aan ons terug, met je e-mailadres, het bedrag, de valuta en zijn eigen klant- en betalingsnummers. Die gegevens bewaren we en koppelen we aan je aanmelding en je herkomst. De betaling geven we door aan onze automatiseringsdiensten.",
        "Een video van een externe dienst, zoals YouTube of Vimeo, laden we pas als je erop tikt. Vanaf dat moment ziet die dienst je IP-adres en kan hij zelf gegevens in je browser opslaan. Lettertypen en tekeningen komen van onze eigen server.",
      ],
    },
    {
      heading: "Hoelang we gegevens bewaren",
      blocks: [
        "Aanmeldingen, antwoorden, getelde bezoeken en klikken naar de betaalpagina bewaren we tot we ze verwijderen, op jouw verzoek of omdat we ze niet meer nodig hebben voor de doelen hierboven.",
        "Hetzelfde geldt voor de kopie van elk bericht dat we aan een automatiseringsdienst, Meta of TikTok sturen, en voor het begin van het antwoord daarop. Daarmee kunnen we een mislukte aflevering opnieuw proberen. In de kopie van een melding aan Meta of TikTok blijven de hashes, browsergegevens en codes staan, maar je IP-adres niet.",
        "Je IP-adres staat alleen in zo’n melding zolang die op verzending wacht, hooguit zeven dagen. Om een latere aankoop te kunnen melden, bewaren we na een klik naar de betaalpagina ook je IP-adres, hooguit een dag, en na een aanmelding of zo’n klik je browsergegevens en codes, 45 dagen. Daarna worden die automatisch gewist, of eerder als je je toestemming intrekt.",
        "De hash die we na een onjuiste toegangscode bewaren, verloopt na 15 minuten. Hij wordt gewist zodra iemand daarna een code invult.",
        "Antwoorden, getelde bezoeken en klikken naar de betaalpagina die niet tot een betaling leidden, wissen we na {eventDays} dagen automatisch.",
        "Je aanmelding en alles wat erbij hoort wissen we automatisch {leadDays} dagen na je laatste aanmelding of betaling, tenzij er nog een loting of een aflevering moet volgen.",
        "Na het wissen houden we anonieme dagtotalen over; van elke betaling het bedrag, de datum, de campagne en de nummers van de betaaldienst, voor onze administratie; en een code zonder naam in het verslag van een loting waaraan je meedeed. Heb je zelf om het wissen gevraagd, dan bewaren we ook een versleutelde hash van je e-mailadres, zodat een latere betaling je gegevens niet terugbrengt.",
      ],
    },
    {
      heading: "Beveiliging",
      blocks: [
        {
          list: [
            "De database is niet openbaar en op de server alleen leesbaar voor de beheerder.",
            "De logboeken van de website bevatten geen ingevulde namen, e-mailadressen of IP-adressen. Van een pagina die niet bestaat, noteren we het opgevraagde pad.",
            "Je browser krijgt de opdracht om op onze pagina’s alleen onze eigen scripts uit te voeren, en die van Meta en TikTok als deze website ze gebruikt. Die laden we pas na je toestemming.",
          ],
        },
        "Geen enkele beveiliging is waterdicht. Zie je een zwakke plek, laat het ons dan weten via {supportEmail}.",
      ],
    },
    {
      heading: "Je rechten",
      blocks: [
        "Het zijn jouw gegevens. Je hebt het recht om:",
        {
          list: [
            "ze in te zien en er een kopie van te krijgen;",
            "ze te laten verbeteren of verwijderen;",
            "het gebruik ervan te laten beperken;",
            "ze mee te nemen in een gangbaar bestandsformaat;",
            "bezwaar te maken tegen direct marketing en tegen gebruik op grond van ons gerechtvaardigd belang;",
            "je toestemming in te trekken.",
          ],
        },
        "Mail je verzoek naar {supportEmail}, het liefst vanaf het adres waarmee je je hebt aangemeld. Je krijgt binnen een maand antwoord.",
        "Vind je dat we niet goed met je gegevens omgaan, dan kun je een klacht indienen bij de Nederlandse toezichthouder.",
        {
          link: "Naar de Autoriteit Persoonsgegevens",
          href: "https://www.autoriteitpersoonsgegevens.nl",
        },
      ],
    },
    {
      heading: "Wijzigingen en contact",
      blocks: [
        "Gaan we anders met je gegevens om, dan passen we dit beleid aan. Bovenaan staat wanneer dat voor het laatst is gebeurd.",
        "Heb je een vraag? Schrijf naar {company}, {companyAddress}, of stuur ons een e-mail.",
        { link: "{supportEmail}", href: "mailto:{supportEmail}" },
      ],
    },
  ],
} satisfies LegalDocumentCopy;
