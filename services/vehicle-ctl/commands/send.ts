import { type Command, Option } from "commander";
import { userInfo } from "node:os";
import { SOURCES } from "../../../contracts/mod.ts";
import { commandSchema } from "../../shared/gateway/api/mod.ts";
import { getErrorMessage, UserError } from "../../shared/util/mod.ts";
import { withGateways } from "../gateways.ts";

interface SendOptions {
  source?: string;
  timeoutMs?: string;
  caller?: string;
}

async function readBody(text: string): Promise<unknown> {
  const json = text === "-" ? await new Response(Deno.stdin.readable).text() : text;
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UserError(`The body is not JSON: ${getErrorMessage(error)}`);
  }
}

export function defineCommand(command: Command): void {
  command.argument("<vehicle>", "a VIN, or a key such as jt808:13912345678")
    .argument("<message>", "a downlink's id, such as 0x8201, or its name")
    .argument("[body]", "the message's fields as JSON, or - to read them from standard input", "{}")
    .addOption(new Option("--source <source>", "selects one of the vehicle's terminals").choices(SOURCES))
    .option("--timeout-ms <ms>", "timeout for the device's response")
    .option("--caller <name>", "the name recorded as the sender (default: your user name)")
    .action(async (vehicle: string, message: string, body: string, { source, timeoutMs, caller }: SendOptions) => {
      const request = commandSchema.safeParse({
        vehicle,
        source,
        message,
        body: await readBody(body),
        timeout_ms: timeoutMs === undefined ? undefined : Number(timeoutMs),
        caller: caller ?? userInfo().username,
      });
      if (!request.success) {
        throw new UserError(`${request.error.issues[0].path.join(".")}: ${request.error.issues[0].message}`);
      }
      await withGateways(async (gateways) => console.log(JSON.stringify(await gateways.sendCommand(request.data))));
    });
}
