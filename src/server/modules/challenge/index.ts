export { drawWinner } from "./draw";
export { outcomeOf } from "./lottery";
export { readRound } from "./read-round";
export { entriesIn, standingOf } from "./standing";
