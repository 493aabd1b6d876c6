// Options that several commands share.
import { InvalidArgumentError, Option } from "commander";
import { getSourceSlug, type Source, SOURCES } from "../../contracts/mod.ts";

const SOURCE_NAMES = SOURCES.map(getSourceSlug).join(", ");

export function createSourceOption(description = SOURCE_NAMES): Option {
  return new Option("--source <name>", description).argParser((name): Source => {
    const source = SOURCES.find((source) =>
      name.toUpperCase() === source || name.toLowerCase() === getSourceSlug(source)
    );
    if (!source) throw new InvalidArgumentError(`Use one of ${SOURCE_NAMES}.`);
    return source;
  });
}

export function createWaitOption(defaultSeconds = 600): Option {
  return new Option("--wait <seconds>", "timeout for a consumer to catch up").default(defaultSeconds).argParser(
    (text) => {
      if (!/^\d{1,6}$/.test(text)) throw new InvalidArgumentError("Use an integer number of seconds.");
      return Number(text);
    },
  );
}

export function createVehicleOption(description: string): Option {
  return new Option("--vehicle <key>", description).argParser((
    key,
    previous: string[] = [],
  ) => [...previous, key.trim()]);
}
