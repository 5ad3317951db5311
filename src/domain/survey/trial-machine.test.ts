import fc from "fast-check";
import { expect, test } from "vitest";
import { questionIds } from "./survey";
import {
  freshTrial,
  openQuestion,
  resumeTrial,
  trialBack,
  trialForward,
  trialScreen,
  trialTurn,
} from "./trial-machine";

const questions = questionIds.map((id) => ({ id, type: "radio", options: ["a", "b"] }));
const facts = { questions, hasChoice: true };

const signUp = (id) => ({ type: "signUp", lead: { id, firstName: id } });
const answerAll = (option) =>
  questionIds.flatMap((id, question) => [
    { type: "enter", fields: { [id]: option } },
    { type: "answer", question },
  ]);

function play(script, given = facts) {
  let state = freshTrial;
  const sent = [];
  for (const step of script) {
    if (step === "back") state = trialBack(state, given) ?? state;
    const action = step === "forward" ? trialForward(state) : step;
    if (!action?.type) continue;
    const turn = trialTurn(state, action, given);
    state = turn.state;
    sent.push(...turn.events);
  }
  return { state, sent, names: sent.map(({ name }) => name), screen: trialScreen(state, given) };
}

const throughSurvey = [signUp("A"), { type: "accept" }, ...answerAll("a")];
const ending = ["survey_complete", "survey_complete_step"];

test("Back visits every screen in turn, and Forward returns without sending anything", () => {
  const backs = (count) => [...throughSurvey, ...Array(count).fill("back")];
  expect([1, 2, 3, 4, 5].map((count) => play(backs(count)).state.question)).toEqual([
    4, 3, 2, 1, 0,
  ]);
  expect([6, 7].map((count) => play(backs(count)).screen)).toEqual(["offer", "signup"]);
  expect(play([...backs(6), ...Array(6).fill("forward")])).toEqual(play(throughSurvey));
});

test("Forward takes no step that the visitor has not taken", () => {
  expect(play(["forward"]).screen).toBe("signup");
  expect(play([signUp("A"), "forward"]).screen).toBe("offer");
  const draft = { type: "enter", fields: { frustration: "a" } };
  expect(play([signUp("A"), { type: "accept" }, draft, "forward"]).state.question).toBe(0);
});

test("another address keeps the 30 days, and the finished survey follows its signup", () => {
  const { screen, names } = play([
    ...answerAll("a"),
    signUp("typo"),
    { type: "changeAddress" },
    signUp("right"),
  ]);
  expect(screen).toBe("completion");
  expect(names).toEqual([...questionIds, ...ending, ...ending]);
});

test("the same signup again sends nothing again", () => {
  const once = [...answerAll("a"), signUp("A")];
  expect(play([...once, "back", signUp("A")])).toEqual(play(once));
});

test("with one trial to buy, the signup leads straight to its checkout", () => {
  const one = { ...facts, hasChoice: false };
  expect(play([signUp("A")], one).screen).toBe("completion");
  expect(play([signUp("A"), "back"], one).screen).toBe("signup");
});

const wandering = fc.array(
  fc.oneof(
    fc.constantFrom("back", "forward", { type: "accept" }),
    fc.nat(4).map((question) => ({ type: "answer", question })),
    fc.constantFrom("a", "b").map((option) => ({ type: "pick", option })),
  ),
  { maxLength: 60, size: "max" },
);

test("however the visitor wanders, no answer goes twice in a row, and the summary agrees", () => {
  fc.assert(
    fc.property(wandering, (moves) => {
      const script = [...throughSurvey];
      for (const move of moves) {
        const id = questionIds[openQuestion(play(script).state)];
        script.push(move.type === "pick" ? { type: "enter", fields: { [id]: move.option } } : move);
      }
      const { sent, screen } = play([...script, ...Array(7).fill("forward")]);
      const last = {};
      for (const { name, answer } of sent) {
        expect(answer).not.toBe(last[name]);
        last[name] = answer;
      }
      expect(screen).toBe("completion");
      expect(last).toMatchObject(JSON.parse(last.survey_complete));
    }),
  );
});

test("a state is resumed for six hours, and nothing else is", () => {
  const saved = JSON.parse(JSON.stringify(play(throughSurvey).state));
  expect(resumeTrial(saved, 0, 6 * 3_600_000 - 1)).toEqual(saved);
  expect(resumeTrial(saved, 0, 6 * 3_600_000)).toBeNull();
  fc.assert(fc.property(fc.jsonValue(), (junk) => resumeTrial(junk, 0, 0) === null));
});
