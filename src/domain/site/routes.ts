import type { PlanId } from "~/domain/catalogue/plans";
import type { Flow } from "~/domain/delivery/flows";
import { type Language, languages } from "~/domain/text/language";
import type { Page, PageForm, PageRole } from "./page";

/** Each template is a module of the same name in `app/templates`. */
export type Template =
  | "landing"
  | "landing-international"
  | "capture"
  | "capture-proof"
  | "start"
  | "challenge"
  | "challenge-completion"
  | "prize-terms"
  | "welcome"
  | "questionnaire"
  | "sales"
  | "video-sales"
  | "plan-picker"
  | "lifetime-offer"
  | "holiday-offer"
  | "signals"
  | "terms"
  | "company"
  | "waiting-list"
  | "privacy"
  | "support"
  | "thank-you"
  | "checkout-preview"
  | "not-found";

export type LeadFormRow = PageForm;
export type PageRow = Page & { template: Template };
type Row = Omit<PageRow, "sections" | "sells" | "gated"> & Partial<Page>;

const roles: Partial<Record<Template, PageRole | null>> = {
  landing: "home",
  "landing-international": "home",
  welcome: "trial",
  capture: null,
  "capture-proof": null,
  start: null,
  questionnaire: null,
  sales: null,
  signals: null,
};
const funnels: Partial<Record<Template, Page["funnel"]>> = {
  capture: "capture",
  "capture-proof": "capture",
  start: "capture",
  sales: "capture",
  "waiting-list": "capture",
  challenge: "challenge",
  welcome: "trial",
  questionnaire: "questionnaire",
  "video-sales": "video",
  landing: "homeVideo",
};

function complete(row: Row): PageRow {
  const { template } = row;
  const role = template in roles ? (roles[template] ?? undefined) : (template as PageRole);
  return {
    sections: [],
    sells: [],
    gated: template === "signals",
    role,
    funnel: funnels[template],
    ...row,
  };
}

function capture(path: string, source: string): Row {
  const next = { path: "/", delayMs: 2000 };
  const form: LeadFormRow = {
    rules: "first-name",
    source,
    flow: "capture",
    payload: "plain",
    next,
  };
  return { path, template: "capture", language: "nl", form };
}

function join(path: string, source: string): Row {
  const next = { path: "/en", delayMs: 2000 };
  const form: LeadFormRow = { rules: "first-name", source, flow: "join", payload: "plain", next };
  return { path, template: "capture", language: "en", form };
}

function start(path: string, source: string, flow: Flow): Row {
  const next = { path: "/", delayMs: 1000 };
  const form: LeadFormRow = { rules: "popup", source, flow, payload: "popup", next };
  return { path, template: "start", language: "nl", form };
}

function challenge(path: string, kind: "challenge" | "challenge-fb", flow: Flow): Row[] {
  const source = kind === "challenge" ? "challenge" : "facebook_challenge";
  const form: LeadFormRow = { rules: kind, source, flow, payload: kind };
  return [
    { path, template: "challenge", language: "nl", form, events: { set: "challenge", flow } },
    { path: `${path}/completion`, template: "challenge-completion", language: "nl", partOf: path },
  ];
}

function inEveryLanguage(template: Template): Row[] {
  return languages.map((language) => {
    const path = language === "nl" ? `/${template}` : `/${language}/${template}`;
    return { path, template, language, indexable: true };
  });
}

function asWaitingList(row: Row): Row {
  const next = { path: row.language === "nl" ? "/" : `/${row.language}`, delayMs: 2000 };
  const form: LeadFormRow = {
    rules: "first-name",
    source: "waiting_list",
    flow: "waiting_list",
    payload: "plain",
    next,
  };
  return { ...row, indexable: false, form };
}

const membership: readonly PlanId[] = ["monthly", "lifetime"];

