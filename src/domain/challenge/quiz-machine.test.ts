import fc from "fast-check";
import { expect, it } from "vitest";
import {
  freshQuiz,
  investors,
  type QuizState,
  quizBack,
  quizForward,
  quizProgress,
  quizTurn,
  resumeQuiz,
} from "./quiz-machine";

const facts = {
  sliderMax: [10_000, 50_000],
  investorLabels: { legend: "Legende", manager: "Topman", politician: "Politicus" },
};
const steps = Object.keys(quizProgress);
const chance = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });

/** An advance without `from` leaves whichever step is current. */
const actions = fc.array(
  fc.oneof(
    fc.record({ type: fc.constant("slide"), euros: fc.oneof(fc.double(), fc.nat(60_000)) }),
    fc.record({ type: fc.constant("choose"), investor: fc.constantFrom(...investors) }),
    fc.record({ type: fc.constant("type"), amount: fc.oneof(fc.string(), fc.constant("1.000")) }),
    fc.record({ type: fc.constant("advance"), chance, from: fc.constantFrom(...steps) }),
    { arbitrary: fc.record({ type: fc.constant("advance"), chance }), weight: 3 },
  ),
  { maxLength: 80, size: "max" },
);

const entrant = { shareCode: "a".repeat(24), firstName: "Zoë" };
const signedUp = quizTurn(freshQuiz, { type: "signUp", entrant }, facts).state;

function play(script, start: QuizState = signedUp) {
  let state = start;
  return script.map((action) => {
    const before = state;
    const moved = { back: quizBack, forward: quizForward }[action.type ?? action]?.(state) ?? state;
    const turn = action.type
      ? quizTurn(state, { from: state.step, now: 0, ...action }, facts)
      : { state: moved, events: [] };
    state = turn.state;
    return { before, ...turn };
  });
}

/** The same, with Back and Forward between them. */
const wandering = fc
  .array(
    fc.tuple(
      actions.map((some) => some.slice(0, 8)),
      fc.array(fc.constantFrom("back", "forward")),
    ),
  )
  .map((parts) => parts.flat(2));

const advance = { type: "advance", chance: 0 };
const toTheEnd = steps.flatMap(() => [
  { type: "choose", investor: "legend" },
  { type: "type", amount: "500" },
  advance,
]);

it("takes exactly these progress values", () => {
  expect(Object.values(quizProgress)).toEqual([
    0, 10, 16, 24, 32, 40, 48, 56, 64, 72, 82, 92, 98, 100,
  ]);
});

it("never goes back, skips a step, or leaves a slider off its scale", () => {
  fc.assert(
    fc.property(actions, (script) => {
      for (const { before, state } of play(script)) {
        expect([0, 1]).toContain(steps.indexOf(state.step) - steps.indexOf(before.step));
        expect([0, 1, 2]).toContain(state.message);
        const scales = { guess: 10_000, bonus: 10_000, guess2: 50_000, bonus2: 50_000 };
        for (const [field, max] of Object.entries(scales)) {
          expect(state[field] % 100 === 0 && state[field] >= 0 && state[field] <= max).toBe(true);
        }
        if (before.step === "bonusResult1" && state.step === "guess2") {
          expect(state).toMatchObject({ guess2: 0, bonus2: 0 });
        }
      }
    }),
  );
});

it("sends each event once and in order, however it is played", () => {
  fc.assert(
    fc.property(wandering, (script) => {
      expect(
        play([...script, ...toTheEnd]).flatMap(({ events }) => events.map(({ name }) => name)),
      ).toEqual([
        "schultz_guess",
        "schultz_own_profit",
        "mullin_guess",
        "mullin_own_profit",
        "ROI_question",
        "investment_amount",
        "Investment_amount",
        "completed",
        "timestamp_end",
      ]);
    }),
  );
});

it("shows the answers that it sent, however the visitor went back and forth", () => {
  fc.assert(
    fc.property(wandering, (script) => {
      const turns = play([...script, ...toTheEnd]);
      const { state } = turns.at(-1);
      const sent = turns.flatMap(({ events }) => events.map(({ answer }) => answer));
      const shown = [state.guess, state.bonus, state.guess2, state.bonus2].map(String);
      expect(sent.slice(0, 5)).toEqual([...shown, facts.investorLabels[state.investor]]);
    }),
  );
});

it("changes and sends nothing once it is finished", () => {
  const { state: done } = play(toTheEnd).at(-1);
  fc.assert(
    fc.property(wandering, (script) => {
      for (const { state, events } of play(script, done))
        expect([state, events]).toEqual([done, []]);
    }),
  );
});

it("goes on for the same entrant, starts afresh for another, and has no quiz for a stranger", () => {
  const [{ state: atSignup }] = play(["back"], { ...signedUp, step: "guess1", reached: "market" });
  const after = (who) => quizTurn(atSignup, { type: "signUp", entrant: who }, facts).state;
  expect(after(entrant)).toMatchObject({ step: "guess1", reached: "market" });
  expect(after({ shareCode: "b".repeat(24) })).toMatchObject({ reached: "countdown" });
  expect(after({})).toMatchObject({ step: "done", entrant: {} });
});

it("resumes every state, and nothing else", () => {
  fc.assert(
    fc.property(actions, fc.jsonValue(), (script, junk) => {
      for (const { state } of play(script)) {
        const saved = JSON.parse(JSON.stringify(state));
        expect(resumeQuiz(saved, 0, 0)).toEqual(saved);
      }
      expect(resumeQuiz(junk, 0, 0)).toBeNull();
    }),
  );
});

it("keeps a quiz for six hours, and an entry for its Amsterdam month", () => {
  const { state: done } = play(toTheEnd).at(-1);
  const resumes = (state, now) =>
    resumeQuiz(state, Date.parse("2026-03-01T12:00Z"), Date.parse(now)) !== null;
  expect(resumes(signedUp, "2026-03-01T17:59Z")).toBe(true);
  expect(resumes(signedUp, "2026-03-01T18:00Z")).toBe(false);
  expect(resumes(done, "2026-03-31T21:59Z")).toBe(true);
  expect(resumes(done, "2026-03-31T22:00Z")).toBe(false);
});

it.each(["comparison", "investment"])("stays at the %s until it is answered", (step) => {
  expect(play([advance], { ...freshQuiz, step, reached: step, amount: "veel" })).toMatchObject([
    { state: { step }, events: [] },
  ]);
});
