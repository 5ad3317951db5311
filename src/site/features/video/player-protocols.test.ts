import fc from "fast-check";
import { expect, test } from "vitest";
import { playerProtocols } from "./player-protocols";

const delivery = (info: object) => JSON.stringify({ event: "infoDelivery", info });

test("YouTube's progress is unknown until a duration arrives, which is then remembered", () => {
  const { read } = playerProtocols.youtube();
  expect(read(delivery({ currentTime: 5, duration: 0 })).percent).toBeUndefined();
  expect(read(delivery({ duration: 200 })).percent).toBeUndefined();
  expect(read(delivery({ currentTime: 50 })).percent).toBe(25);
  expect(read(delivery({ currentTime: 200.4 })).percent).toBe(100);
  expect(read(delivery({ currentTime: 199, playerState: 0 })).percent).toBe(100);
});

test.each([{ method: "ping" }, '{"event":"ready"}'])("Vimeo's %j is answered", (message) => {
  expect(playerProtocols.vimeo().read(message)).toEqual({
    connected: true,
    reply: { method: "addEventListener", value: "timeupdate" },
  });
});

test("Vimeo's buffering is not progress", () => {
  const { read } = playerProtocols.vimeo();
  expect(read({ event: "timeupdate", data: { percent: 0.8 } })).toEqual({ percent: 80 });
  expect(read({ event: "progress", data: { percent: 0.8 } })).toEqual({});
});

test.each(["youtube", "vimeo"] as const)("whatever %s sends, progress is 0 to 100", (host) => {
  const value = fc.oneof(fc.double(), fc.anything());
  const figures = fc.record({ currentTime: value, duration: value, percent: value });
  const event = fc.constantFrom("infoDelivery", "timeupdate");
  const messages = fc.oneof(fc.anything(), fc.record({ event, info: figures, data: figures }));
  fc.assert(
    fc.property(messages, (message) => {
      const { percent = 0 } = playerProtocols[host]().read(message);
      expect(percent).toBeGreaterThanOrEqual(0);
      expect(percent).toBeLessThanOrEqual(100);
    }),
  );
});
