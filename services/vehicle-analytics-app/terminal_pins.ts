// Records the JT/T 808 gateways' pin claims in the identity tables, which the gateways themselves may only read.
import type { Envelope } from "../../contracts/mod.ts";
import type { EnvelopeSink } from "../shared/consumer/mod.ts";
import type { RuntimeContext } from "../shared/core/mod.ts";
import type { ServiceLifecycle } from "../shared/host/mod.ts";
import { createApiClient, type peerSettings, type tokenSettings } from "../shared/http/mod.ts";
import { type DevicePinClaim, recordPinClaims } from "../shared/identity/admin/mod.ts";
import {
  computeTerminalPin,
  type IdentityDatabase,
  isRegisteredPin,
  parsePinClaim,
  PIN_LOOKUP,
  type RegistrationFields,
} from "../shared/identity/store/mod.ts";
import { getErrorMessage, startPeriodicTask } from "../shared/util/mod.ts";

type PinContext =
  & RuntimeContext<Pick<typeof peerSettings, "HISTORY_URL"> & typeof tokenSettings>
  & Pick<ServiceLifecycle, "onStop">;

type VehiclePinClaim = DevicePinClaim & { vehicle: string };

interface RawFrameItem {
  device_id: string;
  ingest_time: string;
  payloadJson: { parsed?: { name?: string; body: RegistrationFields } | null };
}

const LOOKUP_INTERVAL_MS = 1000;
const LOOKUP_TIMEOUT_MS = 60_000;
const LOOKUP_BATCH_SIZE = 100;
/** Other terminals may have been in the vehicle, so more than the last registration is read. */
const LOOKUP_FRAME_COUNT = 10;

const isPinEnvelope = ({ body }: Envelope) => body.kind === "session" && body.change === "pin";

function extractClaim({ body, deviceId, vehicle }: Envelope): VehiclePinClaim[] {
  const claim = body.kind === "session" ? parsePinClaim(body.reason) : undefined;
  return claim ? [{ ...claim, deviceId, vehicle }] : [];
}

/** Returns a sink that records pin claims, and passes all other envelopes to `sink`. */
export function withTerminalPins(context: PinContext, identity: IdentityDatabase, sink: EnvelopeSink): EnvelopeSink {
  const { settings, log, metrics } = context;
  const history = createApiClient(settings.HISTORY_URL, settings.API_TOKEN ?? settings.ADMIN_TOKEN);
  const conflictCounter = metrics.counter(
    "vehicle_terminal_pin_conflicts_total",
    "Devices whose auth code was revoked because two different terminals had registered.",
  );
  /** The claims whose device may have an earlier registration in history, by device id. */
  const pendingLookups = new Map<string, VehiclePinClaim>();
  const stopping = new AbortController();

  async function recordClaims(claims: DevicePinClaim[]): Promise<void> {
    for (const deviceId of await recordPinClaims(identity, claims)) {
      conflictCounter.inc();
      log.error("terminal_pin_conflict", { device_id: deviceId, effect: "the earlier terminal must register again" });
    }
  }

  /** Only accepted registrations are archived, so the last one before `claim` identifies the holder of the code. */
  async function recordPreviousRegistration(claim: VehiclePinClaim): Promise<void> {
    const to = new Date(claim.timeMs - 1).toISOString();
    const { items } = await history.fetchJson<{ items: RawFrameItem[] }>("/api/v1/raw-frames", {
      query: {
        vehicle: claim.vehicle,
        source: "JT808",
        message_id: "0x0100",
        to,
        order: "desc",
        limit: LOOKUP_FRAME_COUNT,
      },
      signal: AbortSignal.any([stopping.signal, AbortSignal.timeout(LOOKUP_TIMEOUT_MS)]),
    });
    const frame = items.find(({ device_id, payloadJson }) =>
      device_id === claim.deviceId && payloadJson.parsed?.name === "register"
    );
    if (!frame) return;
    const pin = computeTerminalPin(frame.payloadJson.parsed!.body);
    await recordClaims([{ ...claim, pin, timeMs: Date.parse(frame.ingest_time) }]);
  }

  async function runLookups(): Promise<void> {
    // A terminal that requested a lookup is being rejected until it is done.
    const claims = [...pendingLookups.values()].sort((a, b) => +(b.pin === PIN_LOOKUP) - +(a.pin === PIN_LOOKUP));
    for (const claim of claims.slice(0, LOOKUP_BATCH_SIZE)) {
      // A failed lookup moves to the end, so that it does not block the others.
      pendingLookups.delete(claim.deviceId);
      await recordPreviousRegistration(claim).catch((error) => {
        pendingLookups.set(claim.deviceId, claim);
        throw error;
      });
    }
  }

  const createFailureLogger = (reason: string) => (error: unknown) => {
    if (!stopping.signal.aborted) log.warn("terminal_pins_failed", { reason, error: getErrorMessage(error) });
  };
  const stopLookups = startPeriodicTask(LOOKUP_INTERVAL_MS, runLookups, createFailureLogger("history"));
  context.onStop(() => {
    stopping.abort();
    return stopLookups();
  });

  return {
    ...sink,
    skip: (envelope) => isPinEnvelope(envelope) ? undefined : sink.skip?.(envelope),
    async store(envelopes, control) {
      if (!envelopes.some(isPinEnvelope)) return await sink.store(envelopes, control);
      const claims = envelopes.filter(isPinEnvelope).flatMap(extractClaim);
      // A gateway repeats a claim until it is recorded, so a failure, such as a missing privilege, must not stop mileage.
      await recordClaims(claims).catch(createFailureLogger("database"));
      // After epoch 0 an operator has reset the pin, so earlier registrations no longer count.
      for (const claim of claims) {
        if (claim.epoch === 0 && (claim.pin === PIN_LOOKUP || isRegisteredPin(claim.pin))) {
          pendingLookups.set(claim.deviceId, claim);
        }
      }
      const otherEnvelopes = envelopes.filter((envelope) => !isPinEnvelope(envelope));
      if (otherEnvelopes.length > 0) await sink.store(otherEnvelopes, control);
    },
  };
}
