import { type FramedHost, playerProtocols } from "./player-protocols";
import type { OnProgress } from "./use-playback";

const greetEveryMs = 250;

/** Reports the progress of the player in this frame, until the returned function is called. */
export function followPlayer(
  frame: HTMLIFrameElement,
  host: FramedHost,
  onProgress: OnProgress,
): () => void {
  const { origin } = new URL(frame.src);
  const protocol = playerProtocols[host]();
  let greeter: ReturnType<typeof setInterval> | undefined;

  function send(message: unknown): void {
    // A frame whose document we can read is still the blank one from before the player.
    if (!frame.contentDocument) frame.contentWindow?.postMessage(message, origin);
  }

  /** A player misses what is sent before it listens, and forgets us when its frame reloads. */
  function greetUntilHeard(): void {
    clearInterval(greeter);
    greeter = setInterval(() => send(protocol.greeting), greetEveryMs);
  }

  function onMessage(event: MessageEvent): void {
    if (event.origin !== origin || event.source !== frame.contentWindow) return;
    const { connected, reply, percent } = protocol.read(event.data);
    if (connected) clearInterval(greeter);
    if (reply) send(reply);
    if (percent !== undefined) onProgress(percent);
  }

  addEventListener("message", onMessage);
  frame.addEventListener("load", greetUntilHeard);
  greetUntilHeard();
  return () => {
    clearInterval(greeter);
    removeEventListener("message", onMessage);
    frame.removeEventListener("load", greetUntilHeard);
  };
}
