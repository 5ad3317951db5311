export { type Actor, commandLine } from "~/domain/team/activity";
export type { Refusal } from "~/server/platform/lockout";
export { type Account, actorOf, findAccount, listAccounts, mainAccountId } from "./accounts";
export { type ActivityPage, listActivity, nextActivityId, recordActivity } from "./activity";
export {
  type AuthenticatorSetup,
  authenticatorAddress,
  authenticatorSetup,
  countRecoveryCodes,
  enableAuthenticator,
  removeAuthenticator,
} from "./authenticator";
export { claimForm } from "./form-receipts";
export { type AccountLink, askForLink, findForgetful, findLink, withOpenLinks } from "./links";
export { type Login, type Logins, loginSeconds, openLogins } from "./logins";
export {
  claimMondayMail,
  findMondayWish,
  listAwaiting,
  type MondayWish,
  readMondayWish,
  stopMondayMail,
  wantMondayMail,
} from "./monday-mails";
export { issuePassword, resetAuthenticator, resetPassword } from "./password";
export { type Permission, permissions, permissionsOf } from "./permissions";
export type { Caller, SignInVerdict } from "./sign-in";
export {
  changeDetails,
  changeRole,
  invite,
  removeAccount,
  renewLink,
  TeamChanged,
  writeAsOwner,
} from "./team";
