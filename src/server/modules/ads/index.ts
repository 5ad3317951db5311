export { noteAds, noteClick, noteTraffic, pinAdDirectory, readAdDirectory } from "./directory";
export {
  inCampaigns,
  lastTouchTags,
  matchesAds,
  namedTags,
  selectTags,
  type TagColumns,
} from "./tag-columns";
