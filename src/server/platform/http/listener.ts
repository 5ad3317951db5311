import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6, type Socket } from "node:net";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";

export interface Listener {
  server: Server;
  url: string;
  /** Stops accepting, and resolves once the requests under way have their responses. */
  drain(): Promise<void>;
}

// The outbox then takes up to 3 seconds more, which is why compose.yaml allows 20 for a stop.
const drainLimitMs = 8000;
// Longer than a proxy keeps its idle connections, or it may post a lead into one that is closing.
const keepAliveTimeout = 125_000;

function listenError(error: NodeJS.ErrnoException, { host, port }: Environment): OperatorError {
  const advice: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop the program that has it, or set PORT to another number.`,
    EACCES: `This user may not listen on port ${port}. Set PORT to 1024 or higher.`,
  };
  return new OperatorError(
    advice[error.code ?? ""] ?? `Cannot listen on ${host} (${error.message}). Check HOST.`,
  );
}

function urlOf({ address, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://localhost:${port}`;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

async function drain(server: Server, sockets: Set<Socket>): Promise<void> {
  server.prependListener("request", (_, response) => response.setHeader("Connection", "close"));
  const sweep = setInterval(() => {
    server.closeIdleConnections();
    // Browsers open connections ahead of need, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, 50);
  const limit = setTimeout(() => server.closeAllConnections(), drainLimitMs);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(limit);
}

export async function listen(environment: Environment): Promise<Listener> {
  const server = createServer({ keepAliveTimeout });
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  server.on("request", ({ headers }) => {
    // Hono refuses a request whose Host is missing or malformed, though no page depends on it.
    if (!URL.canParse(`http://${headers.host ?? ""}`)) headers.host = "unknown";
  });
  await once(server.listen(environment.port, environment.host), "listening").catch((error) => {
    throw listenError(error, environment);
  });
  return {
    server,
    url: urlOf(server.address() as AddressInfo),
    drain: () => drain(server, sockets),
  };
}
