// PRIVATE API: kafkajs. Without this patch, every idle connection re-arms a timer hundreds of times a second.
import RequestQueue from "kafkajs/src/network/requestQueue/index.js";
import { requireMembers } from "./require_members.ts";

requireMembers("RequestQueue", new RequestQueue({}), ["pending", "scheduleCheckPendingRequests"]);

const scheduleCheck = RequestQueue.prototype.scheduleCheckPendingRequests;
RequestQueue.prototype.scheduleCheckPendingRequests = function (this: { pending: unknown[] }) {
  if (this.pending.length > 0) scheduleCheck.call(this);
};
