import { z } from "zod";
import { type NamedServiceEntry, type SERVICE_CATALOG, SERVICE_ENTRIES, type ServiceName } from "../../catalog.ts";
import { createHttpUrlSchema } from "../core/mod.ts";

const getLocalUrl = ({ httpPort }: NamedServiceEntry) => `http://127.0.0.1:${httpPort}`;

const createDefaultUrlSchema = (service: NamedServiceEntry) =>
  createHttpUrlSchema().default(getLocalUrl(service)).describe(`HTTP address of ${service.name}.`);

const createOptionalUrlSchema = ({ name }: NamedServiceEntry) =>
  createHttpUrlSchema().optional().describe(`HTTP address of ${name}, if it is deployed.`);

const createNodeUrlsSchema = (service: NamedServiceEntry) =>
  z.string().transform((list) => list === "none" ? [] : list.split(",").map((url) => url.trim()).filter(Boolean))
    .pipe(z.array(createHttpUrlSchema()))
    .prefault(getLocalUrl(service))
    .describe(`Comma-separated HTTP addresses of all ${service.name} nodes, or none.`);

function createUrlSchema(service: NamedServiceEntry): z.ZodType {
  if (service.urlSetting.endsWith("_URLS")) return createNodeUrlsSchema(service);
  // No service calls the console, so its address can have a default although it is optional.
  const hasDefault = !service.profile || service.name === "vehicle-console";
  return hasDefault ? createDefaultUrlSchema(service) : createOptionalUrlSchema(service);
}

type UrlSchema<Entry> = Entry extends { urlSetting: `${string}_URLS` } ? ReturnType<typeof createNodeUrlsSchema>
  : Entry extends { profile: string; urlSetting: infer Setting }
    ? ReturnType<Setting extends "CONSOLE_URL" ? typeof createDefaultUrlSchema : typeof createOptionalUrlSchema>
  : ReturnType<typeof createDefaultUrlSchema>;

/** The URL setting of every service. A program spreads only the settings of the services that it calls. */
export const peerSettings = Object.fromEntries(
  SERVICE_ENTRIES.map((service) => [service.urlSetting, createUrlSchema(service)]),
) as { [Name in ServiceName as typeof SERVICE_CATALOG[Name]["urlSetting"]]: UrlSchema<typeof SERVICE_CATALOG[Name]> };
