// What the routes for bindings, vehicles and platform accounts share.
import type { MiddlewareHandler } from "hono";
import { createParameterProblem, type HttpApi, HttpProblem } from "../shared/http/mod.ts";
import {
  type Enrolment,
  EnrolmentError,
  type EnrolmentResult,
  type IdentityAdmin,
  parseName,
} from "../shared/identity/admin/mod.ts";
import { requireKnownFleet } from "../shared/identity/store/mod.ts";
import { UserError, type ZonedCalendar } from "../shared/util/mod.ts";

/** The route definition fields that control authorisation. */
type RouteAccess = { tags: string[]; middleware: MiddlewareHandler[] };

export interface IdentityRouteContext {
  api: HttpApi;
  identity: IdentityAdmin;
  calendar: ZonedCalendar;
  readAccess: RouteAccess;
  adminAccess: RouteAccess;
  /** Returns the warnings of `result`, followed by the commands that move earlier history to the new vehicle. */
  listWarnings(result: EnrolmentResult): Promise<string[]>;
}

const REPORTED_PROBLEMS_MAX = 1000;

export function throwAsHttpError(error: unknown): never {
  if (!(error instanceof EnrolmentError)) throw error;
  const lines = error.message.split("\n");
  const detail = lines.length > 2 ? `${lines[0]} … ${lines.at(-1)}` : lines.join(" ");
  const members = { problems: error.problems.slice(0, REPORTED_PROBLEMS_MAX), problem_count: error.problems.length };
  throw new HttpProblem(400, detail, { members });
}

const FIELDS_BY_MEMBER: Record<string, keyof Enrolment> = {
  device_id: "deviceId",
  plate_colour: "plateColour",
  tank_volume_l: "tankVolume",
  installed_from: "installedFrom",
  terminal_id: "terminalId",
  auth_code: "authCode",
  clock_correction_ms: "clockCorrection",
};

/** Converts a request body, in which null clears a value. */
export function toEnrolment(body: Record<string, string | number | null | undefined>): Enrolment {
  return Object.fromEntries(
    Object.entries(body).filter(([, value]) => value !== undefined).map(([member, value]) => [
      FIELDS_BY_MEMBER[member] ?? member,
      value === null ? "" : `${value}${member === "clock_correction_ms" ? "ms" : ""}`,
    ]),
  );
}

/** Returns the stored name for a `fleet` filter, or undefined if it is blank. Throws a 400 for an unknown fleet. */
export async function resolveFleetFilter(identity: IdentityAdmin, text = ""): Promise<string | undefined> {
  const fleet = parseParameter("fleet", () => parseName(text));
  if (fleet) await requireKnownFleet(await identity.database.ready(), fleet);
  return fleet || undefined;
}

/** Converts a UserError of `parse` to a 400 that names `parameter`. */
export function parseParameter<Value>(parameter: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw error instanceof UserError ? createParameterProblem(parameter, error.message) : error;
  }
}
