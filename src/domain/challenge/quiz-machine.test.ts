import fc from "fast-check";
import { expect, it } from "vitest";
import {
  freshQuiz,
  investors,
  type QuizState,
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

function play(script, start: QuizState = freshQuiz) {
  let state = start;
  return script.map((action) => {
    const before = state;
    const turn = quizTurn(state, { from: state.step, now: 0, ...action }, facts);
    state = turn.state;
    return { before, ...turn };
  });
}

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
        const max = quizProgress[state.step] < 48 ? 10_000 : 50_000;
        for (const euros of [state.guess, state.bonus]) {
          expect(euros % 100 === 0 && euros >= 0 && euros <= max).toBe(true);
        }
        if (before.step === "bonusResult1" && state.step === "guess2") {
          expect(state).toMatchObject({ guess: 0, bonus: 0 });
        }
      }
    }),
  );
});

it("sends each event once and in order, however it is played", () => {
  fc.assert(
    fc.property(actions, (script) => {
      expect(
        play([...script, ...toTheEnd]).flatMap(({ events }) => events.map(({ name }) => name)),
      ).toEqual([
        "schultz_guess",
        "schultz_own_profit",
        "mullin_guess",
        "mullin_own_profit",
        "ROI_question",
        "Investment_amount",
        "completed",
        "timestamp_end",
      ]);
    }),
  );
});

it("resumes every unfinished state, and nothing else", () => {
  fc.assert(
    fc.property(actions, fc.jsonValue(), (script, junk) => {
      for (const { state } of play(script)) {
        const saved = JSON.parse(JSON.stringify(state));
        expect(resumeQuiz(saved)).toEqual(state.step === "done" ? null : saved);
      }
      expect(resumeQuiz(junk)).toBeNull();
    }),
  );
});

it.each(["comparison", "investment"])("stays at the %s until it is answered", (step) => {
  expect(play([advance], { ...freshQuiz, step, amount: "veel" })).toMatchObject([
    { state: { step }, events: [] },
  ]);
});
