import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";

export interface HttpEnv {
  Bindings: HttpBindings;
}

export type HttpContext = Context<HttpEnv>;
export type HeaderValues = Record<string, string>;

/** The `Cache-Control` of every response that is meant for one visitor. */
export const personal = "private, no-store";
