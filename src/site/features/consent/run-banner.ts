import { currentConsent } from "~/browser/tracking/consent";
import { chooseConsent } from "~/browser/tracking/start-tracking";
import { consentAnchor } from "~/domain/visits/consent";
import { showToast } from "~/ui/toast";

/** The root element has this attribute while the banner shows. */
export const asking = "data-asks-consent";

function choose({ value, dataset }: HTMLButtonElement): void {
  const isChange = currentConsent() !== null;
  document.documentElement.removeAttribute(asking);
  chooseConsent(value === "granted");
  if (isChange) showToast("success", { title: dataset.confirmation ?? "" });
}

/** Makes the banner work, if the page has one. It is on pages without React too. */
export function runBanner(): void {
  const banner = document.getElementById(consentAnchor);
  if (!banner) return;
  for (const button of banner.querySelectorAll("button")) {
    button.addEventListener("click", () => choose(button));
  }

  function showIfWanted(): void {
    const isLinked = location.hash === `#${consentAnchor}`;
    if (isLinked || !currentConsent()) document.documentElement.setAttribute(asking, "");
    if (!isLinked) return;
    // The footer's link must work a second time too.
    history.replaceState(history.state, "", location.pathname + location.search);
    banner?.focus();
  }
  showIfWanted();
  addEventListener("hashchange", showIfWanted);
}
