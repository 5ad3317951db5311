export const accessAttempts = 5;
export const lockoutMs = 15 * 60 * 1000;

/** What the gate says to a code. */
export type AccessVerdict =
  | { status: "granted" }
  | { status: "empty" }
  | { status: "wrong"; attemptsLeft: number }
  | { status: "locked"; waitSeconds: number }
  | { status: "failed" };

/** Where one visitor stands at the gate. `admitted` is a return visit, after an earlier `granted`. */
export type Access = AccessVerdict | { status: "admitted" };

export function isAdmitted(
  access: Access | undefined,
): access is { status: "granted" | "admitted" } {
  return access?.status === "granted" || access?.status === "admitted";
}
