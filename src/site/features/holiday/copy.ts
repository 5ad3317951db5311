import { type CopyOf, defineCopy } from "~/site/define-copy";
import { holidayValues } from "./holiday-values";

/** The hero's boarding pass and the voucher show the same ticket. */
export const ticketCopy = defineCopy(
  "holiday-offer",
  {
    nl: {
      deadlines: ["Loopt af op {holidayEndsOn}", "Eindigt over"],
      ticket: {
        kind: "Instapkaart · Levenslang geldig",
        from: { code: "DC", name: "Washington" },
        to: { code: "NL", name: "Jouw telefoon" },
        period: "eenmalig, {holidayVat}",
      },
    },
  },
  holidayValues,
);

export type TicketCopy = CopyOf<typeof ticketCopy>;
