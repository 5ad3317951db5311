export { claimForm } from "./form-receipts";
export { type Login, type Logins, loginSeconds, openLogins } from "./logins";
export { issuePassword, resetPassword } from "./password";
export { type Permission, permissions } from "./permissions";
