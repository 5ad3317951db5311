import { adCookies } from "~/domain/visits/consent";
import { queryOf } from "~/domain/visits/link-query";
import { affiliateCookie } from "~/domain/visits/visitor-cookies";
import { analyticsKeys } from "./analytics";
import { trackClick } from "./click-events";
import { isGranted, mayCount, saveConsent } from "./consent";
import { cookieNames, deleteCookie, readCookie, writeCookie } from "./cookies";
import { currentPage } from "./current-page";
import { queueEvent, startEventQueue } from "./event-queue";
import { thankedKey, trackPageView } from "./page-events";
import { hasPixels, withLoadedPixels, withPixels } from "./pixels";
import { currentReferral } from "./referral";
import { store } from "./storage";
import { forgetCampaign, rememberVisitor } from "./visitor";

let isCounted = false;

/** Saved by us too, because a blocked pixel would leave the server's conversion without them. */
function keepClickIds(): void {
  const query = queryOf(location);
  const [fbclid, ttclid] = [query.get("fbclid"), query.get("ttclid")];
  if (fbclid && !readCookie(adCookies.fbc)?.includes(fbclid)) {
    writeCookie(
      adCookies.fbc,
      `fb.${location.hostname.split(".").length - 1}.${Date.now()}.${fbclid}`,
    );
  }
  if (ttclid) writeCookie(adCookies.ttclid, ttclid);
}

/** Starts whatever the visitor's choice allows, and has not started yet. */
function startAllowed(): void {
  if (mayCount()) {
    rememberVisitor();
    if (currentPage().affiliate) writeCookie(affiliateCookie, "1", "session");
    if (!isCounted) trackPageView();
    isCounted = true;
  }
  if (!hasPixels()) return;
  keepClickIds();
  withPixels((pixels) => pixels.allow(true));
}

function stopRefused(): void {
  withLoadedPixels((pixels) => pixels.allow(false));
  for (const name of cookieNames()) if (/^_?(fb|tt)/.test(name)) deleteCookie(name);
  if (mayCount()) return;
  forgetCampaign();
  for (const key of [...Object.values(analyticsKeys), thankedKey]) store(key, null);
}

export function chooseConsent(granted: boolean): void {
  saveConsent(granted);
  queueEvent({ type: "consent", granted });
  if (isGranted()) startAllowed();
  else stopRefused();
}

export function startTracking(): void {
  currentReferral();
  startEventQueue();
  startAllowed();
  addEventListener("click", trackClick, true);
}
