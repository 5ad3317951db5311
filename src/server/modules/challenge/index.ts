export { challengeRoutes } from "./challenge-routes";
export { drawWinner } from "./draw";
export { challengeStep } from "./enter-challenge";
export { outcomeOf } from "./lottery";
export { readRound } from "./read-round";
export { entriesIn } from "./standing";
