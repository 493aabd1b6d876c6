// Records the auth codes (鉴权码) that gateways report during an adoption window. All state is in the binding table and
// on the bus, so an interrupted run loses no data.
import { Buffer } from "node:buffer";
import { decodeEnvelope, getEventTopic } from "../../../../contracts/mod.ts";
import type { Bus, BusReadOptions, ConsumedRecord } from "../../bus/mod.ts";
import type { Logger } from "../../core/mod.ts";
import { computeBackoffMs, DAY_MS, delay, getErrorMessage, MINUTE_MS, startPeriodicTask } from "../../util/mod.ts";
import { type BindingRow, type IdentityDatabase, isAuthCodeHash, readIdentityVersion } from "../store/mod.ts";
import {
  CLOCK_SKEW_MS,
  isEarliestCodeInWindow,
  type ObservedAuthCode,
  saveObservedCodes,
  selectTerminals,
  setAdoptionWindows,
  type TerminalSelection,
} from "./adoption_windows.ts";

export interface AdoptionProgress {
  adopted: number;
  /** Device ids of the terminals that have an adoption window and have presented no code in it. */
  pendingDeviceIds: string[];
  /** The latest window end among `pendingDeviceIds`. */
  untilMs: number;
}

export interface AdoptionOptions extends TerminalSelection {
  /** The new window end. If omitted, the windows are unchanged. */
  untilMs?: number;
  /** If false, records the codes that are already on the bus and returns. */
  wait: boolean;
  onProgress(progress: AdoptionProgress): void;
  log: Logger;
  signal: AbortSignal;
  syncIntervalMs?: number;
  /** Time allowed after the window ends for the gateways to publish their last codes. */
  graceMs?: number;
}

const topics = [getEventTopic("JT808")];
const ADOPTION_MARKER = Buffer.from("adoption");
const FINAL_SCAN_WINDOW_MS = 10 * MINUTE_MS;

function extractObservedCode({ value }: ConsumedRecord): (ObservedAuthCode & { deviceId: string }) | undefined {
  // Nearly every record is a location report, and a byte search is much cheaper than decoding the envelope.
  if (!Buffer.from(value.buffer, value.byteOffset, value.length).includes(ADOPTION_MARKER)) return undefined;
  try {
    const { body, deviceId, ingestTimeMs } = decodeEnvelope(value);
    if (body.kind !== "session" || body.change !== "adoption" || !isAuthCodeHash(body.authCodeHash)) return undefined;
    return { deviceId, ingestTimeMs, authCodeHash: body.authCodeHash };
  } catch {
    // The consumers dead-letter an undecodable record, so it is skipped here.
    return undefined;
  }
}

function createCodeRecorder(database: IdentityDatabase, bus: Bus, options: AdoptionOptions) {
  let windows = new Map<string, BindingRow>();
  let stamp = "";
  const unsavedCodes = new Map<string, ObservedAuthCode>();

  function getProgress(): AdoptionProgress {
    const pendingRows = [...windows.values()].filter((row) => row.adopted_at_ms === 0);
    const untilMs = pendingRows.reduce((latestMs, row) => Math.max(latestMs, row.adopt_until_ms), 0);
    return {
      adopted: windows.size - pendingRows.length,
      pendingDeviceIds: pendingRows.map((row) => row.device_id),
      untilMs,
    };
  }

  /** Saves the observed codes, then reloads the windows to include concurrent removals and imports. */
  async function syncDatabase(): Promise<void> {
    const batch = new Map(unsavedCodes);
    if (batch.size > 0) await saveObservedCodes(database, batch);
    for (const [deviceId, observedCode] of batch) {
      if (unsavedCodes.get(deviceId) === observedCode) unsavedCodes.delete(deviceId);
    }
    const db = await database.ready();
    const version = await readIdentityVersion(db);
    if (version.stamp === stamp) return;
    const rows = (await selectTerminals(db, options)).filter((row) => row.adopt_until_ms > 0);
    windows = new Map(rows.map((row) => [row.device_id, row]));
    stamp = version.stamp;
  }

  async function scanBus(range: Omit<BusReadOptions, "topics">): Promise<void> {
    for await (const records of bus.read({ topics, ...range })) {
      for (const record of records) {
        const observedCode = extractObservedCode(record);
        const row = observedCode && windows.get(observedCode.deviceId);
        if (!row || !isEarliestCodeInWindow(row, observedCode)) continue;
        if (observedCode.ingestTimeMs < (unsavedCodes.get(observedCode.deviceId)?.ingestTimeMs ?? Infinity)) {
          unsavedCodes.set(observedCode.deviceId, observedCode);
        }
      }
    }
  }

  /** A gateway that had a bus outage may still publish an earlier code, so a closed window is scanned for a day. */
  function getEarliestWindowStartMs(): number {
    const activeRows = [...windows.values()].filter((row) =>
      !row.adopted_at_ms || row.adopt_until_ms > Date.now() - DAY_MS
    );
    return activeRows.reduce((earliestMs, row) => Math.min(earliestMs, row.adopt_from_ms), Infinity);
  }

  async function catchUp(notBeforeMs = 0): Promise<void> {
    await syncDatabase();
    const fromTimeMs = Math.max(notBeforeMs, getEarliestWindowStartMs() - CLOCK_SKEW_MS);
    if (fromTimeMs < Infinity) await scanBus({ fromTimeMs, signal: options.signal });
    await syncDatabase();
  }

  return { getProgress, syncDatabase, scanBus, catchUp };
}

/** Runs until every selected terminal is adopted, the window ends or `options.signal` aborts. */
export async function adoptAuthCodes(
  database: IdentityDatabase,
  bus: Bus,
  options: AdoptionOptions,
): Promise<AdoptionProgress> {
  const { untilMs, onProgress, log, syncIntervalMs = 1000, graceMs = 5000 } = options;
  const recorder = createCodeRecorder(database, bus, options);
  const fromTimeMs = Date.now() - CLOCK_SKEW_MS;
  // Catch up first, so that no window reopens for a terminal that has already presented a code.
  await recorder.catchUp();
  if (options.signal.aborted) return recorder.getProgress();
  if (untilMs !== undefined) await setAdoptionWindows(database, options, untilMs);
  await recorder.syncDatabase();
  const isFinished = (progress: AdoptionProgress) => Date.now() > progress.untilMs + graceMs;
  if (!options.wait || isFinished(recorder.getProgress())) return recorder.getProgress();

  const finishController = new AbortController();
  const signal = AbortSignal.any([finishController.signal, options.signal]);
  const logRetry = (error: unknown) => log.warn("adoption_retrying", { error: getErrorMessage(error) });
  const stopRecording = startPeriodicTask(syncIntervalMs, async () => {
    await recorder.syncDatabase();
    const progress = recorder.getProgress();
    onProgress(progress);
    if (isFinished(progress)) finishController.abort();
  }, logRetry);
  for (let attempt = 0; !signal.aborted; attempt++) {
    await recorder.scanBus({ fromTimeMs, follow: true, signal }).catch((error) => signal.aborted || logRetry(error));
    await delay(computeBackoffMs(attempt), signal);
  }
  await stopRecording();

  // The live read may have been lagging when the window ended.
  const needsFinalScan = !options.signal.aborted && recorder.getProgress().pendingDeviceIds.length > 0;
  await (needsFinalScan ? recorder.catchUp(Date.now() - FINAL_SCAN_WINDOW_MS) : recorder.syncDatabase());
  return recorder.getProgress();
}
