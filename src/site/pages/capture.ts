import type { Flow } from "~/domain/delivery/flows";
import type { PageData, PageForm } from "~/domain/site/page";
import type { Language } from "~/domain/text/language";

function capturePage(path: string, language: Language, pitch: string, form: PageForm): PageData {
  return { path, language, form, funnel: "capture", sections: [{ type: "capture", pitch }] };
}

/** A form that asks for a first name, and then leads to the home page of its language. */
function firstNameForm(language: Language, source: string, flow: Flow): PageForm {
  const next = { path: language === "nl" ? "/" : `/${language}`, delayMs: 2000 };
  return { rules: "first-name", source, flow, payload: "plain", next };
}

function trial(path: string, language: "nl" | "en", source: string): PageData {
  const flow = language === "nl" ? "capture" : "join";
  return capturePage(path, language, "trial", firstNameForm(language, source, flow));
}

function start(path: string, source: string, flow: Flow): PageData {
  const next = { path: "/", delayMs: 1000 };
  return capturePage(path, "nl", "popup", { rules: "popup", source, flow, payload: "popup", next });
}

export function waitingListPage(path: string, language: Language): PageData {
  const form = firstNameForm(language, "waiting_list", "waiting_list");
  return { ...capturePage(path, language, "waiting-list", form), role: "waiting-list" };
}

export const capturePages: PageData[] = [
  trial("/capture", "nl", "capture_page"),
  trial("/capture-tiktok", "nl", "tiktok"),
  trial("/capture-instagram", "nl", "instagram"),
  capturePage("/capture-fb", "nl", "proof", {
    ...firstNameForm("nl", "facebook", "capture_fb"),
    rules: "full-name",
    payload: "timestamped",
  }),
  trial("/join", "en", "join_page"),
  trial("/join-tiktok", "en", "tiktok"),
  trial("/join-instagram", "en", "instagram"),
  start("/start-ig", "instagram", "start_ig"),
  start("/start-tt", "tiktok", "start_tt"),
  start("/start-x", "x", "start_x"),
];
