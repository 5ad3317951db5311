import { type AdPlatform, adPlatforms } from "~/domain/ads/ad-platforms";
import type { Destination } from "~/server/modules/delivery";
import { enqueue, type Message, namesFor } from "~/server/modules/delivery";
import { phoneOf } from "~/server/modules/leads";
import type { Queries } from "~/server/platform/database/tables";
import { type Conversion, platformEvents } from "./conversion";

export function connectedPlatforms(destinations: Destination[]): AdPlatform[] {
  return adPlatforms.filter((platform) => namesFor(platform, destinations).length > 0);
}

/** Queues a conversion for each connected platform. Its `match` exists only with consent. */
export async function enqueueConversion(
  transaction: Queries,
  conversion: Omit<Conversion, "phone">,
  sending: Pick<Message, "personId" | "heldFor" | "delayMs">,
  destinations: Destination[],
): Promise<void> {
  const { personId } = sending;
  const phone = personId ? await phoneOf(transaction, personId, conversion.sessionId) : undefined;
  for (const platform of connectedPlatforms(destinations)) {
    const body = JSON.stringify(platformEvents[platform]({ ...conversion, phone }));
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
