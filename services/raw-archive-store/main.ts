import { runService } from "../shared/service.ts";
import { service } from "./service.ts";

await runService(service);
