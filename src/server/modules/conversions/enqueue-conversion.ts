import { type AdPlatform, adPlatforms } from "~/domain/ads/ad-platforms";
import { enqueue, type Message, namesFor } from "~/server/modules/delivery/enqueue";
import type { Destination } from "~/server/modules/delivery/webhook/destinations";
import type { Queries } from "~/server/platform/database/tables";
import type { Conversion } from "./conversion";
import { platformApis } from "./platform-destinations";

export function connectedPlatforms(destinations: Destination[]): AdPlatform[] {
  return adPlatforms.filter((platform) => namesFor(platform, destinations).length > 0);
}

/** Queues a conversion for each connected platform. Its `match` exists only with consent. */
export async function enqueueConversion(
  transaction: Queries,
  conversion: Conversion,
  sending: Pick<Message, "personId" | "delayMs">,
  destinations: Destination[],
): Promise<void> {
  for (const platform of connectedPlatforms(destinations)) {
    const body = JSON.stringify(platformApis[platform].event(conversion));
    const message = {
      id: conversion.id,
      flow: platform,
      body,
      ...sending,
      orderingKey: conversion.sessionId,
    };
    await enqueue(transaction, { ...message, kind: "event" }, destinations);
  }
}
