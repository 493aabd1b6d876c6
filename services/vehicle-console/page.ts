import { compress } from "hono/compress";
import { etag } from "hono/etag";
import leafletCss from "leaflet/dist/leaflet.css" with { type: "text" };
import uplotCss from "uplot/dist/uPlot.min.css" with { type: "text" };
import type { HttpApi } from "../shared/http/mod.ts";
import { bundlePageScript } from "./page_script.ts";
import icon from "./web/icon.svg" with { type: "text" };
import html from "./web/index.html" with { type: "text" };
import baseCss from "./web/styles/base.css" with { type: "text" };
import pagesCss from "./web/styles/pages.css" with { type: "text" };

function buildContentSecurityPolicy(tileOrigins: string[]): string {
  // Leaflet cancels a tile request by setting the tile's `src` to a data: URL.
  const imageSources = ["'self'", "blob:", ...tileOrigins.length > 0 ? ["data:", ...tileOrigins] : []];
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    `img-src ${imageSources.join(" ")}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Serves the page's static assets. They contain no data, so they require no token. */
export function addPageRoutes(api: HttpApi, tileOrigins: string[]): void {
  let script: Promise<string> | undefined;
  const getCachedScript = () =>
    script ??= bundlePageScript().catch((error) => {
      script = undefined;
      throw error;
    });
  const assets: Record<string, [type: string, getText: () => string | Promise<string>]> = {
    "/": ["text/html", () => html],
    "/assets/app.js": ["text/javascript", getCachedScript],
    "/assets/app.css": ["text/css", () => [leafletCss, uplotCss, baseCss, pagesCss].join("\n")],
    "/assets/icon.svg": ["image/svg+xml", () => icon],
  };
  const headers = {
    "cache-control": "no-cache",
    "content-security-policy": buildContentSecurityPolicy(tileOrigins),
    "x-content-type-options": "nosniff",
  };
  for (const [path, [type, getText]] of Object.entries(assets)) {
    api.get(
      path,
      compress(),
      etag(),
      async (c) => c.body(await getText(), 200, { ...headers, "content-type": `${type}; charset=utf-8` }),
    );
  }
}
