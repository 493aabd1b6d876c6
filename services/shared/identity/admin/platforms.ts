import { randomBytes } from "node:crypto";
import { UserError } from "../../util/mod.ts";
import {
  hashPassword,
  type IdentityDatabase,
  type PlatformAccount,
  runWriteTransaction,
  saveFleets,
} from "../store/mod.ts";
import { parseName } from "./field_parsers.ts";

export interface PlatformInput {
  user: string;
  /** If omitted, an existing account keeps its password and a new account gets a generated one. */
  password?: string;
  /** If omitted, an existing account keeps its fleet. "" removes the restriction. */
  fleet?: string;
}

export interface SavedPlatform extends PlatformAccount {
  added: boolean;
  generatedPassword?: string;
}

// The field widths of a GB/T 32960 platform login (平台登入).
const USER_PATTERN = /^[\x21-\x7e]{1,12}$/;
const PASSWORD_PATTERN = /^[\x20-\x7e]{0,19}[\x21-\x7e]$/;

export const generatePassword = (): string => randomBytes(10).toString("hex");

export async function savePlatform(database: IdentityDatabase, input: PlatformInput): Promise<SavedPlatform> {
  const { user, password = generatePassword() } = input;
  if (!USER_PATTERN.test(user)) {
    throw new UserError("The platform user name must be 1 to 12 ASCII characters, without spaces.");
  }
  if (!PASSWORD_PATTERN.test(password)) {
    throw new UserError("The platform password must be 1 to 20 ASCII characters, and must not end in a space.");
  }
  const newHash = await hashPassword(password);
  return await runWriteTransaction(database, async ({ db, bumpRevision }) => {
    const existing = await db.selectFrom("vehicle_platform_account").selectAll().where("user_name", "=", user)
      .executeTakeFirst();
    const fleet = parseName(input.fleet ?? existing?.fleet ?? "");
    const password_hash = existing && input.password === undefined ? existing.password_hash : newHash;
    await db.replaceInto("vehicle_platform_account").values({ user_name: user, password_hash, fleet }).execute();
    await saveFleets(db, [fleet]);
    bumpRevision();
    return {
      user,
      fleet,
      added: !existing,
      ...!existing && input.password === undefined && { generatedPassword: password },
    };
  });
}

export function removePlatform(database: IdentityDatabase, user: string): Promise<boolean> {
  return runWriteTransaction(database, async ({ db, bumpRevision }) => {
    const result = await db.deleteFrom("vehicle_platform_account").where("user_name", "=", user).executeTakeFirst();
    if (result.numDeletedRows > 0) bumpRevision();
    return result.numDeletedRows > 0;
  });
}
