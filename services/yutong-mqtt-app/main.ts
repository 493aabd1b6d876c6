import { runService } from "../shared/host/mod.ts";
import { service } from "./service.ts";

await runService(service);
