import type { Command } from "commander";
import {
  busSettings,
  type ConsumerGroups,
  createConsumerGroups,
  createRecordLog,
  openBusDatabase,
  requireBusFile,
} from "../../shared/bus/mod.ts";
import { createContext } from "../../shared/core/mod.ts";
import { UserError } from "../../shared/util/mod.ts";

export function defineCommand(command: Command): void {
  command.command("groups").description("List the consumer groups, with the lag of each in records.")
    .action(() =>
      withGroups((groups) => {
        for (const [group, topics] of groups.listGroups()) console.log(`${group}\t${groups.getLag(group, topics)}`);
      })
    );
  command.command("forget").description("Remove a retired group, so that retention no longer waits for it.")
    .argument("<group>")
    .action((group: string) =>
      withGroups((groups) => {
        if (!groups.listGroups().has(group)) throw new UserError(`There is no group "${group}". See "bus groups".`);
        if (!groups.deleteGroup(group)) throw new UserError(`The group "${group}" is running. Stop its service first.`);
        console.log(`Deleted the group ${group}.`);
      })
    );
}

function withGroups(work: (groups: ConsumerGroups) => void): void {
  const { settings } = createContext("vehicle-ctl", busSettings);
  if (settings.KAFKA_BROKERS) {
    throw new UserError("This command requires the embedded bus. On Kafka, use kafka-consumer-groups.");
  }
  requireBusFile(settings);
  using db = openBusDatabase(settings.DATA_DIR);
  work(createConsumerGroups(db, createRecordLog(db, Date.now), settings.DATA_DIR));
}
