export { forgetAdMatch, keepAdMatch, sweepAdMatches, takeAdMatch } from "./ad-matches";
export { connectedPlatforms, enqueueConversion } from "./enqueue-conversion";
export { leadConversionStep } from "./lead-conversion-step";
