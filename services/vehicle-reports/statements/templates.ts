import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import standardV1 from "../templates/standard.v1.yaml" with { type: "text" };
import { createParameterProblem, HttpProblem } from "../../shared/http/mod.ts";
import { getErrorMessage, quoteText, UserError } from "../../shared/util/mod.ts";
import { computeCanonicalSha256 } from "../queue/encoding.ts";
import type { ReportsDatabase } from "../queue/tables.ts";
import { getTemplateId, parseTemplate, type StatementTemplate } from "./template.ts";

const FILE_NAME_PATTERN = /^([a-z][a-z0-9-]*\.v[1-9]\d*)\.ya?ml$/;
const FILE_MAX_BYTES = 64 * 1024;

const BUILT_IN_TEMPLATES: Record<string, StatementTemplate> = {
  "standard.v1": parseTemplate("standard.v1.yaml", new TextEncoder().encode(standardV1)),
};

export async function readTemplateFile(path: string): Promise<StatementTemplate> {
  const { size } = await stat(path).catch((error) => Promise.reject(new UserError(getErrorMessage(error))));
  if (size > FILE_MAX_BYTES) {
    throw new UserError(`Template ${path} has ${size} bytes, and the limit is ${FILE_MAX_BYTES}.`);
  }
  return parseTemplate(path, await readFile(path));
}

/** Returns a loader for each template in `directory`, by id. Nothing is cached, so a new revision needs no restart. */
export async function listTemplateLoaders(directory: string): Promise<Map<string, () => Promise<StatementTemplate>>> {
  const names = await readdir(directory).catch((error) => {
    throw new UserError(`Cannot read the template directory: ${getErrorMessage(error)}`);
  });
  const loaders = new Map<string, () => Promise<StatementTemplate>>();
  for (const name of names.filter((name) => /^[^.].*\.ya?ml$/i.test(name)).sort()) {
    const id = FILE_NAME_PATTERN.exec(name)?.[1];
    // Ignoring a misnamed file would silently bill with the previous revision.
    if (!id || loaders.has(id)) {
      throw new UserError(`Template ${name}: use one file per revision, named like fleet.v1.yaml.`);
    }
    loaders.set(id, async () => {
      const template = await readTemplateFile(join(directory, name));
      if (getTemplateId(template) === id) return template;
      throw new UserError(
        `Template ${name}: the file name does not match its name and revision, ${getTemplateId(template)}.`,
      );
    });
  }
  return loaders;
}

/** `nameOrId` is a template id, or a name that selects its newest revision. */
export async function findTemplate(directory: string | undefined, nameOrId: string): Promise<StatementTemplate> {
  const customLoaders = directory
    ? await listTemplateLoaders(directory)
    : new Map<string, () => Promise<StatementTemplate>>();
  const ids = [...new Set([...Object.keys(BUILT_IN_TEMPLATES), ...customLoaders.keys()])];
  const parseRevision = (id: string) => Number(id.split(".v")[1]);
  const [id] = ids.filter((id) => id === nameOrId || id.startsWith(`${nameOrId}.v`))
    .sort((a, b) => parseRevision(b) - parseRevision(a));
  if (!id) {
    throw createParameterProblem("template", `${quoteText(nameOrId)} does not exist. Available: ${ids.join(", ")}.`);
  }
  return await customLoaders.get(id)?.() ?? BUILT_IN_TEMPLATES[id];
}

/** Stores the hash of a revision at its first use, and afterwards rejects different content for that revision. */
export async function pinTemplate(tx: ReportsDatabase, template: StatementTemplate): Promise<void> {
  const [id, sha256] = [getTemplateId(template), computeCanonicalSha256(template)];
  const pinned = await tx.selectFrom("vehicle_report_template").selectAll().where("id", "=", id).executeTakeFirst();
  if (!pinned) await tx.insertInto("vehicle_report_template").values({ id, sha256 }).execute();
  else if (pinned.sha256 !== sha256) {
    throw new HttpProblem(
      409,
      `Template ${id} has changed since it was used. Restore it, and save the change as a new revision.`,
    );
  }
}
