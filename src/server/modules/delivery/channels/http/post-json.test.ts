import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { startReceiver } from "../../../../../../tests/support/receiver";
import { testReceiver } from "../../../../../../tests/support/storage";
import { postJson } from "./post-json";

const send = (url, timeoutSeconds = 30) =>
  postJson({ url, body: '"Zoë"' }, AbortSignal.timeout(timeoutSeconds * 1000));

test("credentials in the address become basic authentication", async () => {
  const receiver = await testReceiver();
  expect(await send(receiver.url.replace("//", "//me:p%40ss%@"))).toMatchObject({
    result: "delivered",
  });
  expect(receiver.requests[0].body).toBe("Zoë");
  expect(receiver.requests[0].headers).toMatchObject({
    authorization: `Basic ${btoa("me:p@ss%")}`,
    "content-type": "application/json",
    "content-length": "6",
  });
});

test("a redirect is a failure and is not followed", async () => {
  const receiver = await testReceiver();
  receiver.respondWith({ status: 307, headers: { location: "/elsewhere" } });
  expect(await send(receiver.url)).toMatchObject({ result: "later", cause: "HTTP 307" });
  expect(receiver.requests).toHaveLength(1);
});

test("the timeout ends a silent receiver, and a body that never finishes", async () => {
  const receiver = await testReceiver();
  receiver.respondWith("hang");
  expect(await send(receiver.url, 0.1)).toEqual({ result: "later", cause: "timeout" });
  receiver.respondWith((_, response) => {
    response.writeHead(200).write("Acc");
    return "hang";
  });
  expect(await send(receiver.url, 1)).toMatchObject({
    result: "delivered",
    reply: { excerpt: "Acc" },
  });
});

test("of an endless body only the start is read", async () => {
  const receiver = await testReceiver();
  receiver.respondWith((_, response) => {
    new Readable({
      read() {
        this.push("x".repeat(10_000));
      },
    }).pipe(response.writeHead(500));
    return "hang";
  });
  expect(await send(receiver.url, 120)).toMatchObject({
    reply: { status: 500, excerpt: "x".repeat(500) },
  });
});

test("the address is cut out of a response that quotes it", async () => {
  const receiver = await testReceiver();
  receiver.respondWith({ status: 404, body: "Webhook s3cret-t0ken\nis not registered" });
  const { reply } = await send(`${receiver.url}/s3cret-t0ken`);
  expect(reply.excerpt).toBe("Webhook … is not registered");
});

test("a receiver that is down is named by its error code alone", async () => {
  const receiver = await startReceiver();
  await receiver.close();
  expect(await send(receiver.url)).toEqual({
    result: "later",
    cause: "ECONNREFUSED",
    pause: "back-off",
  });
});
