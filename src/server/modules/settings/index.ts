export { assertServable, checkSettings } from "./check-settings";
export { imageProblem, imageType } from "./images";
export { describeFindings, howToPaste } from "./launch-report";
export { loadSettings, settingsPath } from "./load-settings";
export type { SiteSource } from "./site-source";
export { settingsJsonSchema } from "./site-source";
export { suggestion } from "./suggestion";
export { globalPlaceholders } from "./text-placeholders";
export { type WatchedSettings, watchSettings } from "./watch-settings";
