// deno-lint-ignore-file require-await -- GatewayApi is asynchronous because its other implementation is remote
import { z } from "zod";
import type { Source } from "../../../contracts/mod.ts";
import { decodeCursor, HttpProblem, toPage } from "../http/mod.ts";
import { createZonedCalendar } from "../util/mod.ts";
import {
  createOfflineError,
  createUnknownDownlinkError,
  type GatewayApi,
  matchesDownlink,
  type SessionItem,
} from "./api/mod.ts";
import type { Gateway, LinkProtocol } from "./protocol.ts";
import type { DeviceSession } from "./sessions.ts";
import type { GatewayContext } from "./settings.ts";

const COMMAND_FAILURES = {
  refused: [422, "The device rejected the command."],
  timeout: [
    504,
    "The device did not respond within timeout_ms. It may still execute the command, which is not resent.",
  ],
  link_lost: [502, "The link closed before a response. The device may have received the command, which is not resent."],
  busy: [429, "Command not sent: PENDING_COMMANDS_MAX commands are already awaiting this device's response."],
} as const;

/** Implements `GatewayApi` for the gateway on this thread. */
export function createLocalGatewayApi<State>(
  { settings }: GatewayContext,
  gateway: Gateway<State>,
  protocol: LinkProtocol<State>,
): GatewayApi {
  const { sessions: { index, node, source }, loginRejections, commands } = gateway;
  const time = createZonedCalendar(settings.TIME_ZONE);

  function filterSessions(
    vehicle: string | undefined,
    requestedSource: Source = source,
  ): IteratorObject<DeviceSession<State>> {
    if (requestedSource !== source) return [].values();
    return Iterator.from(vehicle ? index.listByVehicle(vehicle) : index.values());
  }

  function requireSession(vehicle: string, requestedSource: Source | undefined): DeviceSession<State> {
    const [session] = filterSessions(vehicle, requestedSource);
    if (!session) throw createOfflineError(vehicle);
    return session;
  }

  const toSessionItem = (
    { deviceContext, owner, edition, connectedMs, lastSeenMs }: DeviceSession<State>,
  ): SessionItem => ({
    vehicle: deviceContext.vehicle,
    source,
    device_id: deviceContext.deviceId,
    node,
    peer: deviceContext.peer,
    transport: owner.link.listener.transport,
    edition,
    profile: deviceContext.profile,
    connected_time: time.format(connectedMs),
    last_seen: time.format(lastSeenMs),
  });

  return {
    async listSessions(query) {
      const afterSequence = decodeCursor(query.cursor, z.number()) ?? 0;
      const rows = filterSessions(query.vehicle, query.source)
        .filter(({ sequence }) => sequence > afterSequence)
        .take(query.limit + 1);
      return toPage([...rows], query.limit, ({ sequence }) => sequence, toSessionItem);
    },
    async closeSession(vehicle, requestedSource) {
      const session = requireSession(vehicle, requestedSource);
      session.owner.evict(session, "closed_by_operator");
      return toSessionItem(session);
    },
    listLoginRejections: async () =>
      loginRejections.listRecent().map(({ deviceId, lastMs, terminalId, ...rest }) => (
        { source, device_id: deviceId, time: time.format(lastMs), terminal_id: terminalId, ...rest }
      )),
    listDownlinks: async () =>
      protocol.downlinks.map(({ message_id, name, original }) => ({ source, message_id, name, original })),
    async sendCommand({ vehicle, source: requestedSource, message, body, caller, timeout_ms }) {
      const downlink = protocol.downlinks.find((candidate) => matchesDownlink(candidate, message));
      if (!downlink) throw createUnknownDownlinkError();
      const session = requireSession(vehicle, requestedSource);
      const result = await commands.send(
        session,
        protocol.prepareCommand(gateway, session, downlink, body),
        caller,
        timeout_ms,
      );
      const { outcome } = result;
      const answer = "response" in result
        ? { message_id: result.response.messageId, parsed: { ...result.response.parsed } }
        : undefined;
      const details = { vehicle, message_id: downlink.message_id, answer };
      if (outcome === "answered" || outcome === "sent") return { outcome, ...details };
      const [status, detail] = COMMAND_FAILURES[outcome];
      throw new HttpProblem(status, detail, { members: { outcome, ...details } });
    },
  };
}
