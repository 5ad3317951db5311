// What every page runs. It needs no React, and does not wait for it.

import { currentConsent } from "~/browser/tracking/consent";
import { nextTask } from "~/browser/tracking/next-task";
import { startTracking } from "~/browser/tracking/start-tracking";
import { currentVisitor } from "~/browser/tracking/visitor";
import { runBanner } from "~/site/features/consent/run-banner";
import { keepOneOpen } from "~/ui/keep-one-open";
import { followHash } from "./follow-hash";
import { layOutRest } from "./lay-out-rest";
import { markAlive, pageDataId } from "./page-parts";

/** In several tasks: on a slow phone, all of it at once would hold up a tap. */
async function start(): Promise<void> {
  // A page's first look at its cookies is slow, and so is its first at local storage.
  for (const step of [currentConsent, currentVisitor, startTracking]) {
    await nextTask();
    step();
  }
  await nextTask();
  runBanner();
  void layOutRest();
  followHash();
  keepOneOpen();
  if (!document.getElementById(pageDataId)) markAlive();
}

void start();
