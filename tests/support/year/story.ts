/** A made-up year. Days are in 2026, and amounts are cents with VAT. */
export const today = "12-20";

const congres = "utm_source=facebook&utm_id=120&utm_campaign=Congres";
export const links = {
  // Renamed on 1 April.
  oldVideo: `${congres}+test&utm_content=Video+1&ad_id=1201`,
  oldPhoto: `${congres}+test&utm_content=Foto&ad_id=1202`,
  video: `${congres}+koopt&utm_content=Video&ad_id=1201`,
  photo: `${congres}+koopt&utm_content=Foto&ad_id=1202`,
  videoWithoutIds: "utm_source=facebook&utm_campaign=congres-koopt&utm_content=video",
  videoOnTikTok: "utm_source=tiktok&utm_campaign=congres-koopt&utm_content=video",
  herfst: "utm_source=tiktok&utm_campaign=Herfst+Actie&utm_content=Clip",
  herfstRespelt: "utm_source=tiktok&utm_campaign=herfst_actie&utm_content=clip",
  senaat: "utm_source=google&utm_campaign=Senaat&utm_content=Tekst",
  direct: "",
};

/** Platform, campaign, its id, ad, its id, first day, last day, cents a day. */
export const spend = [
  ["meta", "Congres test", "120", "Video 1", "1201", "01-01", "03-31", 600],
  ["meta", "Congres test", "120", "Foto", "1202", "01-01", "03-31", 200],
  // The export after the renaming holds March again.
  ["meta", "Congres koopt", "120", "Video", "1201", "03-01", "06-30", 600],
  ["meta", "Congres koopt", "120", "Foto", "1202", "03-01", "06-30", 200],
  ["tiktok", "Herfst Actie", "", "Clip", "", "09-01", "10-31", 10_000],
  ["google", "Senaat", "", "Tekst", "", "11-01", "12-20", 400],
] as const;

/**
 * Everyone signs up on their first visit. Unless it says otherwise, they pay € 60.50 a month at
 * Stripe, which works out no tax: € 50 without VAT.
 *
 * - `visits DAY LINK`
 * - `tries DAY`: a trial of seven days. It lapses unless `pays` follows or it is still running.
 * - `pays DAY N`: N payments, the first on that day. `buys DAY CENTS`: a lifetime sale.
 * - `cancels DAY`: it ends when the paid period does.
 * - `upgrades DAY CENTS PRORATION`: the next invoice holds the proration too.
 * - `fails DAY [END]`: a renewal is declined, and the provider gives up on END.
 * - `refund PAID DAY CENTS [FAILED]` and `dispute PAID DAY won|lost CLOSED`, of the payment on PAID.
 */
export const people = {
  // Congres earns its spend back.
  anna: "visits 01-05 oldVideo, pays 01-05 12",
  bram: "visits 01-10 oldVideo, tries 01-10, pays 01-17 4, cancels 05-02, pays 09-03 4",
  cees: "visits 01-28 oldPhoto, pays 02-18 11, upgrades 05-28 12100 4098",
  daan: "whop, visits 02-14 oldVideo, pays 02-14 11",
  eva: "tax 966, visits 02-20 oldPhoto, pays 02-20 6, cancels 08-01",
  fleur: "visits 03-03 oldVideo, buys 03-03 48400, refund 03-03 03-10 12100",
  gijs: "visits 03-15 oldVideo, pays 03-15 10, refund 05-15 05-18 6050 05-25, cancels 12-17",
  hanna: "yearly, price 60500, visits 04-04 video, pays 04-04 1",
  ivo: "whop, visits 04-18 photo, tries 04-18, pays 04-25 3, cancels 07-10",
  jet: "visits 05-06 video, pays 05-06 7, dispute 06-06 06-20 won 07-30, fails 12-06",
  // Half past midnight on 1 June in Amsterdam.
  koen: "visits 05-31T22:30 videoWithoutIds, pays 06-02 7",
  lotte: "visits 06-10 photo, tries 06-10",
  mees: "visits 06-12 videoOnTikTok, pays 06-12 2, cancels 07-20",
  finn: "test, visits 12-10 video, pays 12-10 1",

  // Herfst loses.
  hugo: "visits 08-20 video, visits 09-10 herfst, pays 09-10 1, cancels 09-30",
  noor: "visits 09-02 herfst, pays 09-02 1, refund 09-02 09-05 2420, cancels 09-20",
  olaf: "whop, visits 09-05 herfst, pays 09-05 1, dispute 09-05 09-25 lost 10-20, cancels 09-25",
  pien: "visits 09-09 herfstRespelt, tries 09-09, pays 09-16 2, cancels 10-30",
  quint: "visits 09-14 herfst, pays 09-14 2, fails 11-14 11-28",
  roos: "visits 09-22 herfstRespelt, pays 09-22 1, dispute 09-22 10-05 lost 11-10, cancels 10-05",
  sem: "price 4900, visits 09-28 herfst, pays 09-28 3",
  tess: "whop, visits 10-03 herfstRespelt, pays 10-03 1, refund 10-03 10-06 6050, cancels 10-06",
  udo: "visits 10-08 herfst, pays 10-08 2, cancels 11-20",
  vera: "visits 10-15 herfstRespelt, pays 10-15 1, cancels 10-16",
  xander: "whop, visits 10-20 herfst, tries 10-20",
  yara: "visits 10-22 herfstRespelt",
  wim: "visits 11-02 herfst, pays 11-02 2",

  // Senaat has three sales.
  zoe: "tax 0, visits 11-04 senaat, pays 11-04 2",
  aart: "visits 11-18 senaat, tries 11-18, pays 11-25 1",
  bo: "whop, tax 7728, visits 12-03 senaat, buys 12-03 48400",
  cas: "visits 12-16 senaat, tries 12-16",

  dirk: "visits 01-20 direct, pays 01-20 3, cancels 04-01",
  els: "dollars, visits 12-01 direct, pays 12-01 1",
  iris: "whop, visits 12-18 direct, tries 12-18",
  guus: "whop, pays 08-11 5",
};
