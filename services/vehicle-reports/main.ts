import { runService } from "../shared/host/mod.ts";
import { service } from "./service.ts";
import { addTemplateCommands } from "./template_commands.ts";

await runService(service, addTemplateCommands);
