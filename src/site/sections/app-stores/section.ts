import { defineSection } from "~/site/define-section";
import { appStoresCopy } from "./copy";
import { AppStores } from "./view";

export default defineSection({
  load: (page) => ({ copy: page.copy(appStoresCopy) }),
  View: AppStores,
});
