import { runService } from "../shared/host/mod.ts";
import { addRebuildCommand } from "./rebuild_command.ts";
import { service } from "./service.ts";

await runService(service, addRebuildCommand);
