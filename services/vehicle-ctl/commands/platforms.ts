import process from "node:process";
import { text } from "node:stream/consumers";
import { type Command, Option } from "commander";
import { generatePassword } from "../../shared/identity/admin/mod.ts";
import { quoteText, UserError } from "../../shared/util/mod.ts";
import { formatTable } from "../identity/table.ts";
import { withIdentity } from "../identity/with_identity.ts";

interface AddOptions {
  fleet?: string;
  passwordStdin?: boolean;
  generate?: boolean;
}

/** Reads a pipe or prompts. Arguments are not used, because other users and the shell history can see them. */
async function readPassword({ passwordStdin }: AddOptions, exists: boolean): Promise<string | undefined> {
  if (!Deno.stdin.isTerminal()) {
    const piped = (await text(process.stdin)).replace(/\r?\n$/, "");
    return passwordStdin ? piped : piped || undefined;
  }
  const { default: prompt } = await import("@inquirer/password");
  const message = `Password (empty ${exists ? "keeps the current one" : "generates one"}):`;
  const entered = await prompt({ message }, { output: process.stderr }).catch(() => {
    throw new UserError("Nothing was changed.");
  });
  return entered || undefined;
}

function runAdd(user: string, options: AddOptions): Promise<void> {
  return withIdentity(async (identity) => {
    const exists = (await identity.listPlatforms()).some((account) => account.user === user);
    const password = options.generate ? generatePassword() : await readPassword(options, exists);
    const saved = await identity.savePlatform({ user, password, fleet: options.fleet });
    const scope = saved.fleet ? `the fleet ${quoteText(saved.fleet)}` : "any vehicle";
    console.log(`${saved.added ? "Added" : "Updated"} the platform ${user}, which may forward ${scope}.`);
    const generated = options.generate ? password : saved.generatedPassword;
    if (generated) console.log(`Generated password (shown only once): ${generated}`);
  });
}

function runList({ json }: { json?: boolean }): Promise<void> {
  return withIdentity(async (identity) => {
    const accounts = await identity.listPlatforms();
    if (json) console.log(JSON.stringify(accounts.map(({ user, fleet }) => ({ user, fleet: fleet || null })), null, 2));
    else if (accounts.length === 0) console.error("No platforms.");
    else console.log(formatTable(["USER", "FLEET"], accounts.map(({ user, fleet }) => [user, fleet])));
  });
}

function runRemove(user: string): Promise<void> {
  return withIdentity(async (identity) => {
    if (!await identity.removePlatform(user)) throw new UserError(`There is no platform ${quoteText(user)}.`);
    console.log(`Removed the platform ${user}.`);
  });
}

export function defineCommand(command: Command): void {
  command.command("add").description("Add an account, or change its password or fleet.")
    .argument("<user>", "up to 12 characters")
    .option("--fleet <fleet>", 'restrict the account to this fleet. "" removes the restriction')
    .option("--password-stdin", "require a password on standard input")
    .addOption(new Option("--generate", "generate a password, and print it once").conflicts("passwordStdin"))
    .addHelpText(
      "after",
      "\nThe password is read from a prompt or a pipe. For a new account, the default is generated.",
    )
    .action(runAdd);
  command.command("list").description("List the accounts.").option("--json", "print a JSON array").action(runList);
  command.command("remove").description("Remove an account, which closes its links.").argument("<user>")
    .action(runRemove);
}
