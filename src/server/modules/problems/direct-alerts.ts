import { enqueueAlert, listDestinations, sendAlertNow } from "~/server/modules/delivery";
import type { Services } from "~/server/platform/services";
import { startWorkLoop } from "~/server/platform/work-loop";

const retryMs = 5000;
const mostWaiting = 50;

interface DirectAlerts {
  send(text: string): void;
  stop(): Promise<void>;
}

/** Sends alerts without the database. One that the webhook refuses goes to the outbox once it can. */
export function startDirectAlerts(services: Omit<Services, "problems">): DirectAlerts {
  const { database, environment, settings, log } = services;
  const waiting: string[] = [];

  async function sendWaiting(): Promise<number> {
    for (let text = waiting[0]; text !== undefined; text = waiting[0]) {
      const failure = await sendAlertNow(text, environment);
      if (failure) {
        log.warn({ failure }, "An alert could not be sent, and will be retried");
        if (await database.findFault()) return retryMs;
        const [alert, all] = [text, listDestinations(settings(), environment)];
        await database.write((transaction) => enqueueAlert(transaction, alert, all));
      }
      waiting.shift();
    }
    return retryMs;
  }

  const onError = (err: unknown): void => log.error({ err }, "An alert could not be queued");
  const sending = startWorkLoop(sendWaiting, onError);
  return {
    send(text): void {
      if (waiting.length < mostWaiting) waiting.push(text);
      sending.wake();
    },
    async stop(): Promise<void> {
      await sending.stop();
      await sendWaiting().catch(onError);
    },
  };
}
