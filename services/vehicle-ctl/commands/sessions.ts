import type { Command } from "commander";
import { withGateways } from "../gateways.ts";

const printJsonLine = (item: unknown) => console.log(JSON.stringify(item));

export function defineCommand(command: Command): void {
  command.command("list").description("Print a JSON line for each logged-in device.").argument("[vehicle]")
    .action((vehicle?: string) =>
      withGateways(async (gateways) => {
        let cursor: string | undefined;
        do {
          const page = await gateways.listSessions({ vehicle, limit: 1000, cursor });
          page.items.forEach(printJsonLine);
          cursor = page.next_cursor ?? undefined;
        } while (cursor);
      })
    );
  command.command("close").description("Close a vehicle's session.").argument("<vehicle>")
    .action((vehicle: string) =>
      withGateways(async (gateways) => printJsonLine(await gateways.closeSession(vehicle, undefined)))
    );
  command.command("refused").description("Print a JSON line for each recently rejected device.")
    .action(() => withGateways(async (gateways) => (await gateways.listLoginRejections()).forEach(printJsonLine)));
}
