/** Lets the browser paint and take a tap first. Unlike a timer, a hidden page does not delay it. */
export function nextTask(): Promise<unknown> {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resume;
    port2.postMessage(null);
  });
}
