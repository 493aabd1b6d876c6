import { alarmKeys, telemetryGroups, type TelemetryKeyInfo } from "../../contracts/telemetry.ts";

const INTRODUCTION = `<!-- Generated from contracts/telemetry.ts by \`deno task gen\`. -->

# Telemetry and alarm keys

Every source reports values under these keys. A missing value is omitted, and never reported as 0. In a list it is null (NaN in an envelope), so that the other values keep their indexes. If the standard defines no name for a state code, the text key holds the code's digits. The keys marked in the Safety column form a vehicle's safety snapshot.`;

function formatTable(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function createKeyRow([key, { type, unit = "", en, zh, safety, note = "" }]: [string, TelemetryKeyInfo]): string[] {
  return [`\`${key}\``, type, unit, en, zh, safety ? "yes" : "", note];
}

export function generateTelemetryReference(): Record<string, string> {
  const groups = Object.values(telemetryGroups).flatMap(({ en, keys }) => [
    `## ${en}`,
    formatTable(["Key", "Type", "Unit", "Name", "名称", "Safety", "Note"], Object.entries(keys).map(createKeyRow)),
  ]);
  const alarmRows = Object.entries(alarmKeys).map(([key, info]) => [`\`${key}\``, info.class, info.en, info.zh]);
  const sections = [INTRODUCTION, ...groups, "## Alarms", formatTable(["Key", "Class", "Name", "名称"], alarmRows)];
  return { "docs/reference/telemetry.md": `${sections.join("\n\n")}\n` };
}
