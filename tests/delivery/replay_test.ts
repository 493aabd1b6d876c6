import { defineReplaySuite } from "./replay_suite.ts";

defineReplaySuite("embedded", () => Promise.resolve(Object.assign(new AsyncDisposableStack(), { env: {} })));
