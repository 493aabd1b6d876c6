import { getSourceSlug, type Source, SOURCES } from "./sources.ts";

export const getEventTopic = (source: Source): string => `vehicle.event.${getSourceSlug(source)}.v1`;
export const getRawTopic = (source: Source): string => `vehicle.raw.${getSourceSlug(source)}.v1`;

export const EVENT_TOPICS: readonly string[] = SOURCES.map(getEventTopic);
export const RAW_TOPICS: readonly string[] = SOURCES.map(getRawTopic);
export const DEAD_LETTER_TOPIC = "vehicle.dlq.v1";
