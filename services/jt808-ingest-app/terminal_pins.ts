// Pins each terminal's id at its first registration (注册). A gateway writes no identity table: it keeps the pin in a
// local file and archives a claim, which vehicle-analytics-app records in the table that all nodes read.
import { LRUCache } from "lru-cache";
import { vehicleKey } from "../../contracts/mod.ts";
import type { Gateway } from "../shared/gateway/mod.ts";
import type { ServiceContext } from "../shared/host/mod.ts";
import {
  type Binding,
  createUnknownPin,
  formatPinClaim,
  isRegisteredPin,
  PIN_LOOKUP,
  type PinClaim,
} from "../shared/identity/store/mod.ts";
import { getErrorMessage, MINUTE_MS } from "../shared/util/mod.ts";
import { openPendingPinStore, type PendingPin } from "./pending_pins.ts";
import type { jt808Settings } from "./settings.ts";

type PinGateway = Pick<Gateway<unknown>, "archiveWriter" | "clock" | "deviceRegistry"> & { sessions: { node: string } };

export type PinCheckResult = "accepted" | "wrong_terminal_id" | "already_registered";

export interface TerminalPins {
  /** Pins `pin` if `binding` has none. `isAuthenticated` is true if this link has presented the device's auth code. */
  checkRegistration(
    gateway: PinGateway,
    binding: Binding,
    pin: string,
    isAuthenticated: boolean,
    receivedMs: number,
  ): PinCheckResult;
  /** A terminal that authenticates has registered before, so from then on no other client may register as it. */
  recordAuthentication(gateway: PinGateway, binding: Binding): void;
  /** Periodically removes the pins that the table has recorded, and claims the others again. */
  startReconciliation(gateway: PinGateway): void;
}

const RECONCILE_INTERVAL_MS = 5000;
const RECONCILE_BATCH_SIZE = 1000;
const RECLAIM_INTERVAL_MS = 2 * MINUTE_MS;
const LOOKUP_INTERVAL_MS = MINUTE_MS;
const RECENT_LOOKUPS_MAX = 100_000;
const EMPTY_BYTES = new Uint8Array();

function archiveClaim({ archiveWriter, clock, sessions }: PinGateway, binding: Binding, claim: PinClaim): void {
  const { source, deviceId, vin, profile, clockCorrectionMs } = binding;
  const vehicle = vehicleKey(source, deviceId, vin);
  const deviceContext = { source, vehicle, vin, deviceId, peer: "", profile, clockCorrectionMs };
  const session = { change: "pin", reason: formatPinClaim(claim), node: sessions.node, authCodeHash: "" } as const;
  archiveWriter.append(deviceContext, EMPTY_BYTES, clock.now(), { session });
}

const isSettled = (binding: Binding) => binding.terminalId !== "" || isRegisteredPin(binding.terminalPin);

export function openTerminalPins(
  { settings, log, metrics, onStop }: ServiceContext<typeof jt808Settings>,
): TerminalPins {
  const store = openPendingPinStore(
    settings.DATA_DIR,
    (error) => log.warn("terminal_pins_not_saved", { error: getErrorMessage(error) }),
  );
  onStop(() => store[Symbol.dispose]());
  const reclaimCounter = metrics.counter(
    "vehicle_terminal_pin_reclaims_total",
    "Terminal pins that were claimed again, because vehicle-analytics-app had not recorded them.",
  );
  const recentLookups = new LRUCache<string, true>({
    maxSize: RECENT_LOOKUPS_MAX,
    sizeCalculation: () => 1,
    ttl: LOOKUP_INTERVAL_MS,
  });
  const getUnknownPin = (binding: Binding) => createUnknownPin(settings.JT808_AUTH_SECRET, binding.authRotation);

  /** Returns the pin that is in force, or "" if there is none. */
  function findPin(binding: Binding): string {
    if (isRegisteredPin(binding.terminalPin)) return binding.terminalPin;
    const pending = store.get(binding.deviceId);
    const pendingPin = pending?.epoch === binding.pinEpoch ? pending.pin : "";
    if (isRegisteredPin(pendingPin)) return pendingPin;
    const unknownPin = getUnknownPin(binding);
    return pendingPin === unknownPin || binding.terminalPin === unknownPin ? unknownPin : "";
  }

  /** Returns the pin that is then in force, which differs from `pin` if another thread was first. */
  function claimPin(gateway: PinGateway, binding: Binding, pin: string, timeMs = gateway.clock.now()): string {
    const claim = { deviceId: binding.deviceId, epoch: binding.pinEpoch, timeMs, pin };
    const storedPin = store.add(claim).pin;
    if (storedPin === pin) archiveClaim(gateway, binding, claim);
    return storedPin;
  }

  function isPending({ epoch, pin }: PendingPin, binding: Binding): boolean {
    if (epoch !== binding.pinEpoch || isSettled(binding) || pin === binding.terminalPin) return false;
    return isRegisteredPin(pin) || pin === getUnknownPin(binding);
  }

  function reconcile(gateway: PinGateway): void {
    const obsoletePins: PendingPin[] = [];
    for (const pending of store.takeDue(gateway.clock.now(), RECLAIM_INTERVAL_MS, RECONCILE_BATCH_SIZE)) {
      const binding = gateway.deviceRegistry.find(pending.deviceId);
      if (binding === "unavailable") continue;
      if (binding !== "unknown" && isPending(pending, binding)) {
        archiveClaim(gateway, binding, pending);
        reclaimCounter.inc();
      } else obsoletePins.push(pending);
    }
    if (obsoletePins.length > 0) store.remove(obsoletePins);
  }

  return {
    checkRegistration(gateway, binding, pin, isAuthenticated, receivedMs) {
      const currentPin = findPin(binding);
      if (isRegisteredPin(currentPin)) return currentPin === pin ? "accepted" : "wrong_terminal_id";
      if (currentPin === "" || isAuthenticated) {
        // The search for an earlier registration ends at the claim's time, and must not find this one.
        return claimPin(gateway, binding, pin, receivedMs) === pin ? "accepted" : "wrong_terminal_id";
      }
      // Many terminals register at every power-up. History has such a terminal's id, so its retry will be accepted.
      if (!recentLookups.has(binding.deviceId)) {
        recentLookups.set(binding.deviceId, true);
        archiveClaim(gateway, binding, { epoch: binding.pinEpoch, timeMs: gateway.clock.now(), pin: PIN_LOOKUP });
      }
      return "already_registered";
    },
    recordAuthentication(gateway, binding) {
      if (!isSettled(binding) && findPin(binding) === "") claimPin(gateway, binding, getUnknownPin(binding));
    },
    startReconciliation(gateway) {
      onStop(gateway.clock.startInterval(RECONCILE_INTERVAL_MS, () => reconcile(gateway)));
    },
  };
}