/** Every page of the funnel. The server, the export and the route walk all derive from it. */
export const pageRows: readonly PageRow[] = (
  [
    { path: "/", template: "landing", language: "nl", indexable: true, sells: membership },
    ...(["en", "fr", "de"] as const).map(
      (language): Row => ({
        path: `/${language}`,
        template: "landing-international",
        language,
        indexable: true,
        sells: membership,
      }),
    ),

    capture("/capture", "capture_page"),
    capture("/capture-tiktok", "tiktok"),
    capture("/capture-instagram", "instagram"),
    {
      path: "/capture-fb",
      template: "capture-proof",
      language: "nl",
      form: {
        rules: "full-name",
        source: "facebook",
        flow: "capture_fb",
        payload: "timestamped",
        next: { path: "/", delayMs: 2000 },
      },
    },
    join("/join", "join_page"),
    join("/join-tiktok", "tiktok"),
    join("/join-instagram", "instagram"),
    start("/start-ig", "instagram", "start_ig"),
    start("/start-tt", "tiktok", "start_tt"),
    start("/start-x", "x", "start_x"),

    ...challenge("/challenge", "challenge", "challenge"),
    ...challenge("/challenge-fb", "challenge-fb", "challengefb"),
    ...challenge("/challengefb", "challenge-fb", "challengefb"),
    { path: "/actievoorwaarden", template: "prize-terms", language: "nl" },
    {
      path: "/welcome",
      template: "welcome",
      language: "nl",
      sells: ["trial", "trial-30"],
      form: { rules: "welcome", source: "welcome", flow: "questionnairefb", payload: "trial" },
      events: { set: "trial", flow: "questionnairefb" },
    },
    {
      path: "/questionnaire-fb",
      template: "questionnaire",
      language: "nl",
      events: { set: "questionnaire", flow: "questionnairefb" },
      partOf: "/welcome",
    },

    {
      path: "/fb2",
      template: "sales",
      language: "nl",
      form: {
        rules: "popup",
        source: "facebook_fb2",
        flow: "fb2",
        payload: "timestamped",
        next: { path: "/vsl", delayMs: 1000 },
      },
    },
    { path: "/vsl", template: "video-sales", language: "nl", sells: membership },
    { path: "/offer", template: "plan-picker", language: "nl", sells: membership },
    { path: "/bestdeal", template: "lifetime-offer", language: "nl", sells: membership },
    {
      path: "/bestdeal-a",
      template: "lifetime-offer",
      language: "nl",
      sells: membership,
      affiliate: true,
    },
    { path: "/vakantiegeld", template: "holiday-offer", language: "nl", sells: ["holiday"] },
    {
      path: "/marketing",
      template: "signals",
      language: "en",
      market: "nl",
      sells: ["trial", ...membership],
    },

    { path: "/bedankt", template: "thank-you", language: "nl" },
    { path: "/bedankt-lifetime", template: "thank-you", language: "nl" },

    { path: "/en/thank-you", template: "thank-you", language: "en" },
    { path: "/fr/merci", template: "thank-you", language: "fr" },
    { path: "/de/danke", template: "thank-you", language: "de" },

    ...inEveryLanguage("waiting-list").map(asWaitingList),
    ...inEveryLanguage("privacy"),
    ...inEveryLanguage("support"),
    ...inEveryLanguage("terms"),
    ...inEveryLanguage("company"),
  ] satisfies Row[]
).map(complete);

export function findRow(path: string): PageRow | undefined {
  return pageRows.find((row) => row.path === path);
}

/** The stand-in that `/go/:plan` shows in preview for a plan without a checkout link. */
export function checkoutPreviewRow(plan: PlanId, language: Language): PageRow {
  return complete({ path: `/go/${plan}`, template: "checkout-preview", language, sells: [plan] });
}

export function notFoundRow(language: Language): PageRow {
  return complete({ path: "/404", template: "not-found", language });
}

export const captureTemplates: readonly Template[] = [
  "capture",
  "capture-proof",
  "start",
  "waiting-list",
];

export const landingTemplates: readonly Template[] = ["landing", "landing-international"];

export { marketOf } from "./page";
