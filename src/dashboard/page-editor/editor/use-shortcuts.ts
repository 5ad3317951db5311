import { useEffect } from "react";
import { useEditor } from "./context";

/** Undo, redo and save by keyboard. They are caught before Puck, which has its own uses for them. */
export function useShortcuts(target: Window | null | undefined): void {
  const { session } = useEditor();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const key = event.key.toLowerCase();
      if (!["z", "y", "s", "i"].includes(key)) return;
      event.stopPropagation();
      if (key === "i") return;
      event.preventDefault();
      if (key === "s") session.flush();
      else session.travel(key === "y" || event.shiftKey ? "redo" : "undo");
    }
    target?.addEventListener("keydown", onKeyDown, true);
    return () => target?.removeEventListener("keydown", onKeyDown, true);
  }, [target, session]);
}
