import { useEffect, useState } from "react";
import { transport } from "~/browser/api/transport";
import { isShareCode } from "~/domain/challenge/challenge-entries";
import { finisherKey } from "~/site/features/quiz/share-code";
import { handedOver } from "~/site/features/resume/hand-over";

export interface Entry {
  shareCode: string;
  friends: number;
}

/**
 * This visitor's entry in this month's draw, or null. Undefined until the browser has looked: the
 * cached page is the same for everyone.
 */
export function useEntry(): Entry | null | undefined {
  const [entry, setEntry] = useState<Entry | null>();

  useEffect(() => {
    const shareCode = handedOver(finisherKey);
    if (!isShareCode(shareCode)) return setEntry(null);
    setEntry({ shareCode, friends: 0 });

    const refresh = async (): Promise<void> => {
      const standing = document.hidden ? null : await transport.fetchStanding(shareCode);
      if (standing) setEntry(standing.ended ? null : { shareCode, friends: standing.friends });
    };
    void refresh();
    // People come back from WhatsApp to see whether it worked.
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);

  return entry;
}
