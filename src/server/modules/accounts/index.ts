export { type Logins, loginSeconds, openLogins } from "./logins";
export { issuePassword, resetPassword } from "./password";
