import type { Settings } from "~/domain/settings/schema";
import type { Environment } from "~/server/platform/environment";

export interface CommandContext {
  environment: Environment;
  /** Reads the settings file only when called, so a mistake in it stops no other command. */
  loadSettings(): Settings;
}

/** What each file in `commands` exports. The file's name is the command's. */
export interface Command {
  summary: string;
  usage: string;
  /** Resolves to the exit code. */
  run(args: string[], context: CommandContext): Promise<number>;
}
