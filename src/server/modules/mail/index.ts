export { abandonMail } from "./abandon-mail";
export { createComposer } from "./composer";
export { mailStep } from "./intake-step";
export { addMailingMails, type MailingReader, stopMailingMails } from "./mailing-mails";
export { hasNonAsciiEmail, purchaseKinds } from "./purchases";
export { openMail, previewMail } from "./render-mail";
export { startMail } from "./start-mail";
