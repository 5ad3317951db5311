import { mkdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sendAlertNow } from "~/server/modules/delivery";
import { errorCode } from "~/server/platform/database/error-code";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";

const repeatMs = 60 * 60 * 1000;

/** A supervisor starts the server over and over, so a file remembers that the alert has left. */
export async function alertFailedStart(error: unknown, environment: Environment): Promise<void> {
  if (!environment.alertWebhookUrl) return;
  const mark = join(environment.dataDir, "funnel.alerted");
  const sent = await stat(mark).catch(() => undefined);
  if (sent && Math.abs(Date.now() - sent.mtimeMs) < repeatMs) return;
  const cause =
    error instanceof OperatorError
      ? error.message
      : `Its output has the cause (${errorCode(error)}).`;
  if (await sendAlertNow(`The server cannot start, so it takes no signups. ${cause}`, environment))
    return;
  // A folder that cannot be written to must not hide why the start failed.
  await mkdir(environment.dataDir, { recursive: true, mode: 0o700 })
    .then(() => writeFile(mark, ""))
    .catch(() => {});
}
