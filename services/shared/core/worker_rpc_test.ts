import assert from "node:assert/strict";
import { UserError } from "../util/mod.ts";
import { connectWorker } from "./worker_rpc.ts";

const WORKER_SOURCE = `
  import { exposeWorkerApi } from "${import.meta.resolve("./worker_rpc.ts")}";
  import { UserError } from "${import.meta.resolve("../util/mod.ts")}";
  const values = [];
  exposeWorkerApi({
    addValue: (value) => void values.push(value),
    getValues: () => values,
    throwError(isUserError) { throw isUserError ? new UserError("invalid setting") : new TypeError("a bug"); },
    hang: () => new Promise(() => {}),
    crash: () => new Promise(() => setTimeout(() => { throw new Error("uncaught"); })),
  });`;

function startWorker() {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`, { type: "module" });
  const connection = connectWorker(worker);
  return { ...connection, [Symbol.dispose]: () => connection.terminate() };
}

Deno.test("calls and notifications reach the worker in order", async () => {
  using worker = startWorker();
  worker.notify("addValue", 1);
  const added = worker.call("addValue", 2);
  worker.notify("addValue", 3);
  assert.deepEqual(await Promise.all([added, worker.call("getValues")]), [undefined, [1, 2, 3]]);
});

Deno.test("an error keeps its message, and a UserError keeps its class", async () => {
  using worker = startWorker();
  await assert.rejects(worker.call("throwError", true), new UserError("invalid setting"));
  await assert.rejects(worker.call("throwError", false), new Error("a bug"));
});

Deno.test("terminate() rejects pending and later calls with its cause, and later notifications are ignored", async () => {
  using worker = startWorker();
  const pending = worker.call("hang");
  worker.terminate("timed out");
  await assert.rejects(pending, { message: "timed out" });
  worker.notify("addValue", 1);
  await assert.rejects(worker.call("getValues"), { message: "timed out" });
  assert.equal(await worker.ended, "timed out");
});

Deno.test("an uncaught error or a failed notification ends the worker, but not the process", async () => {
  using crashing = startWorker();
  await assert.rejects(crashing.call("crash"), /uncaught/);
  assert.match(await crashing.ended, /uncaught/);
  using notified = startWorker();
  notified.notify("throwError", false);
  assert.match(await notified.ended, /a bug/);
});
