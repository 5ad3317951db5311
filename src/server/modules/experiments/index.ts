export { addToCounts, type CountChange, lockCounts, readRunDays } from "./counts";
export { type ExposureRecorder, startExposureRecorder } from "./recorder";
export { askRecount } from "./recounts";
export { listRuns } from "./runs";
export { variantsOf, variantsOfPeople } from "./variants-of";
