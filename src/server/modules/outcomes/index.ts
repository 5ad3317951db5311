export { countOutcomes, recountStep } from "./count-outcomes";
export { dropExposures, forgetExposures } from "./forget-exposures";
export { recount } from "./recount";
