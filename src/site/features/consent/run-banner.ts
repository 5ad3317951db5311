import { hashTarget } from "~/browser/follow-hash";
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

/** A smooth scroll that is cut short still adds its last steps, some frames later. */
const settlingFrames = 6;

function holdInView(section: Element, frames: number): void {
  section.scrollIntoView({ behavior: "instant" });
  if (frames > 0) requestAnimationFrame(() => holdInView(section, frames - 1));
}

/** A link to a part of the page skips the top, so the banner goes and stands above that part. */
function meetVisitor(banner: HTMLElement): void {
  const section = hashTarget()?.closest("section");
  if (!section?.offsetHeight || section === banner) return;
  // On a slow connection the visitor may have read on, and is not pulled back.
  const isAhead = (part: Element): boolean => part.getBoundingClientRect().top > -innerHeight / 4;
  const next = [section, ...document.querySelectorAll("main > section")].find(isAhead);
  // At the first section the banner is in sight already.
  if (!next || next.matches("main > :first-child")) return;
  next.before(banner);
  if (next !== section) return;
  // While the page loads, the browser keeps scrolling to the section. This leaves room above it.
  const room = section.getBoundingClientRect().top - banner.getBoundingClientRect().top;
  section.style.scrollMarginTop = `calc(${room}px - 1rem)`;
  banner.addEventListener("click", () => section.style.removeProperty("scroll-margin-top"));
  holdInView(section, settlingFrames);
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
  if (!currentConsent()) meetVisitor(banner);
  addEventListener("hashchange", showIfWanted);
}
