import { hostService } from "../../services/shared/host/mod.ts";

// With a template literal as the argument of import(), Deno would fetch and parse every service that matches it.
const url = import.meta.resolve(`../../services/${self.name}/service.ts`);
hostService(import(url).then((module) => module.service));
