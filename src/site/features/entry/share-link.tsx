import { Copy, MessageCircle, Share } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { showToast } from "~/ui/toast";
import type { ShareCopy } from "./copy";

/** Rendered in the browser only, where the link and the phone's abilities are known. */
export function ShareLink({ link, copy }: { link: string; copy: ShareCopy }): ReactNode {
  const field = useRef<HTMLInputElement>(null);

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // In-app browsers and plain HTTP have no clipboard API.
      field.current?.select();
      if (!document.execCommand("copy")) return showToast("error", { title: copy.copyByHand });
    }
    showToast("success", { title: copy.copied });
  }

  function openShareSheet(): void {
    navigator.share({ text: copy.message, url: link }).catch((error: Error) => {
      if (error.name !== "AbortError") void copyLink();
    });
  }

  return (
    <div className="grid grid-cols-1 gap-2.5">
      <a
        href={`https://wa.me/?text=${encodeURIComponent(`${copy.message} ${link}`)}`}
        target="_blank"
        rel="noreferrer"
        className="button button-primary"
      >
        <MessageCircle className="size-5" />
        <span>{copy.whatsApp}</span>
      </a>
      <div className="flex gap-2">
        <input
          ref={field}
          readOnly
          aria-label={copy.link}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
          className="input min-w-0 truncate"
        />
        <button
          type="button"
          onClick={copyLink}
          className="button button-outline min-h-12 shrink-0 px-3.5 text-sm"
        >
          <Copy className="size-4" />
          <span>{copy.copy}</span>
        </button>
      </div>
      {"share" in navigator && (
        <button
          type="button"
          onClick={openShareSheet}
          className="button button-outline min-h-12 px-3 text-sm"
        >
          <Share className="size-4" />
          <span>{copy.share}</span>
        </button>
      )}
    </div>
  );
}
