import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { island } from "~/ui/island";
import type { JoinView } from "./load-join";
import { offerAnchor, useOfferLock } from "./offer-lock";

export const JoinButton = island(function JoinButton({
  id,
  href,
  copy,
}: JoinView & { id: string }): ReactNode {
  const { unlocked } = useOfferLock();
  return (
    <div className="shrink-0 text-center">
      <a
        id={id}
        href={unlocked ? `#${offerAnchor}` : href}
        rel="nofollow"
        className="button button-primary w-full"
      >
        {copy.button}
        <ArrowRight className="size-4" />
      </a>
      <p className="mt-3 text-xs text-muted">{copy.assurance}</p>
    </div>
  );
});
