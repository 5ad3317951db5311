import { Check, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { maxFriends } from "~/domain/challenge/challenge-entries";
import { fill } from "~/domain/text/copy";
import type { ShareCopy } from "./copy";

interface EntryTicketsProps {
  friends: number;
  /** Friends can still join. */
  isOpen: boolean;
  copy: ShareCopy["tickets"];
}

/** The entrant's own ticket and the two that friends can add. */
export function EntryTickets({ friends, isOpen, copy }: EntryTicketsProps): ReactNode {
  const tickets = Array.from({ length: 1 + (isOpen ? maxFriends : friends) }, (_, n) => ({
    name: n === 0 ? copy.own : fill(copy.friend, { n }),
    earned: n <= friends,
  }));
  return (
    <ul className="grid grid-cols-3 gap-2 text-center md:gap-4">
      {tickets.map(({ name, earned }) => (
        <li
          key={name}
          className={`relative py-3.5 short:py-2 md:py-6 ${earned ? "text-dark" : "text-muted"}`}
        >
          <svg
            viewBox="0 0 100 80"
            preserveAspectRatio="none"
            aria-hidden="true"
            className="absolute inset-0 size-full overflow-visible"
          >
            <path
              d="M6 0h88q6 0 6 6v27c-7 0-7 14 0 14v27q0 6-6 6H6q-6 0-6-6V47c7 0 7-14 0-14V6q0-6 6-6z"
              vectorEffect="non-scaling-stroke"
              strokeDasharray="4 4"
              className={earned ? "fill-light" : "fill-none stroke-muted"}
            />
          </svg>
          <div className="relative">
            {earned ? <Check className="mx-auto size-5" /> : <Plus className="mx-auto size-5" />}
            <p className="serif mt-1.5 text-lg leading-tight md:text-2xl">{name}</p>
            <p className="text-xs">{earned ? copy.earned : copy.open}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
