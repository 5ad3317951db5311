export { challengeRoutes } from "./challenge-routes";
export {
  type CrowdMember,
  crowdSize,
  readCrowd,
  reinstateCrowd,
  strikeCrowd,
} from "./crowds";
export { drawWinner } from "./draw";
export { challengeStep } from "./enter-challenge";
export { outcomeOf } from "./lottery";
export { ownShareCode } from "./own-share-code";
export { type ChallengeRound, type Draw, type Entrant, readRound } from "./read-round";
export { readCommitments } from "./seeds";
export { entriesIn } from "./standing";
