import type { MqttClient } from "mqtt";
import { getErrorMessage } from "../shared/util/mod.ts";
import type { MqttSessions } from "./session.ts";

/** MQTT 5 Retain Handling: send retained messages only if the subscription is new. */
const RETAIN_HANDLING_IF_NEW = 1;

export const isSharedFilter = (filter: string): boolean => /^\$(share|queue)\//.test(filter);

/** Escapes the characters that the name of a shared subscription group must not contain. */
export const toGroupName = (clientId: string): string =>
  clientId.replaceAll(/[/+#%]/g, (character) => encodeURIComponent(character));

/** Returns `filter` as a shared subscription of `group`, unless it already is one. */
export const toSharedFilter = (filter: string, group: string): string =>
  isSharedFilter(filter) ? filter : `$share/${group}/${filter}`;

/** Makes `filters` the only subscriptions of the session `clientId`, and records them. */
export async function syncFilters(
  client: MqttClient,
  sessions: MqttSessions,
  clientId: string,
  filters: string[],
): Promise<void> {
  for (const filter of filters) {
    // QoS 1, because at QoS 2 the library would acknowledge a message before passing it to the handler.
    const [granted] = await client.subscribeAsync(filter, { qos: 1, rh: RETAIN_HANDLING_IF_NEW }).catch((error) => {
      throw new Error(`The broker rejected the subscription to "${filter}": ${getErrorMessage(error)}`);
    });
    if (granted.qos !== 1) {
      throw new Error(`The broker granted QoS ${granted.qos} instead of 1 for "${filter}", which can lose messages`);
    }
    await sessions.saveFilters(clientId, [...new Set([...sessions.getFilters(clientId), filter])]);
  }
  // A session keeps its subscriptions, so previous filters must be unsubscribed explicitly.
  const staleFilters = sessions.getFilters(clientId).filter((filter) => !filters.includes(filter));
  if (staleFilters.length > 0) await client.unsubscribeAsync(staleFilters);
  await sessions.saveFilters(clientId, filters);
}
