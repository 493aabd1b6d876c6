import type { OpenAPIHono, RouteConfig, z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { quoteText, truncateText } from "../util/mod.ts";
import { createParameterProblem } from "./problem.ts";

function listQueryParameters({ request }: RouteConfig): string[] {
  let schema: z.core.$ZodType | undefined = request?.query;
  // A schema with a transform is a pipe, whose input side declares the parameters.
  while (schema && "in" in schema) schema = schema.in as z.core.$ZodType;
  return schema ? Object.keys((schema as z.ZodObject).shape) : [];
}

function createQueryGuard(route: RouteConfig): MiddlewareHandler {
  const knownNames = listQueryParameters(route);
  const hint = knownNames.length > 0 ? `It accepts ${knownNames.join(", ")}.` : "It accepts no query parameters.";
  return (c, next) => {
    const unknownName = Object.keys(c.req.query()).find((name) => !knownNames.includes(name));
    if (unknownName === undefined) return next();
    throw createParameterProblem(
      truncateText(unknownName),
      `this route has no parameter ${quoteText(unknownName)}. ${hint}`,
    );
  };
}

/**
 * Makes every route under /api/ that is added to `api` afterwards return 400 for a query parameter that it does not
 * declare. Ignoring a misspelled or unsupported filter would return unfiltered data as if it had been filtered.
 */
export function rejectUnknownQueryParameters(api: OpenAPIHono): void {
  const addRoute = api.openapi;
  api.openapi = (route, ...handlerAndHook) => {
    const guards = route.path.startsWith("/api/") ? [createQueryGuard(route)] : [];
    return addRoute({ ...route, middleware: [...[route.middleware ?? []].flat(), ...guards] }, ...handlerAndHook);
  };
}
