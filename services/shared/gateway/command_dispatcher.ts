import type { ArchiveWriter, RecordMetadata } from "../archive/mod.ts";
import type { Logger, Metrics } from "../core/mod.ts";
import type { Clock } from "../net/mod.ts";
import type { DeviceSession } from "./sessions.ts";

/** A downlink, encoded for one session. */
export interface EncodedCommand {
  messageId: number;
  frames: Uint8Array[];
  /** The archive records: the frames with their secrets redacted. */
  records: { data: Uint8Array; metadata: RecordMetadata | undefined }[];
  /** The frames' serial numbers. Empty if the protocol has none. */
  serials: number[];
  expectsResponse: boolean;
}

/** The device's decoded response frame, with its secrets redacted. */
export interface DeviceResponse {
  messageId: string;
  parsed: object;
}

export type CommandResult =
  | { outcome: "answered" | "refused"; response: DeviceResponse }
  | { outcome: "sent" | "timeout" | "link_lost" | "busy" };

export interface PendingCommand extends EncodedCommand {
  caller: string;
  settle(result: CommandResult): void;
}

/**
 * Sends commands and tracks them until the device responds. The state is in memory only, and commands are never read
 * back from the archive, so neither a restart nor a replay can resend one.
 */
export interface CommandDispatcher {
  send(
    session: DeviceSession<unknown>,
    command: EncodedCommand,
    caller: string,
    timeoutMs: number,
  ): Promise<CommandResult>;
  /** Returns the commands of `session` that await a response, oldest first. */
  getPending(session: DeviceSession<unknown>): PendingCommand[] | undefined;
  /** Settles `command` once its response is durable. The caller must have appended the response to the archive. */
  completeCommand(
    session: DeviceSession<unknown>,
    command: PendingCommand,
    response: DeviceResponse,
    isRejected: boolean,
  ): void;
  onSessionEnd(session: DeviceSession<unknown>): void;
}

export interface CommandDispatcherOptions {
  log: Logger;
  metrics: Metrics;
  clock: Clock;
  archiveWriter: ArchiveWriter;
  /** Per session. A command beyond it has the outcome "busy". */
  pendingCommandsMax: number;
}

export function createCommandDispatcher(
  { log, metrics, clock, archiveWriter, pendingCommandsMax }: CommandDispatcherOptions,
): CommandDispatcher {
  const outcomeCounter = metrics.counter("vehicle_commands_total", "Commands to devices.", ["outcome"]);
  const pendingBySession = new Map<DeviceSession<unknown>, PendingCommand[]>();

  function removePending(session: DeviceSession<unknown>, command: PendingCommand): void {
    const remaining = pendingBySession.get(session)?.filter((other) => other !== command) ?? [];
    if (remaining.length > 0) pendingBySession.set(session, remaining);
    else pendingBySession.delete(session);
  }

  async function executeCommand(
    session: DeviceSession<unknown>,
    command: EncodedCommand,
    caller: string,
    timeoutMs: number,
  ) {
    const { link } = session.owner;
    const alreadyPending = pendingBySession.get(session) ?? [];
    if (alreadyPending.length >= pendingCommandsMax) {
      link.reportLimit("pending_commands");
      return { outcome: "busy" } as const;
    }
    const { promise, resolve: settle } = Promise.withResolvers<CommandResult>();
    const pending = { ...command, caller, settle };
    pendingBySession.set(session, [...alreadyPending, pending]);
    const cancelTimeout = clock.startTimeout(timeoutMs, () => settle({ outcome: "timeout" }));

    const nowMs = clock.now();
    for (const { data, metadata } of command.records) {
      archiveWriter.append(session.deviceContext, data, nowMs, { ...metadata, downlink: true, caller });
    }
    archiveWriter.afterStored(() => {
      // The command may have timed out or lost its link while it was being stored. It must then not be sent.
      if (!pendingBySession.get(session)?.includes(pending)) return;
      for (const frame of command.frames) link.transport.write(frame);
      if (!command.expectsResponse) settle({ outcome: "sent" });
    });
    const result = await promise;
    cancelTimeout();
    removePending(session, pending);
    return result;
  }

  return {
    async send(session, command, caller, timeoutMs) {
      const result = await executeCommand(session, command, caller, timeoutMs);
      const { outcome } = result;
      outcomeCounter.inc({ outcome });
      log.info("command", { vehicle: session.deviceContext.vehicle, message_id: command.messageId, caller, outcome });
      return result;
    },
    getPending: (session) => pendingBySession.size === 0 ? undefined : pendingBySession.get(session),
    completeCommand(session, command, response, isRejected) {
      removePending(session, command);
      archiveWriter.afterStored(() => command.settle({ outcome: isRejected ? "refused" : "answered", response }));
    },
    onSessionEnd(session) {
      for (const command of pendingBySession.get(session) ?? []) command.settle({ outcome: "link_lost" });
      pendingBySession.delete(session);
    },
  };
}
