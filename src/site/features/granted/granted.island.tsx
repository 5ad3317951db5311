import { type ReactNode, useEffect } from "react";
import { island } from "~/ui/island";
import { showToast, type ToastCopy } from "~/ui/toast";
import { Notice } from "~/ui/toaster";

/** Confirms the access code on the first view after it, also without scripts. */
export const Granted = island(function Granted({ copy }: { copy: ToastCopy }): ReactNode {
  useEffect(() => showToast("success", copy), [copy]);
  return (
    <div className="mb-6 hidden max-w-sm noscript:block">
      <Notice toast={{ ...copy, tone: "success" }} />
    </div>
  );
});
