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
export { ownShareCode } from "./entered";
export { outcomeOf } from "./lottery";
export { type ChallengeRound, type Draw, type Entrant, readRound } from "./read-round";
export { readCommitments } from "./seeds";
export { entriesIn } from "./standing";
export { challengeWaitlister } from "./waitlist-released";
