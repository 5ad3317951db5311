import { useCallback, useEffect, useState } from "react";
import { transport } from "~/browser/api/transport";
import type { StandingReply } from "~/domain/challenge/entry-status";

interface Standing {
  /** Undefined until the first reply. */
  reply?: StandingReply;
  refresh: () => void;
}

/** What the server says of an entry. A failure leaves what it said before. */
export function useStanding(shareCode: string | undefined): Standing {
  const [known, setKnown] = useState<{ shareCode: string; reply: StandingReply }>();

  const refresh = useCallback(async (): Promise<void> => {
    if (!shareCode || document.hidden) return;
    const reply = await transport.fetchStanding(shareCode);
    setKnown((before) =>
      reply === "failed" && before?.shareCode === shareCode ? before : { shareCode, reply },
    );
  }, [shareCode]);

  useEffect(() => {
    void refresh();
    // People come back from WhatsApp to see whether it worked.
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [refresh]);

  return { reply: known?.shareCode === shareCode ? known?.reply : undefined, refresh };
}
