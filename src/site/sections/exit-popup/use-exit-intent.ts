import { useEffect, useState } from "react";
import { readStored, store } from "~/browser/tracking/storage";

const shownKey = "exitPopupShown";
const armAfterMs = 3000;
const openAfterMs = 5000;

/** Opens once per browser, a while after the mouse has left through the top of the window. */
export function useExitIntent(): { open: boolean; close: () => void } {
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (!matchMedia("(hover: hover) and (pointer: fine)").matches) return;
    let timer = setTimeout(
      () => document.addEventListener("mouseleave", onLeave, true),
      armAfterMs,
    );

    function disarm(): void {
      clearTimeout(timer);
      document.removeEventListener("mouseleave", onLeave, true);
    }

    function onLeave({ relatedTarget, clientY }: MouseEvent): void {
      if (relatedTarget || clientY > 0) return;
      disarm();
      timer = setTimeout(show, openAfterMs);
    }

    function show(): void {
      // Read at the last moment: another tab may have shown it meanwhile.
      if (readStored(shownKey)) return;
      store(shownKey, "true");
      setOpen(true);
    }

    return disarm;
  }, []);

  return { open, close: () => setOpen(false) };
}
