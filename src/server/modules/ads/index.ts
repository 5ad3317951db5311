export { noteAds, noteTraffic, readAdDirectory } from "./directory";
export {
  lastTouchTags,
  matchesAds,
  namedTags,
  selectTags,
  type TagColumns,
} from "./tag-columns";
