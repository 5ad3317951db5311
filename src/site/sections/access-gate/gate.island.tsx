import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { transport } from "~/browser/api/transport";
import { behindGateId } from "~/browser/page-parts";
import { type Access, type AccessVerdict, isAdmitted } from "~/domain/site/access";
import { island } from "~/ui/island";
import { showToast, type ToastCopy } from "~/ui/toast";
import type { AccessCopy } from "./copy";
import { GateScreen } from "./gate-screen";

interface GateProps {
  copy: AccessCopy;
  /** What the server had to say with the page. */
  verdict?: AccessVerdict;
  /** Present only in the static export, where the gate itself uncovers the sections behind it. */
  granted?: ToastCopy;
}

export const Gate = island(function Gate({ copy, verdict, granted }: GateProps): ReactNode {
  const [access, setAccess] = useState<Access | undefined>(verdict);
  useEffect(() => setAccess((served) => served ?? transport.recallAccess?.()), []);
  useLayoutEffect(() => {
    if (isAdmitted(access)) document.getElementById(behindGateId)?.removeAttribute("hidden");
  }, [access]);

  function open(): void {
    setAccess({ status: "granted" });
    scrollTo({ top: 0, behavior: "instant" });
    if (granted) showToast("success", granted);
  }

  if (isAdmitted(access)) return null;
  return (
    <GateScreen key={access?.status} copy={copy} verdict={access} onGranted={granted && open} />
  );
});
