export { type ProblemBoard, startProblemBoard } from "./problem-board";
