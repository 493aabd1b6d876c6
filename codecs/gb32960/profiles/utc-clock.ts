import { profile } from "../../spec/mod.ts";

export default profile({ description: "Terminals whose clock is on UTC, 8 hours behind the standard", zone: "+00:00" });
