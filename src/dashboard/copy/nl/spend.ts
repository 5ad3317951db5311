export const spend = {
  campaigns: {
    text: "Een verkoop telt voor de laatste advertentie vóór de checkout, met alle verlengingen en terugbetalingen.",
    addSpend: "Kosten invoeren",
    spend: "Kosten",
    perLead: "Kosten per lead",
    returnOnSpend: "Rendement",
    perCampaign: "Per campagne",
    perAd: "Per advertentie",
    untagged: "Zonder campagne",
    cut: "Dit zijn de eerste {count}. Gebruik een filter voor de rest.",
    undivided:
      "Kosten zijn niet te verdelen over pagina’s, talen, of Facebook en Instagram. Haal dat filter weg om ze te zien.",
    noSpend:
      "Voor deze selectie zijn geen kosten bekend. Importeer of typ ze om de kosten per lead en het rendement te zien.",
    empty:
      "Nog geen verkeer in deze selectie. Met een gelabelde link weet je straks van welke advertentie elke lead komt.",
    noAds: "Geen gelabelde advertenties. Zet utm_campaign en utm_content in je links.",
  },
  platforms: {
    meta: "Meta",
    tiktok: "TikTok",
    google: "Google",
    twitter: "X",
    other: "Overig",
  },
  spend: {
    text: "Kosten horen bij de campagne en advertentie met dezelfde naam in de link. Nieuwe cijfers vervangen de oude van dezelfde dag, dus niets telt dubbel.",
    importHeading: "Export importeren",
    importText:
      "Exporteer in het advertentiebeheer van Meta of TikTok een CSV met campagne, advertentie en bedrag, het liefst per dag. Nederlands of Engels, in euro’s, tot 1 MB.",
    file: "CSV-bestand",
    preview: "Voorbeeld bekijken",
    typeHeading: "Zelf invullen",
    typeText:
      "Een bedrag voor meer dagen wordt gelijk verdeeld. Een campagnetotaal en de bedragen per advertentie vervangen elkaar.",
    platform: "Platform",
    amount: "Bedrag in euro’s",
    optionalAd: "Advertentie (optioneel)",
    save: "Opslaan",
    recorded: "Vastgelegde kosten",
    empty: "Nog geen kosten vastgelegd.",
    remove: "Verwijderen",
    removeSure: "Ja, alle dagen verwijderen",
    previewHeading: "Voorbeeld",
    previewText: "Er is nog niets opgeslagen.",
    lines: "Regels",
    replaces: "Dit vervangt {amount} aan kosten die al voor deze dagen vastliggen.",
    totalsSkipped: "Overgeslagen als totaal: rij {rows}.",
    spread:
      "Sommige regels beslaan meer dagen en worden gelijk verdeeld. Exporteer per dag voor exacte dagcijfers.",
    matched: "Naam komt voor in links",
    unmatched: "Geen bezoek onder deze naam op deze dagen",
    confirm: "Importeren",
    cancel: "Annuleren",
    otherFile: "Ander bestand kiezen",
    dateOrder: "Volgorde van de datums",
    dateOrders: {
      "day-first": "Dag eerst: 31-12-2026",
      "month-first": "Maand eerst: 12/31/2026",
    },
    row: "Rij {row}:",
    found: "Er staat: ‘{value}’.",
    causes: {
      empty: "Het bestand bevat geen kosten.",
      too_large:
        "Het bestand is te groot: hoogstens 1 MB en 50.000 advertentiedagen. Exporteer een kortere periode.",
      not_csv:
        "Dit is geen CSV-bestand. Kies bij het exporteren voor .csv, of sla het in Excel op als CSV.",
      broken_quotes: "Een aanhalingsteken wordt niet gesloten. Exporteer het bestand opnieuw.",
      no_header:
        "De kolommen voor campagne en bedrag zijn niet gevonden, zoals ‘Campagnenaam’ en ‘Besteed bedrag’ of ‘Kosten’.",
      column_twice: "Twee kolommen betekenen hetzelfde. Haal er één weg.",
      cell_count:
        "Het aantal cellen past niet bij de kopregel, dus het is onzeker welke het bedrag is.",
      platform_unknown:
        "Aan de kolommen is niet te zien van welk platform dit komt. Kies het hieronder.",
      currency: "De bedragen zijn niet in euro’s, en zijn dus niet met de omzet te vergelijken.",
      campaign_missing: "De naam van de campagne ontbreekt.",
      name_too_long: "Een naam is langer dan 200 tekens.",
      amount_invalid: "Dit is geen bedrag tussen 0 en 10 miljoen euro.",
      amount_ambiguous:
        "Het is onduidelijk of het teken in dit bedrag duizendtallen of decimalen aangeeft. Schrijf het met twee decimalen, zoals 1234,00.",
      dates_missing: "Het bestand noemt geen datums. Geef hieronder de periode op.",
      date_invalid: "Dit is geen geldige datum.",
      date_ambiguous:
        "Het is onduidelijk of in deze datum de dag of de maand voorop staat. Kies het hieronder.",
      period_invalid: "De periode eindigt voor het begin, of duurt langer dan drie jaar.",
      total_mismatch:
        "Deze rij lijkt een totaal, maar is niet de som van de andere. Geef haar een campagnenaam of haal haar weg.",
    },
  },
  link: {
    text: "De labels in de link vertellen van welke advertentie een lead of verkoop komt.",
    automatic:
      "Laat campagne en advertentie leeg bij Facebook, Instagram en TikTok: die vullen dan zelf de namen in, zodat ze altijd bij de geïmporteerde kosten passen.",
    make: "Link maken",
    local:
      "Deze link gebruikt het adres waarop de server luistert. Stel publicUrl in voordat je ermee adverteert.",
    needsCampaign: "Dit platform vult de campagne niet zelf in. Geef haar een naam.",
    result: "Je link",
    resultText: "Plak dit als bestemming van je advertentie.",
    copy: "Kopiëren",
    copied: "Gekopieerd",
  },
};
