import { leadPayloads } from "~/domain/delivery/webhook-payloads";
import { choiceQuestions } from "~/domain/reports/funnels";
import { storedSearchText } from "~/domain/text/search-text";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import type { FlowEventName } from "~/domain/visits/flow-events";
import { attributionColumns } from "~/server/platform/database/attribution-columns";
import { buy } from "./demo-sale";
import type { DemoVisit } from "./demo-visit";

const firstNames = [
  "Anna",
  "Daan",
  "Zoë",
  "Sem",
  "Fatima",
  "Bram",
  "Noor",
  "Lucas",
  "Émile",
  "Sanne",
];
const lastNames = ["Voorbeeld", "van ’t Proef", "de Demo", "Verzonnen", "ter Test"];

function enterDraw(
  visit: DemoVisit,
  personId: number,
  submissionId: string,
  mailbox: string,
): void {
  const { random, rows, entries } = visit.world;
  const round = amsterdamMonth(visit.at);
  if (entries.round < round) Object.assign(entries, { round, ids: [] });
  const share_code = random.uuid().replaceAll("-", "").slice(-24);
  const entry = { person_id: personId, round, share_code, mailbox, submission_id: submissionId };
  const id = rows.add("challenge_entries", { ...entry, ...visit.timestamps() });
  if (entries.round !== round) return;
  if (entries.ids.length > 0 && random.chance(0.2)) {
    rows.add("referrals", {
      entry_id: random.pick(entries.ids, 2),
      friend_entry_id: id,
      via: "link",
    });
  }
  entries.ids.push(id);
}

/** Returns the address, unless the signup is held back. */
function signUp(visit: DemoVisit): string | undefined {
  const { random, rows } = visit.world;
  const { form, path: page, language } = visit.page;
  if (!form) return undefined;
  const email = `demo${rows.count("people") + 1}@example.com`;
  const personId = rows.count("people") + 1;
  visit.personId = personId;
  visit.open();
  visit.startForm();
  visit.event("analytics", "form_submit");

  const { sessionId, attribution, experiments, at } = visit;
  const [id, isHeld] = [random.uuid(), random.chance(0.002)];
  const name = `${random.pick(firstNames)} ${random.pick(lastNames)}`;
  const optIn = random.chance(0.4) ? { wording: "Stuur mij ook nieuws en aanbiedingen", at } : null;
  const lead = { id, name, email, page, language };
  visit.contact = lead;
  visit.optIn = optIn;
  rows.add("people", { email_key: email, ...visit.timestamps() });
  rows.add("submissions", {
    ...lead,
    person_id: personId,
    fingerprint: id,
    search_text: storedSearchText({ name, email }),
    flow: form.flow,
    source: form.source,
    session_id: sessionId,
    experiments: experiments ?? null,
    opt_in_wording: optIn?.wording ?? null,
    opt_in_at: optIn?.at ?? null,
    flag: isHeld ? "trap" : null,
    waiting_list: 0,
    ...attributionColumns(attribution),
    ...visit.timestamps(),
  });
  for (const payload of leadPayloads({
    ...lead,
    contact: lead,
    form,
    sessionId,
    attribution,
    optIn,
    experiments,
    at,
  })) {
    visit.deliver(payload, form.flow, 0, isHeld ? id : null);
  }
  if (visit.page.funnel === "challenge") enterDraw(visit, personId, id, email);
  return isHeld ? undefined : email;
}

/** Answers in turn until the visitor gives up. Returns true if they answered everything. */
function answerAll(visit: DemoVisit, steps: [FlowEventName, string, number][]): boolean {
  for (const [name, answer, stays] of steps) {
    if (!visit.world.random.chance(stays)) return false;
    visit.answer(name, answer);
  }
  return true;
}

function playQuiz(visit: DemoVisit): void {
  const guess = (most: number): string =>
    String(Math.round(visit.world.random.next() * most) * 100);
  answerAll(visit, [
    ["schultz_guess", guess(100), 0.88],
    ["schultz_own_profit", guess(100), 0.95],
    ["mullin_guess", guess(500), 0.9],
    ["mullin_own_profit", guess(500), 0.97],
    ["ROI_question", "Een congreslid", 0.96],
    ["Investment_amount", guess(200), 0.72],
    ["completed", "true", 0.99],
  ]);
}

function takeTrial(visit: DemoVisit, email: string): void {
  const { random, survey } = visit.world;
  const wantsLonger = random.chance(0.7);
  if (!answerAll(visit, [["trial_extension_offer", wantsLonger ? "YES" : "NO", 0.9]])) return;
  const isDone =
    !wantsLonger ||
    answerAll(visit, [
      ...choiceQuestions.map((id): [FlowEventName, string, number] => [
        id,
        random.pick(survey[id], 1.6),
        0.96,
      ]),
      ["goals", "Elke maand rustig iets opbouwen.", 0.78],
      ["start_trial", "true", 0.9],
    ]);
  if (isDone && random.chance(0.6)) buy(visit, email, wantsLonger ? "trial-30" : "trial");
}

function watchVideo(visit: DemoVisit): void {
  for (const progress of [0, 25, 50, 75, 80, 81]) {
    if (!visit.world.random.chance(progress > 80 ? 0.4 : 0.8)) return;
    const name = { 80: "vsl_dual_offer_shown", 81: "vsl_offer_selected" }[progress];
    visit.event("analytics", name ?? "video_progress", `{"video_progress":${progress}}`);
  }
}

export function leadJourney(visit: DemoVisit): void {
  const { random } = visit.world;
  const email = signUp(visit);
  if (!email) return;
  const { funnel, form } = visit.page;
  if (funnel === "trial") {
    takeTrial(visit, email);
    return;
  }
  if (funnel === "challenge") playQuiz(visit);
  if (form?.next) visit.open(form.next.path);
  if (visit.page.funnel === "video") watchVideo(visit);
  const isLoyal = visit.ad.churn < 0.1 && !visit.ad.young;
  if (random.chance(visit.ad.buyers)) {
    buy(visit, email, isLoyal && random.chance(0.08) ? "lifetime" : "monthly");
  }
}

export function passerBy(visit: DemoVisit): void {
  visit.open();
  if (visit.world.random.chance(0.12)) visit.startForm();
  if (visit.world.random.chance(0.08)) visit.open("/");
  while (visit.world.random.chance(0.3)) {
    visit.event("analytics", "cta_click", '{"section":"hero","target":"#pricing"}');
  }
}
