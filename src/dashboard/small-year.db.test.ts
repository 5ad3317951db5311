import { expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { revenueByAd, revenueColumns } from "~/server/modules/payments";
import { testDashboard } from "../../tests/support/dashboard";
import { paymentSecrets } from "../../tests/support/payment-events";
import { onPostgres } from "../../tests/support/storage";
import { playYear } from "../../tests/support/year/play";

// The expected figures were worked out from the docs and tests/support/year/story.ts, without this
// code. When one fails, redo its sum by hand before you change it.

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const textOf = (html: string) => html.replace(/(<[^>]*>|\s)+/g, " ").trim();

/** The body of the first table after a heading, as one line per row. */
function tableIn(html: string, heading: string) {
  const [body] = /<tbody.*?<\/tbody>/s.exec(html.slice(html.indexOf(`>${heading}<`)));
  return [...body.matchAll(/<tr.*?<\/tr>/gs)].map(([row]) =>
    [...row.matchAll(/<t[dh].*?<\/t[dh]>/gs)].map(([cell]) => textOf(cell)).join(" | "),
  );
}

function expectToRead(html: string, ...phrases: string[]) {
  for (const phrase of phrases) expect.soft(textOf(html)).toContain(phrase);
}

function checkSubscribers(html: string) {
  const tiles = html.match(/<dl.*?<\/dl>/gs).slice(0, 4);
  expect.soft(tiles.map((tile) => textOf(tile).match(/−?€?\d[\d.]*%?/g))).toEqual([
    // MRR: 9 × 50, Cees 100, Zoë 60.50, Sem 49 / 1.21 and Hanna 500 / 12. Udo left this month.
    ["€692.67", "−€50"],
    // Subscribers: those 13 and Els, who pays in dollars. Gijs is cancelling, and Jet past due.
    ["14", "1", "1"],
    // Churn: 13 left, of the 3 + 6 + 7 + 8 + 8 + 10 + 9 + 8 + 16 + 15 = 90 who began a whole month.
    ["14%", "13"],
    // Trial to paid: Lotte and Xander did not pay. Cas and Iris still can.
    ["67%", "4", "6", "2"],
  ]);
  // Lifetime: Fleur (484 − 121) / 1.21, and Bo 484 − 77.28.
  expectToRead(html, "not included: US$50.", "Sales 2 Revenue €706.72");
  // New, reactivated, changed, lost, MRR, subscribers, churn.
  expect
    .soft(tableIn(html, "Every month in figures"))
    .toEqual([
      "December 2026 | €0.00 | €0.00 | €0.00 | −€50.00 | 14 | 7.1% | €692.67",
      "November 2026 | +€160.50 | €0.00 | €0.00 | −€200.00 | 14 | 27% | €742.67",
      "October 2026 | +€150.00 | €0.00 | €0.00 | −€200.00 | 15 | 25% | €782.17",
      "September 2026 | +€340.50 | +€50.00 | €0.00 | €0.00 | 16 | 0% | €832.17",
      "August 2026 | +€50.00 | €0.00 | €0.00 | −€100.84 | 8 | 22% | €441.67",
      "July 2026 | €0.00 | €0.00 | €0.00 | −€50.00 | 9 | 10% | €492.51",
      "June 2026 | +€100.00 | €0.00 | €0.00 | €0.00 | 10 | 0% | €542.51",
      "May 2026 | +€50.00 | €0.00 | +€50.00 | −€50.00 | 8 | 13% | €442.51",
      "April 2026 | +€91.67 | €0.00 | €0.00 | −€50.00 | 8 | 14% | €392.51",
      "March 2026 | +€50.00 | €0.00 | €0.00 | €0.00 | 7 | 0% | €350.84",
      "February 2026 | +€150.84 | €0.00 | €0.00 | €0.00 | 6 | 0% | €300.84",
      "January 2026 | +€150.00 | €0.00 | €0.00 | €0.00 | 3 | – | €150.00",
    ]);
  // Bram's return counts in September, and leaves January at one of three.
  const staying = tableIn(html, "Who stays").map((row) => row.replace(/^\w+ | 2026| %/g, ""));
  expect
    .soft(staying)
    .toEqual([
      "January | 3 | 100 | 100 | 67 | 33 | 33 | 33 | 33 | 33 | 33 | 33 | 33",
      "February | 3 | 100 | 100 | 100 | 100 | 100 | 67 | 67 | 67 | 67 | 67",
      "March | 1 | 100 | 100 | 100 | 100 | 100 | 100 | 100 | 100 | 100",
      "April | 2 | 100 | 100 | 50 | 50 | 50 | 50 | 50 | 50",
      "May | 1 | 100 | 100 | 100 | 100 | 100 | 100 | 100",
      "June | 2 | 100 | 50 | 50 | 50 | 50 | 50",
      "August | 1 | 100 | 100 | 100 | 100",
      "September | 8 | 50 | 25 | 25",
      "October | 3 | 33 | 0",
      "November | 3 | 100",
    ]);
}

// With s = 1 − 13 / 90, a projection adds s + s² + … + s²⁴ = 5.783 times the recurring revenue.
// Fewer than ten customers get none.
// A row has visitors, leads, customers, spend, cost per lead and per customer, paid since, return,
// the day it was earned back, and the verdict.
function checkCampaignsOfYear(html: string) {
  expectToRead(
    html,
    // 181 days × 8 + 61 × 100 + 50 × 4, for 14 + 12 + 4 leads.
    "Spend €7,748.00 €258.27 per lead",
    "Cost per customer €309.92 Customers: 25",
    "Paid since €6,168.13",
    // 6,168.13 + 542.67 × 5.783 = 9,306.37. A fifth less misses the spend, and a fifth more does not.
    "Return on spend 0.8× Projection: 1.2×",
    "Verdict Hold",
    "€1,579.87 has yet to be earned back",
    "a customer brings in €372 in all. This assumes that 14% of subscribers leave",
    // The curve, once Anna and Bram have paid and 18 days have cost 8 each.
    "18 Jan Paid since: €100.00 Spend: €144.00",
    "20 Dec Paid since: €6,168.13 Spend: €7,748.00",
    // Wim came two days after Herfst ended.
    "after the last day with spend: 1.",
    // Mees 100, Dirk 150 and Guus 250. Els paid in dollars, which are without VAT here too.
    "€500 from customers who came without known spend (4)",
    "not included: US$50.",
  );
  const herfst =
    "13 | 12 | 11 | €6,100.00 | €508.33 | €554.55 | €651.50 | 0.11× Projection: 0.19× | Not yet | Stop";
  const senaat =
    "4 | 4 | 3 1 on trial | €200.00 | €50.00 | €66.67 | €577.72 | 2.9× | 3 Dec | Too early";
  expect.soft(tableIn(html, "By campaign")).toEqual([
    `Herfst Actie | ${herfst}`,
    // Hugo is a lead here and a customer of Herfst. Bram counts once, and Mees came by TikTok.
    "Congres koopt | 15 | 15 | 11 +1 from elsewhere | €1,448.00 | €103.43 | €131.64 | €4,938.91 | 3.4× Projection: 4.8× | 4 Apr | Scale",
    `Senaat | ${senaat}`,
    "No campaign | 3 | 3 | 3 1 on trial | – | – | – | €400.00 | – | – | ",
  ]);
  expect.soft(tableIn(html, "By ad")).toEqual([
    `Clip Herfst Actie | ${herfst}`,
    "Video Congres koopt | 11 | 11 | 8 +1 from elsewhere | €1,086.00 | €108.60 | €135.75 | €3,550.00 | 3.3× | 4 Apr | Too early",
    // Cees 4 × 50 + 7 × 100 + 33.87 of proration, Eva 6 × 50.84 and Ivo 3 × 50.
    "Foto Congres koopt | 4 | 4 | 3 | €362.00 | €90.50 | €120.67 | €1,388.91 | 3.8× | 18 May | Too early",
    `Tekst Senaat | ${senaat}`,
  ]);
}

function checkCampaignsOfSummer(html: string) {
  expectToRead(
    html,
    // 30 days × 8 + 40 × 100, for 3 + 8 leads.
    "Spend €4,240.00 €385.45 per lead",
    "Cost per customer €424.00 Customers: 10",
    "Paid since €851.50",
    // 851.50 + 90.50 × 5.783 = 1,374.86.
    "Return on spend 0.2× Projection: 0.32×",
    "Verdict Stop",
    "€350 from customers who came without known spend (2)",
  );
  expect.soft(tableIn(html, "By campaign")).toEqual([
    // Ten average customers would bring some 3,500.
    "Herfst Actie | 9 | 8 | 9 | €4,000.00 | €500.00 | €444.44 | €501.50 | 0.13× | Not yet | Too early but costly so far",
    // Koen's fifth payment of 50 covers the 240.
    "Congres koopt | 4 | 4 | 1 +1 from elsewhere | €240.00 | €80.00 | €240.00 | €350.00 | 1.5× | 2 Oct | Too early",
    "No campaign | 0 | 0 | 1 | – | – | – | €250.00 | – | – | ",
  ]);
}

function checkOverview(year: string, summer: string) {
  expectToRead(
    year,
    // 8,355.48 paid, less 205.70 in refunds and 121 in lost disputes.
    "Visitors 35 was 0 Leads 34 was 0 Trials 8 was 0 Sales 30 was 0 Revenue €8,028.78 was €0",
    "Without VAT it is €6,668.13.",
    "other currencies, not included: US$60.50.",
    "Test payments, not included: 1 (€60.50",
  );
  expectToRead(
    summer,
    // Roos's dispute counts from 5 October, when it was opened. Jet's was won.
    "Sales 13 ↑ up by 44% was 9 Revenue €2,788.28 ↑ up by 4.7% was €2,662",
    "Without VAT it is €2,306.05.",
  );
}

async function checkRevenue(db) {
  const linesBy = async (touch) =>
    (await revenueByAd(db, touch, settingsFrom({})))
      .map((row) => revenueColumns.map((column) => row[column]).join())
      .sort();
  // Trials, sales, renewals; paid, refunded, net; disputes and what they took; VAT, and net without.
  const unchanged = [
    "direct,,,EUR,1,1,2,18150,0,18150,0,0,3150,15000,,,,",
    "direct,,,USD,0,1,0,6050,0,6050,0,0,1050,5000,,,,",
    "facebook,Congres koopt,Foto,EUR,2,3,17,167448,0,167448,0,0,28557,138891,id_120,id_1202,120,1202",
    // VAT: Zoë 0, Aart 1050 and Bo 7728.
    "google,Senaat,Tekst,EUR,2,3,1,66550,0,66550,0,0,8778,57772,senaat,tekst,,",
    "tiktok,Congres koopt,Video,EUR,0,1,1,12100,0,12100,0,0,2100,10000,id_120,id_1201,120,1201",
    "unattributed,,,EUR,0,1,4,30250,0,30250,0,0,5250,25000,,,,",
  ];
  const byLast = [
    "facebook,Congres koopt,Video,EUR,1,9,48,441650,12100,429550,0,0,74550,355000,id_120,id_1201,120,1201",
    "tiktok,Herfst Actie,Clip,EUR,2,11,6,99400,8470,78830,2,12100,13680,65150,herfst actie,clip,,",
  ];
  // Hugo's 6050 moves to the ad that he saw first.
  const byFirst = [
    "facebook,Congres koopt,Video,EUR,1,10,48,447700,12100,435600,0,0,75600,360000,id_120,id_1201,120,1201",
    "tiktok,Herfst Actie,Clip,EUR,2,10,6,93350,8470,72780,2,12100,12630,60150,herfst actie,clip,,",
  ];
  expect.soft(await linesBy("last")).toEqual([...unchanged, ...byLast].sort());
  expect.soft(await linesBy("first")).toEqual([...unchanged, ...byFirst].sort());
}

test("every figure of a small year is as worked out from the docs", async () => {
  const dashboard = await testDashboard({}, paymentSecrets);
  // Each database gets the events in another order.
  await playYear(dashboard, onPostgres ? 2 : 1);
  await dashboard.signIn();
  const open = (path: string) => dashboard.open(`/admin${path}`);
  const [year, summer] = ["?from=2026-01-01&to=2026-12-20", "?from=2026-06-01&to=2026-10-10"];

  checkSubscribers(await open("/subscribers"));
  checkCampaignsOfYear(await open(`/campaigns${year}`));
  checkCampaignsOfSummer(await open(`/campaigns${summer}`));
  checkOverview(await open(year), await open(summer));
  await checkRevenue(dashboard.database.read);
}, 120_000);
