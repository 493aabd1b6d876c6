import { hostService } from "../shared/host/mod.ts";
import { service } from "./service.ts";

hostService(service);
