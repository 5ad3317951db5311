// What every page runs. It needs no React, and does not wait for it.
import { runBanner } from "~/features/consent/run-banner";
import { startTracking } from "~/tracking/start-tracking";
import { keepOneOpen } from "~/ui/keep-one-open";
import { followHash } from "./follow-hash";
import { markAlive, pageDataId } from "./page-parts";

// Records the arrival before anything can lead away from it.
startTracking();
runBanner();
followHash();
keepOneOpen();
if (!document.getElementById(pageDataId)) markAlive();
