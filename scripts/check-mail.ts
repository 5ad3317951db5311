// Sends every built-in mail through a private Postfix, then verifies and scores what arrived.
// docs/architecture.md says what it needs.
import { execFileSync, spawnSync } from "node:child_process";
import { generateKeyPairSync, randomBytes, randomUUID } from "node:crypto";
import { builtInSeries } from "~/domain/mail/built-in/series";
import { mailPaths } from "~/domain/mail/mail-paths";
import { settingsFrom } from "~/domain/settings/schema";
import { languages } from "~/domain/text/language";
import { listDestinations, type OutgoingMail } from "~/server/modules/delivery";
import { closeConnections } from "~/server/modules/delivery/channels/smtp/connections";
import { readEnvironment } from "~/server/platform/environment";
import { renderMail } from "~/site/mail/render-mail";
import { liveSettings } from "../tests/support/live-settings";
import { mailContext } from "../tests/support/mail-context";
import { startPostfix } from "../tests/support/postfix";

const highestScore = 2;
/** GTUBE, which a filter whose rules have loaded calls spam. */
const testSpam = "XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X";
const origin = "https://www.wolf.example";
const sender = { mail: { from: "De Wolf van Washington <hallo@wolf.example>" } };
const modes = { live: liveSettings({ ...sender, publicUrl: origin }), preview: sender };

const keys = generateKeyPairSync("rsa", { modulusLength: 2048 });
const publicKey = keys.publicKey.export({ type: "spki", format: "der" }).toString("base64");

/** The record is handed over, so that no DNS is asked. */
const verifier = `import dkim, sys
record = ("v=DKIM1; k=rsa; p=" + sys.argv[1]).encode()
lookup = lambda name, timeout=5: record if name == b"mail._domainkey.wolf.example." else None
print(dkim.verify(sys.stdin.buffer.read(), dnsfunc=lookup))`;

function isSigned(raw: string): boolean {
  const options = { input: raw, encoding: "utf8" } as const;
  return execFileSync("/usr/bin/python3", ["-c", verifier, publicKey], options).trim() === "True";
}

function* builtInMails(): Generator<[string, OutgoingMail]> {
  for (const [mode, settings] of Object.entries(modes)) {
    for (const { name: series, steps } of builtInSeries) {
      for (const content of steps) {
        for (const language of languages) {
          const token = `${randomUUID()}.2bz.${randomBytes(16).toString("hex")}`;
          const buttonUrl = `${origin}${mailPaths.button}/${token}`;
          const unsubscribeUrl = `${origin}${mailPaths.unsubscribe}/${token}`;
          const reader = {
            language,
            hasTicked: true,
            promisedTrial: series === "welcome" || series === "signup",
            plan: series === "checkout" || series === "cancelled" ? "monthly" : undefined,
            shareUrl: series === "entry" ? `${origin}/challenge?ref=k3v9x2mq` : undefined,
          };
          const chosen = { settings, series, content, reader, origin, buttonUrl, unsubscribeUrl };
          const name = [mode, series, content.name, language].join(".");
          const rendering = renderMail(mailContext(chosen));
          if (rendering.status !== "ready") throw new Error(`${name}: ${rendering.reason}`);
          yield [name, { ...rendering.mail, to: "zoe@inbox.example", unsubscribeUrl }];
        }
      }
    }
  }
}

/** In one run, since loading the rules takes longer than the scoring. */
function score(files: string[], home: string): { points: number; rules: string }[] {
  // Mail from this machine would otherwise get a point off for that.
  const rules = ["--cf=use_bayes 0", "--cf=score ALL_TRUSTED 0"];
  const { stdout } = spawnSync("spamassassin", ["-L", "-x", ...rules, ...files], {
    encoding: "utf8",
    env: { PATH: process.env.PATH, HOME: home },
    maxBuffer: 1e8,
  });
  const verdicts = stdout.matchAll(/^X-Spam-Status: \w+, score=(\S+).*?tests=(.*?)autolearn/gms);
  return [...verdicts].map(([, points, hits = ""]) => ({
    points: Number(points),
    rules: hits.replace(/\s/g, ""),
  }));
}

const postfix = await startPostfix("zoe@inbox.example");
const environment = readEnvironment({
  SMTP_URL: postfix.url,
  DKIM_PRIVATE_KEY: keys.privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
});
try {
  const [smtp] = listDestinations(settingsFrom(sender), environment);
  if (!smtp) throw new Error("Mail is not set up.");
  const send = (id: string, mail: OutgoingMail): ReturnType<typeof smtp.send> =>
    smtp.send({ id, body: JSON.stringify(mail) }, AbortSignal.timeout(30_000));

  const mails = [...builtInMails()].map(([name, mail]) => ({ name, mail, id: randomUUID() }));
  for (const { id, mail } of mails) await send(id, mail);
  const spamId = randomUUID();
  await send(spamId, { to: "zoe@inbox.example", subject: "Proef", html: testSpam, text: testSpam });
  const arrived = await Promise.all(mails.map(({ id }) => postfix.waitFor(id)));
  const scores = score(
    [...arrived, await postfix.waitFor(spamId)].map(({ file }) => file),
    postfix.folder,
  );
  const checks = arrived.map(({ raw }, index): [string, boolean] => {
    const { points = Number.NaN, rules = "" } = scores[index] ?? {};
    const isGood = points < highestScore && isSigned(raw);
    return [`${mails[index]?.name}: signed, and scores ${points} (${rules})`, isGood];
  });

  const spamPoints = scores[arrived.length]?.points ?? 0;
  checks.push([`the test for spam filters scores ${spamPoints}`, spamPoints >= highestScore]);
  for (const header of ["List-Unsubscribe: <", "List-Unsubscribe-Post: "]) {
    const changed = arrived[0]?.raw.replace(header, `${header}x`) ?? "";
    checks.push([`a change to ${header}… breaks the signature`, !isSigned(changed)]);
  }
  const letter = { subject: "Proef", html: "<p>Proef</p>", text: "Proef" };
  for (const [to, bounces] of Object.entries({
    "nobody@inbox.example": true,
    "zoe@elsewhere.example": false,
  })) {
    const outcome = await send(randomUUID(), { ...letter, to });
    const isRight = outcome.result !== "delivered" && (outcome.about === "recipient") === bounces;
    checks.push([`${bounces ? "bounces" : "pauses"} on ${outcome.reply?.excerpt}`, isRight]);
  }
  for (const [what, holds] of checks) console.log(`${holds ? "ok    " : "FAILED"} ${what}`);
  process.exitCode = checks.every(([, holds]) => holds) ? 0 : 1;
} finally {
  await closeConnections(environment);
  postfix.stop();
}
