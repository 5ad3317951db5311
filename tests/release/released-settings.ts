import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../support/funnel-process";
import { sampleTrade } from "../support/sample-trade";

// Written out rather than read from the source, so that a name that disappears there is missed.
const list = (words: string) => words.trim().split(/\s+/);
const each = (names: string[], value) => Object.fromEntries(names.map((n) => [n, value(n)]));

export const markets = list("nl en fr de");
export const plans = list("trial trial-30 monthly lifetime holiday");
export const images = list("logo icon share hero case1 case2 case3");
const claims = list(`members investedMillions tradesMillions return2024 market2024 yearlyReturn
  bestYearlyReturn startingCapital performer1 performer2 performer3 case1 case2 case3`);

const inEveryLanguage = (page: string) => ["", "/en", "/fr", "/de"].map((to) => `${to}/${page}`);

export const formPages = [
  ...list(`/capture /capture-tiktok /capture-instagram /capture-fb /join /join-tiktok
    /join-instagram /start-ig /start-tt /start-x /challenge /challenge-fb /challengefb /welcome /fb2`),
  ...inEveryLanguage("waiting-list"),
];

export const pages = [
  ...formPages,
  ...list(`/ /en /fr /de /challenge/completion /challenge-fb/completion /challengefb/completion
    /actievoorwaarden /questionnaire-fb /vsl /offer /bestdeal /bestdeal-a /vakantiegeld /marketing
    /bedankt /bedankt-lifetime /en/thank-you /fr/merci /de/danke`),
  ...list("privacy support terms company").flatMap(inEveryLanguage),
];

const catalogue = (market: object, plan) =>
  each(markets, (name) => ({ ...market, plans: each(plans, (id) => plan(`${name}/${id}`, id)) }));

/** The least that goes live, with the lifetime and holiday offers closed. */
export const sparseSettings = {
  mode: "live",
  publicUrl: "https://www.wolf.test",
  company: {
    name: "Wolf Test B.V.",
    address: "Teststraat 12, 1234 AB Teststad",
    registration: "12345678",
    vatNumber: "NL123456789B01",
    representative: "T. Tester",
    supportEmail: "help@wolf.test",
  },
  challenge: { source: "Testregister", friends: "link" },
  markets: catalogue({}, (path, plan) => ({
    checkout: `https://pay.test/${path}`,
    ...(["lifetime", "holiday"].includes(plan) && { endsAt: "01-01-2020" }),
  })),
};

/** No quiz, offers without a deadline, a lifetime plan that saves nothing, and one spot left. */
export const lastSpotSettings = {
  ...sparseSettings,
  challenge: {},
  pagesOff: list("/challenge /challenge-fb /challengefb"),
  spots: { capacity: 1 },
  markets: catalogue({}, (path, plan) => ({
    checkout: `https://pay.test/${path}`,
    ...(plan === "lifetime" && { price: 99_999 }),
  })),
};

const quizTrade = {
  name: "T. Tester",
  boughtOn: "09-08-2024",
  buyPrice: "5,00",
  endedOn: "22-10-2024",
  endPrice: "7,50",
  profit: "7.500",
  bonusResult: "7.500",
  sliderMax: "10.000",
};

/** A live funnel that uses every key. All that it would call is at `receiver`. */
export function everySetting(receiver: string) {
  const picture = join(temporaryFolder(), "picture.svg");
  writeFileSync(picture, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>');
  const platform = { apiUrl: receiver, scriptUrl: receiver, testEventCode: "TEST1" };
  const pace = { ratePerSecond: 1000, timeoutSeconds: 60 };
  return {
    ...sparseSettings,
    brand: { name: "Testwolf" },
    legal: { reviewed: true },
    markets: catalogue({ enabled: true, vat: "included", vatRate: 21 }, (path, plan) => ({
      price: plan === "lifetime" ? 499 : 49,
      was: 799,
      wasSource: "Prijslijst",
      next: 699,
      endsAt: "31-12-2098 18:00",
      ...each(
        list("checkout paypal nextCheckout nextPaypal"),
        (to) => `https://${plan === "lifetime" ? "shop" : "pay"}.test/${path}/${to}`,
      ),
    })),
    checkout: { affiliateTag: "partner", stripeDomain: "pay.test", whopDomain: "shop.test" },
    spots: { capacity: 100 },
    claims: each(claims, (id) => ({
      value: id === "market2024" ? 25 : 80,
      name: "T. Tester",
      source: `Bron ${id}`,
    })),
    challenge: {
      source: "Testregister",
      prize: 500,
      capacity: 500,
      friends: "fields",
      investors: { legend: "A. Tester", manager: "B. Tester", politician: "C. Tester" },
      stake: 15_000,
      case1: quizTrade,
      case2: quizTrade,
    },
    testimonials: markets.map((language) => ({
      quote: "Test.",
      name: "T.",
      detail: "Lid",
      language,
    })),
    videos: { main: "https://www.wolf.test/main.mp4", vsl: "https://www.wolf.test/vsl.mp4" },
    trades: [sampleTrade("TST", { source: "Testregister" })],
    pagesOff: ["/start-x"],
    images: each(images, () => picture),
    texts: { "nl.lead-form.optIn": "Ja, post van {product}." },
    tracking: { countingNeedsConsent: true, meta: platform, tiktok: platform },
    destinations: [
      {
        name: "make",
        url: receiver,
        flows: list(`capture capture_fb join start_ig start_tt start_x fb2 challenge challengefb
          questionnairefb waiting_list purchase`),
        secretEnv: "MAKE_SECRET",
        ...pace,
      },
    ],
    delivery: { ...pace, retrySeconds: [1, 2] },
    limits: { leadsPerMinute: 1000, eventsPerMinute: 10_000 },
    retention: { eventDays: 400, leadDays: 730 },
  };
}

export const variables = {
  ACCESS_CODE: "sesame",
  ADMIN_PASSWORD: "a long test password",
  MAKE_SECRET: "a secret for make",
};
