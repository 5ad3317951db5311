import { hash } from "node:crypto";

export interface Outcome {
  listHash: string;
  entrants: number;
  tickets: number;
  /** Counted from 1 down the list. */
  winningTicket: number;
  pseudonym: string;
}

const sha256 = (text: string): string => hash("sha256", text);

/** An entrant can work this out from their own link; nobody can work back from it. */
export function pseudonymOf(shareCode: string): string {
  return sha256(shareCode).slice(0, 16);
}

/** Fixes a seed without giving it away. */
export function commitmentTo(seed: string): string {
  return sha256(seed);
}

/** The list is sorted, so that it gives away no order of arrival. */
export function ticketList(entrants: { pseudonym: string; tickets: number }[]): string {
  return entrants
    .map(({ pseudonym, tickets }) => `${pseudonym} ${tickets}\n`)
    .sort()
    .join("");
}

/** The winner follows from the list and the seed alone, so anyone who has both can check it. */
export function outcomeOf(list: string, seed: string): Outcome {
  const lines = list.trimEnd().split("\n");
  const holders = lines.flatMap((line) => {
    const [pseudonym = "", tickets] = line.split(" ");
    return Array.from({ length: Number(tickets) }, () => pseudonym);
  });
  const listHash = sha256(list);
  const index = Number(BigInt(`0x${sha256(`${seed} ${listHash}`)}`) % BigInt(holders.length));
  return {
    listHash,
    entrants: lines.length,
    tickets: holders.length,
    winningTicket: index + 1,
    pseudonym: holders[index] ?? "",
  };
}
