import type { Environment } from "~/server/platform/environment";

/** What each file in `commands` exports. The file's name is the command's. */
export interface Command {
  summary: string;
  usage: string;
  /** Resolves to the exit code. */
  run(args: string[], environment: Environment): Promise<number>;
}
