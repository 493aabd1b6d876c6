// Publishes "0", "1", … with the key in the first argument, and prints each number once the bus has acknowledged it.
import { busSettings, openBus } from "../../services/shared/bus/mod.ts";
import { createContext } from "../../services/shared/core/mod.ts";
import { createBusRecord } from "./bus.ts";

const bus = openBus(createContext("publisher", busSettings));
for (let number = 0; number < 100_000; number++) {
  await bus.publish([createBusRecord(Deno.args[0], String(number))]);
  console.log(String(number));
}
