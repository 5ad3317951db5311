import { Puck } from "@puckeditor/core";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { CanvasNotices } from "./notices";

const phoneHeight = 760;

/** The page at its real width, scaled down where the screen is narrower. */
export function Canvas(): ReactNode {
  const { view } = useEditor();
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  const isPhone = view.width === 360;
  const scale = Math.min(1, room.width / view.width) || 1;
  const height = isPhone ? Math.min(room.height, phoneHeight) : room.height;
  return (
    <div className="relative min-h-0 min-w-0 grow basis-0 bg-light-shade">
      <div ref={stage} className="absolute inset-0 grid place-content-center md:inset-6">
        <div
          style={{ width: view.width * scale, height }}
          className={`overflow-clip bg-light md:shadow-lift ${isPhone ? "md:rounded-[1.75rem] md:ring-8 md:ring-dark-raised" : "md:rounded-xl"}`}
        >
          <div
            className="origin-top-left"
            style={{ width: view.width, height: height / scale, transform: `scale(${scale})` }}
          >
            <Puck.Preview />
          </div>
        </div>
      </div>
      <CanvasNotices />
    </div>
  );
}
