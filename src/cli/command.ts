import type { Environment } from "~/server/platform/environment";

export interface CommandContext {
  environment: Environment;
}

/** What each file in `commands` exports. The file's name is the command's. */
export interface Command {
  summary: string;
  usage: string;
  /** Resolves to the exit code. */
  run(args: string[], context: CommandContext): Promise<number>;
}
