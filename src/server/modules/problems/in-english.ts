import { describeProblem, type Problem } from "~/domain/problems/problems";

/** A problem as the log and alerts word it. */
export function inEnglish(problem: Problem): string {
  return describeProblem(problem, "en", {
    number: String,
    moment: (at) => `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`,
  });
}
