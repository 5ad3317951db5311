import { OperatorError } from "~/server/platform/operator-error";
import { errorCode } from "./error-code";

const unreachable = "the server cannot be reached";
const causes: Record<string, string> = {
  ECONNREFUSED: unreachable,
  EHOSTUNREACH: unreachable,
  ENETUNREACH: unreachable,
  ETIMEDOUT: unreachable,
  ENOTFOUND: "the host name is unknown",
  EAI_AGAIN: "the host name cannot be looked up",
  "28P01": "the user name or password is wrong",
  "3D000": "the server has no such database, so create it first",
};

/** The address without the user, the password and the parameters, which may hold one too. */
export function postgresName(url: string): string {
  const { host, pathname } = new URL(url);
  return host + pathname;
}

export function cannotOpenPostgres(url: string, error: Error): OperatorError {
  const code = errorCode(error);
  const cause = causes[code] ?? (/timeout/.test(error.message) ? unreachable : error.message);
  return new OperatorError(
    `Cannot open the PostgreSQL database ${postgresName(url)}: ${cause}${code === error.name ? "" : ` (${code})`}. DATABASE_URL chooses it.`,
  );
}
