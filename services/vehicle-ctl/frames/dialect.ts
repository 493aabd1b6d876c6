import { Argument, type Command } from "commander";
import { type ProtocolDialect, type ProtocolName, PROTOCOLS } from "../../../codecs/mod.ts";

/** Adds the protocol argument and the `--profile` option, which `decode` and `encode` share. */
export function addDialectOptions(command: Command): Command {
  const profiles = Object.entries(PROTOCOLS).map(([name, { profileNames }]) => `${name}: ${profileNames.join(", ")}`);
  return command
    .addArgument(new Argument("<protocol>", "the frames' protocol").choices(Object.keys(PROTOCOLS)))
    .option("--profile <name>", `a device profile (${profiles.join("; ")})`);
}

/** Exits with a usage error from `command` if the protocol has no such `profile`. */
export function resolveDialect(command: Command, name: ProtocolName, profile: string | undefined): ProtocolDialect {
  const { getDialect, title, profileNames } = PROTOCOLS[name];
  const resolved = getDialect(profile);
  return resolved ?? command.error(`${title} has no profile "${profile}". Choose one of: ${profileNames.join(", ")}`);
}
