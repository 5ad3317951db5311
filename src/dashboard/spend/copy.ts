const nl = {
  title: "Advertentiekosten",
  importTitle: "Kosten importeren",
  campaigns: "Campagnes",
  cost: "Kosten",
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
  platforms: {
    meta: "Meta",
    tiktok: "TikTok",
    google: "Google",
    twitter: "X",
    other: "Overig",
  },
  notices: {
    spendSaved: "De kosten zijn opgeslagen.",
    spendImported: "Het bestand is geïmporteerd. Regels: {count}.",
    spendRemoved: "De kosten van die campagne zijn verwijderd.",
  },
};

const en: typeof nl = {
  title: "Ad spend",
  importTitle: "Import spend",
  campaigns: "Campaigns",
  cost: "Spend",
  text: "Spend goes to the campaign and ad of the same name in the link. New figures replace the old ones of the same day, so nothing counts twice.",
  importHeading: "Import an export",
  importText:
    "In Meta’s or TikTok’s ad manager, export a CSV with campaign, ad and amount, preferably by day. Dutch or English, in euros, up to 1 MB.",
  file: "CSV file",
  preview: "Show preview",
  typeHeading: "Type it in",
  typeText:
    "An amount for several days is spread evenly. A campaign’s total and its ads’ amounts replace each other.",
  platform: "Platform",
  amount: "Amount in euros",
  optionalAd: "Ad (optional)",
  save: "Save",
  recorded: "Recorded spend",
  empty: "No spend recorded yet.",
  remove: "Remove",
  removeSure: "Yes, remove every day",
  previewHeading: "Preview",
  previewText: "Nothing has been saved yet.",
  lines: "Rows",
  replaces: "This replaces {amount} of spend already recorded for these days.",
  totalsSkipped: "Passed over as a total: row {rows}.",
  spread:
    "Some rows cover several days and are spread evenly. Export by day for exact daily figures.",
  matched: "Name seen in links",
  unmatched: "No visits under this name on these days",
  confirm: "Import",
  cancel: "Cancel",
  otherFile: "Choose another file",
  dateOrder: "Order of the dates",
  dateOrders: {
    "day-first": "Day first: 31/12/2026",
    "month-first": "Month first: 12/31/2026",
  },
  row: "Row {row}:",
  found: "It reads: “{value}”.",
  causes: {
    empty: "The file holds no spend.",
    too_large: "The file is too large: 1 MB and 50,000 ad days at most. Export a shorter period.",
    not_csv: "This is no CSV file. Choose .csv when you export, or save it from Excel as CSV.",
    broken_quotes: "A quotation mark is never closed. Export the file again.",
    no_header:
      "The columns for campaign and amount were not found, such as “Campaign name” and “Amount spent” or “Cost”.",
    column_twice: "Two columns mean the same. Remove one.",
    cell_count:
      "The number of cells does not fit the headings, so it is uncertain which one is the amount.",
    platform_unknown: "The columns do not show which platform this is from. Choose it below.",
    currency: "The amounts are not in euros, so they cannot be compared with revenue.",
    campaign_missing: "The campaign’s name is missing.",
    name_too_long: "A name is longer than 200 characters.",
    amount_invalid: "This is no amount between 0 and 10 million euros.",
    amount_ambiguous:
      "It is unclear whether the mark in this amount stands for thousands or decimals. Write it with two decimals, such as 1234.00.",
    dates_missing: "The file names no dates. Give the period below.",
    date_invalid: "This is no valid date.",
    date_ambiguous: "It is unclear whether this date has the day or the month first. Choose below.",
    period_invalid: "The period ends before it begins, or lasts over three years.",
    total_mismatch:
      "This row looks like a total, but is not the sum of the others. Give it a campaign name or remove it.",
  },
  platforms: {
    meta: "Meta",
    tiktok: "TikTok",
    google: "Google",
    twitter: "X",
    other: "Other",
  },
  notices: {
    spendSaved: "The spend is saved.",
    spendImported: "The file is imported. Rows: {count}.",
    spendRemoved: "That campaign’s spend is removed.",
  },
};

export const spendCopy = { nl, en };
