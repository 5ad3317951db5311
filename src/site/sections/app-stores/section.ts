import { defineSection } from "~/site/define-section";
import { appStoresCopy } from "./copy";
import { AppStores } from "./view";

export default defineSection({
  label: { nl: "Betaald via een appstore", en: "Paid through an app store" },
  group: "content",
  load: (page) => ({ copy: page.copy(appStoresCopy) }),
  View: AppStores,
});
