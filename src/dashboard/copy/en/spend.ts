export const spend = {
  campaigns: {
    text: "A sale counts for the last ad before the checkout, with all its renewals and refunds.",
    addSpend: "Enter spend",
    spend: "Spend",
    perLead: "Cost per lead",
    returnOnSpend: "Return on spend",
    perCampaign: "By campaign",
    perAd: "By ad",
    untagged: "No campaign",
    cut: "These are the first {count}. Use a filter for the rest.",
    undivided:
      "Spend cannot be divided among pages, languages, or Facebook and Instagram. Remove that filter to see it.",
    noSpend:
      "No spend is known for this selection. Import or type it to see cost per lead and return on spend.",
    empty:
      "No traffic in this selection yet. With a tagged link you will know which ad each lead came from.",
    noAds: "No tagged ads. Put utm_campaign and utm_content in your links.",
  },
  platforms: {
    meta: "Meta",
    tiktok: "TikTok",
    google: "Google",
    twitter: "X",
    other: "Other",
  },
  spend: {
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
      date_ambiguous:
        "It is unclear whether this date has the day or the month first. Choose below.",
      period_invalid: "The period ends before it begins, or lasts over three years.",
      total_mismatch:
        "This row looks like a total, but is not the sum of the others. Give it a campaign name or remove it.",
    },
  },
  link: {
    text: "The tags in the link tell which ad a lead or a sale came from.",
    automatic:
      "Leave campaign and ad empty for Facebook, Instagram and TikTok: they then fill in the names themselves, which always match the imported spend.",
    make: "Build the link",
    local:
      "This link uses the address that the server listens on. Set publicUrl before you advertise with it.",
    needsCampaign: "This platform does not fill in the campaign itself. Give it a name.",
    result: "Your link",
    resultText: "Paste this as your ad’s destination.",
    copy: "Copy",
    copied: "Copied",
  },
};
