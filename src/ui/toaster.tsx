import { CircleAlert, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Toast } from "./toast";

export function Notice({ toast }: { toast: Toast }): ReactNode {
  const failed = toast.tone === "error";
  const Icon = failed ? CircleAlert : CircleCheck;
  return (
    <div
      className={`card flex gap-3 px-4 py-3 text-left text-sm ${failed ? "border-danger" : "border-gain"}`}
    >
      <Icon className={`size-5 shrink-0 ${failed ? "text-danger" : "text-gain"}`} />
      <div>
        <p className="font-semibold">{toast.title}</p>
        {toast.description && <p className="text-muted">{toast.description}</p>}
      </div>
    </div>
  );
}

/** The empty region, and a pattern for each tone, which `showToast` fills in without React. */
export function Toaster(): ReactNode {
  return (
    <>
      {/* Taps pass through, so a toast never blocks what is under it. */}
      <div
        id="toasts"
        role="status"
        className="pointer-events-none fixed inset-x-4 bottom-4 z-50 flex justify-center"
      />
      {(["success", "error"] as const).map((tone) => (
        <template key={tone} id={`toast-${tone}`}>
          <div className="max-w-sm animate-rise rounded-2xl shadow-lift">
            <Notice toast={{ tone, title: " ", description: " " }} />
          </div>
        </template>
      ))}
    </>
  );
}
