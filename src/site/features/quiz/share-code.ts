/** The signup leaves the entrant's code and submission id under this key until the quiz is finished. */
export const entrantKey = "challenge_entrant";

/** The finished quiz hands the code to the completion page under this key. */
export const finisherKey = "challenge_finisher";

export function shareLink(challengeAddress: string, shareCode: string): string {
  return `${challengeAddress}?ref=${shareCode}`;
}
