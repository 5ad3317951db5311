import type { SpendCause } from "~/domain/reports/spend";

const nl = {
  row: "Rij {row}:",
  found: "Er staat: ‘{value}’.",
  causes: {
    empty: "Het bestand bevat geen kosten.",
    too_large: "Het bestand is groter dan 25 MB. Exporteer een kortere periode of minder kolommen.",
    too_many_rows:
      "Het bestand heeft meer dan 200.000 rijen. Exporteer een kortere periode, of zonder uitsplitsing naar leeftijd of plaatsing.",
    too_many_ads:
      "Het bestand noemt meer dan 20.000 verschillende advertenties. Exporteer minder campagnes tegelijk.",
    too_many_days:
      "Verdeeld over hun dagen leveren deze rijen meer dan 500.000 dagbedragen op. Exporteer een kortere periode.",
    unpacks_too_large:
      "Deze werkmap is uitgepakt te groot: meer dan 300 MB, of honderd keer het bestand zelf. Exporteer opnieuw, het liefst als CSV.",
    too_heavy:
      "Dit bestand vraagt te veel geheugen of tijd. Exporteer een kortere periode of minder kolommen, het liefst als CSV.",
    unknown_format:
      "Dit is geen tabel in CSV of .xlsx. Kies een van die twee bij het exporteren, of sla het in Excel zo op, zonder wachtwoord.",
    broken_workbook:
      "De werkmap is beschadigd of maar half gedownload. Exporteer het bestand opnieuw.",
    broken_quotes:
      "Een aanhalingsteken staat verkeerd of wordt niet gesloten. Exporteer het bestand opnieuw.",
    no_header: "We herkennen de kolommen voor de campagne en het bedrag niet. Kies ze hieronder.",
    no_campaign_column:
      "De kolom met de campagne ontbreekt. Voeg ‘Campagnenaam’ toe aan de export, of kies de kolom hieronder als die anders heet.",
    no_amount_column:
      "De kolom met het bedrag ontbreekt. Voeg ‘Besteed bedrag’ of ‘Kosten’ toe aan de export, of kies de kolom hieronder als die anders heet.",
    column_twice:
      "Twee kolommen hebben dezelfde kop, maar andere waarden. Kies hieronder de juiste.",
    column_shared:
      "De kolom met het bedrag is ook voor iets anders gekozen. Pas de keuze hieronder aan.",
    cell_count:
      "Het aantal cellen past niet bij de kopregel, dus het is onzeker welke het bedrag is.",
    platform_unknown:
      "Aan de kolommen is niet te zien van welk platform dit komt. Kies het hieronder.",
    currency: "Dit bedrag is niet in euro’s en moet eerst worden omgerekend.",
    currency_mixed:
      "Het bestand bevat meer dan één valuta. Exporteer elk advertentieaccount apart.",
    campaign_missing: "De naam van de campagne ontbreekt.",
    campaign_macro:
      "Deze naam lijkt op een invulveld van het platform, dus geen bezoek telt ervoor mee. Geef de campagne een naam zonder accolades, of importeer met het campagne-ID erbij.",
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
      "Deze rij lijkt een totaal, maar is niet de som van de rijen die erbij horen. Exporteer zonder filter of draaitabel, of haal de rij weg.",
  } satisfies Record<SpendCause, string>,
};

const en: typeof nl = {
  row: "Row {row}:",
  found: "It reads: “{value}”.",
  causes: {
    empty: "The file holds no spend.",
    too_large: "The file is over 25 MB. Export a shorter period or fewer columns.",
    too_many_rows:
      "The file has over 200,000 rows. Export a shorter period, or without a breakdown by age or placement.",
    too_many_ads: "The file names over 20,000 different ads. Export fewer campaigns at a time.",
    too_many_days:
      "Spread over their days, these rows come to over 500,000 daily amounts. Export a shorter period.",
    unpacks_too_large:
      "This workbook unpacks to too much: over 300 MB, or a hundred times its own size. Export it again, preferably as CSV.",
    too_heavy:
      "This file takes too much memory or time. Export a shorter period or fewer columns, preferably as CSV.",
    unknown_format:
      "This is not a table in CSV or .xlsx. Choose one of those when you export, or save it that way from Excel, without a password.",
    broken_workbook: "The workbook is damaged or only partly downloaded. Export it again.",
    broken_quotes: "A quotation mark is misplaced or never closed. Export the file again.",
    no_header: "We do not recognise the columns for the campaign and the amount. Pick them below.",
    no_campaign_column:
      "The campaign’s column is missing. Add “Campaign name” to the export, or pick the column below if it has another name.",
    no_amount_column:
      "The amount’s column is missing. Add “Amount spent” or “Cost” to the export, or pick the column below if it has another name.",
    column_twice:
      "Two columns have the same heading but different values. Pick the right one below.",
    column_shared:
      "The amount’s column is also picked for something else. Change the choice below.",
    cell_count:
      "The number of cells does not fit the headings, so it is uncertain which one is the amount.",
    platform_unknown: "The columns do not show which platform this is from. Choose it below.",
    currency: "This is not in euros, so it has to be converted first.",
    currency_mixed: "The file holds more than one currency. Export each ad account separately.",
    campaign_missing: "The campaign’s name is missing.",
    campaign_macro:
      "This name looks like a platform’s macro, so no visit counts towards it. Name the campaign without braces, or import it with its id.",
    name_too_long: "A name is longer than 200 characters.",
    amount_invalid: "This is not an amount between 0 and 10 million euros.",
    amount_ambiguous:
      "It is unclear whether the mark in this amount stands for thousands or decimals. Write it with two decimals, such as 1234.00.",
    dates_missing: "The file names no dates. Give the period below.",
    date_invalid: "This is not a valid date.",
    date_ambiguous: "It is unclear whether this date has the day or the month first. Choose below.",
    period_invalid: "The period ends before it begins, or lasts over three years.",
    total_mismatch:
      "This row looks like a total, but is not the sum of the rows that belong to it. Export without a filter or pivot table, or remove the row.",
  },
};

export const problemCopy = { nl, en };
