import { signal } from "@preact/signals";

export type RouteParameters = Record<string, string | undefined>;

/** Routes have the form `#/page?parameters`, so the server serves one path and never logs search terms or plates. */
function parseRoute(): { page: string; parameters: RouteParameters } {
  const [, page = "", query = ""] = /^#\/([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { page, parameters: Object.fromEntries(new URLSearchParams(query)) };
}

export const currentRoute = signal(parseRoute());
addEventListener("hashchange", () => currentRoute.value = parseRoute());

export function buildQueryString(parameters: Record<string, string | number | boolean | undefined>): string {
  const entries = Object.entries(parameters).filter(([, value]) => value !== undefined && value !== "");
  return entries.length > 0 ? `?${new URLSearchParams(entries.map(([name, value]) => [name, String(value)]))}` : "";
}

export const buildHref = (page: string, parameters: RouteParameters = {}): string =>
  `#/${page}${buildQueryString(parameters)}`;

/** Returns a link to the current page with `changes` applied to its parameters. */
export const buildHrefWithParameters = (changes: RouteParameters): string =>
  buildHref(currentRoute.value.page, { ...currentRoute.value.parameters, ...changes });

export const navigateTo = (link: string): void => location.assign(link);

/** Updates the route parameters without adding a browser history entry. */
export function setRouteParameters(changes: RouteParameters): void {
  history.replaceState(null, "", buildHrefWithParameters(changes));
  currentRoute.value = parseRoute();
}

export const buildVehicleHref = (key: string, parameters?: RouteParameters): string =>
  buildHref("vehicle", { key, ...parameters });
export const buildFrameHref = (rawId: string): string => buildHref("inspector", { raw_id: rawId });
