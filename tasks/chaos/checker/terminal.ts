import { Buffer } from "node:buffer";
import { connect, type Socket } from "node:net";
import type { ProtocolHandler, TerminalProtocol, UplinkMessage } from "./protocol.ts";
import { type ChaosSource, type ChaosVehicle, generateReport, REPORTS_PER_VEHICLE_MAX } from "./fleet.ts";
import { gb32960Protocol } from "./gb32960.ts";
import { jt808Protocol } from "./jt808.ts";
import { mqttProtocol } from "./mqtt.ts";

export const TERMINAL_PROTOCOLS: Record<ChaosSource, TerminalProtocol> = {
  JT808: jt808Protocol,
  GB32960: gb32960Protocol,
  YUTONG_MQTT: mqttProtocol,
};

const UNACKNOWLEDGED_MAX = 50;
const RECONNECT_DELAY_MS = 200;

export interface TerminalObserver {
  onAcknowledged(message: UplinkMessage): void;
  onResent(message: UplinkMessage): void;
  onFailure(error: Error): void;
}

export type ChaosTerminal = ReturnType<typeof startTerminal>;

/** Starts a terminal that reconnects automatically. After each login, it resends only its unacknowledged messages. */
export function startTerminal(vehicle: ChaosVehicle, port: number, observer: TerminalObserver) {
  const createHandler = TERMINAL_PROTOCOLS[vehicle.source].createTerminal(vehicle);
  const unacknowledged = new Map<number, UplinkMessage>();
  let sentCount = 0;
  let socket: Socket;
  let activeHandler: ProtocolHandler | undefined;
  let reconnectTimer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  function sendMessage(message: UplinkMessage): void {
    if (message.sendCount > 0) observer.onResent(message);
    activeHandler?.send(message);
    message.sendCount++;
  }

  function acknowledge(firstIndex: number): void {
    const message = unacknowledged.get(firstIndex);
    if (!message) return;
    unacknowledged.delete(firstIndex);
    observer.onAcknowledged(message);
  }

  function openConnection(): void {
    const link = socket = connect({ host: "127.0.0.1", port, noDelay: true });
    const handler = createHandler({
      write: (bytes) => link.write(bytes),
      onLogin() {
        activeHandler = handler;
        for (const message of unacknowledged.values()) if (!message.isAcceptedByBroker) sendMessage(message);
      },
      onAcknowledged: ({ firstIndex }) => acknowledge(firstIndex),
      onRejected: (reply) =>
        observer.onFailure(
          new Error(`${vehicle.source} ${vehicle.vin} received the unexpected reply ${reply.toString("hex")}`),
        ),
    });
    link.on("data", handler.receive).on("error", () => {}).on("close", () => {
      activeHandler = undefined;
      if (!isStopped) reconnectTimer = setTimeout(openConnection, RECONNECT_DELAY_MS);
    });
  }

  openConnection();
  return {
    vehicle,
    unacknowledged,
    acknowledge,
    /** The reports with an index below this have been sent. */
    get sentCount() {
      return sentCount;
    },
    /** Sends one message of `count` reports, unless the terminal is offline or has `UNACKNOWLEDGED_MAX` pending. */
    sendReports(count: number): void {
      if (!activeHandler || unacknowledged.size >= UNACKNOWLEDGED_MAX) return;
      if (sentCount > REPORTS_PER_VEHICLE_MAX) {
        return observer.onFailure(new Error(`${vehicle.vin} exceeded the limit of ${REPORTS_PER_VEHICLE_MAX} reports`));
      }
      const firstIndex = sentCount;
      const reports = Array.from({ length: count }, () => generateReport(vehicle, sentCount++));
      const message: UplinkMessage = {
        vehicle,
        firstIndex,
        reports,
        sendCount: 0,
        archivedBytes: Buffer.alloc(0),
        isAcceptedByBroker: false,
      };
      unacknowledged.set(firstIndex, message);
      sendMessage(message);
    },
    /** Returns false if the terminal is offline. A photo is not resent. */
    sendPhoto(photo: Buffer): boolean {
      activeHandler?.sendPhoto?.(photo);
      return activeHandler !== undefined;
    },
    stop(): void {
      isStopped = true;
      clearTimeout(reconnectTimer);
      socket.destroy();
    },
  };
}
