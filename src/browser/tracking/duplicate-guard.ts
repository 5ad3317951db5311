const guardMs = 2000;

/** Tells whether a button may send: not with the same answer as it sent in the last two seconds. */
export function createDuplicateGuard(): (button: string, answer: string) => boolean {
  const lastSent = new Map<string, { answer: string; at: number }>();
  return (button, answer) => {
    const last = lastSent.get(button);
    if (last?.answer === answer && Date.now() - last.at < guardMs) return false;
    lastSent.set(button, { answer, at: Date.now() });
    return true;
  };
}
