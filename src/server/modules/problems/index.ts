export { alertFailedStart } from "./failed-start";
export { inEnglish } from "./in-english";
export { measureProblems } from "./measure-problems";
export { type ProblemBoard, startProblemBoard } from "./problem-board";
export { leaveReport, removeProblem } from "./stored-problems";
export { watchProblems } from "./watch-problems";
