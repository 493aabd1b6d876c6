import type { Environment } from "../../shared/core/mod.ts";
import { getErrorMessage } from "../../shared/util/mod.ts";
import type { DoctorCheck, DoctorFinding } from "./finding.ts";
import { checkKafka } from "./kafka.ts";
import { checkDescriptors, checkDirectories } from "./machine.ts";
import { checkMapping, checkMqtt } from "./mqtt.ts";
import { checkMysql } from "./mysql.ts";
import { checkRedis } from "./redis.ts";
import { checkServices } from "./services.ts";
import { checkSettings } from "./settings.ts";
import { checkTdengine } from "./tdengine.ts";

const CHECKS = {
  settings: checkSettings,
  // This check briefly exhausts the file descriptors, so it is synchronous and runs before any check connects.
  descriptors: checkDescriptors,
  data: checkDirectories,
  kafka: checkKafka,
  mysql: checkMysql,
  tdengine: checkTdengine,
  redis: checkRedis,
  mqtt: checkMqtt,
  mapping: checkMapping,
  services: checkServices,
} satisfies Record<string, DoctorCheck>;

export type CheckName = keyof typeof CHECKS;
export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];
export type CheckResult = { check: CheckName } & DoctorFinding;

/** Runs the checks in `names` concurrently. */
export async function runChecks(names: CheckName[], environment: Environment): Promise<CheckResult[]> {
  const results = CHECK_NAMES.filter((name) => names.includes(name)).map(async (check) => {
    const runCheck: DoctorCheck = CHECKS[check];
    const findings = await Promise.try(runCheck, environment)
      .catch((error): DoctorFinding[] => [{ status: "fail", message: getErrorMessage(error) }]);
    return findings.map((finding) => ({ check, ...finding }));
  });
  return (await Promise.all(results)).flat();
}
