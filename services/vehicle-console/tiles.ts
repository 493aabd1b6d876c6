import { z } from "zod";
import { defineBooleanSetting, type Settings } from "../shared/core/mod.ts";

/** The host is copied into the CSP header, so its characters are restricted. Leaflet throws on other placeholders. */
const TILE_TEMPLATE_PATTERN = /^https?:\/\/([\w.:[\]-]|\{s\})+\/([^{}]|\{(s|x|-?y|z|r)\})*$/;

const isTileTemplate = (template: string) =>
  [TILE_TEMPLATE_PATTERN, /\{x\}/, /\{-?y\}/, /\{z\}/].every((pattern) => pattern.test(template)) &&
  URL.canParse(template.replaceAll("{s}", "a"));

export const tileSettings = {
  MAP_TILE_URL: z.string().refine(isTileTemplate, "use a URL such as https://tiles.example.com/{z}/{x}/{y}.png")
    .optional().describe("Tile URL template with {z}, {x}, {y} and optionally {s}. If unset, maps show a grid."),
  MAP_TILE_SUBDOMAINS: z.string().regex(/^[a-z0-9]+$/, "use letters or digits, such as abc or 1234").default("abc")
    .describe("The characters substituted for {s} in MAP_TILE_URL."),
  MAP_TILE_GCJ02: defineBooleanSetting(false).describe(
    "Set if the tiles use GCJ-02 coordinates, as Amap's and Tencent's do.",
  ),
  MAP_TILE_ATTRIBUTION: z.string().optional().describe(
    "The attribution that the tile provider requires, as plain text.",
  ),
};

/** Returns the origins from which the browser may load tiles. */
export function getTileOrigins({ MAP_TILE_URL, MAP_TILE_SUBDOMAINS }: Settings<typeof tileSettings>): string[] {
  if (!MAP_TILE_URL) return [];
  return [
    ...new Set([...MAP_TILE_SUBDOMAINS].map((subdomain) => new URL(MAP_TILE_URL.replaceAll("{s}", subdomain)).origin)),
  ];
}
