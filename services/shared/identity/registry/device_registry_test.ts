import assert from "node:assert/strict";
import { scryptSync } from "node:crypto";
import { join } from "node:path";
import { waitUntil } from "../../../../tests/support/wait_until.ts";
import { createIdentityFixture, createPhone, createVin } from "../../../../tests/support/identity.ts";
import type { Binding } from "../store/mod.ts";

type Fixture = ReturnType<typeof createIdentityFixture>;

/** Caches one vehicle and one platform, then corrupts the database. Returns the cache file's path. */
async function writeCacheAndCorruptDatabase({ identity, openRegistry, dir }: Fixture): Promise<string> {
  await identity.enrol([{ vin: createVin(1) }]);
  await identity.savePlatform({ user: "oem", password: "right" });
  const registry = await openRegistry("GB32960");
  const path = join(dir, "identity-cache", "gb32960.cache");
  await waitUntil(() => Deno.stat(path));
  await registry.stop();
  await identity.close();
  await Deno.writeTextFile(join(dir, "identity.sqlite"), "not a database ".repeat(100));
  return path;
}

Deno.test("a registry serves lookups from its cache file while the database is unreadable", async () => {
  await using fixture = createIdentityFixture();
  await writeCacheAndCorruptDatabase(fixture);
  const { find, checkPlatform, checkReadiness } = await fixture.openRegistry("GB32960");
  assert.equal((find(createVin(1)) as Binding).vin, createVin(1));
  assert.equal(find(createVin(2)), "unavailable");
  assert.deepEqual(await checkPlatform("oem", "right"), { user: "oem", fleet: "" });
  assert.deepEqual([await checkPlatform("oem", "x"), await checkPlatform("new", "x")], ["rejected", "unavailable"]);
  checkReadiness();
});

Deno.test("a corrupt cache file is logged and ignored", async () => {
  await using fixture = createIdentityFixture();
  const path = await writeCacheAndCorruptDatabase(fixture);
  await Deno.writeTextFile(path, (await Deno.readTextFile(path)).replaceAll(createVin(1), createVin(2)));
  const { find, loggedEvents, checkReadiness } = await fixture.openRegistry("GB32960");
  assert.deepEqual([find(createVin(1)), find(createVin(2))], ["unavailable", "unavailable"]);
  assert.equal(loggedEvents[0], "identity_failed cache_read");
  assert.throws(checkReadiness, /no cached copy/);
});

Deno.test("a cache of another database is replaced, even at the same revision", async () => {
  await using oldFixture = createIdentityFixture();
  const path = await writeCacheAndCorruptDatabase(oldFixture);
  await using newFixture = createIdentityFixture();
  await newFixture.identity.enrol([{ vin: createVin(2) }, { vin: createVin(3) }]);
  await Deno.mkdir(join(newFixture.dir, "identity-cache"));
  await Deno.copyFile(path, join(newFixture.dir, "identity-cache", "gb32960.cache"));
  const { find, findPlatform } = await newFixture.openRegistry("GB32960");
  await waitUntil(() => assert.deepEqual([find(createVin(1)), findPlatform("oem")], ["unknown", "unknown"]));
  assert.equal((find(createVin(2)) as Binding).vin, createVin(2));
});

Deno.test("a registry logs auth codes that were imported with a different secret", async () => {
  await using fixture = createIdentityFixture();
  await fixture.identity.enrol([{ phone: createPhone(1), authCode: "old" }]);
  const matching = await fixture.openRegistry("JT808");
  const mismatched = await fixture.openRegistry("JT808", { JT808_AUTH_SECRET: "another" });
  await waitUntil(() => assert.deepEqual(mismatched.loggedEvents, ["auth_codes_under_another_secret"]));
  assert.deepEqual(matching.loggedEvents, []);
});

Deno.test("excess wrong passwords are shed, and skip scrypt after the platform has logged in once", async () => {
  await using fixture = createIdentityFixture();
  // The hash includes its cost parameters, and a low cost keeps this test fast.
  const password_hash = `scrypt$16$8$1$${btoa("salt")}$${
    scryptSync("right", "salt", 32, { N: 16 }).toString("base64")
  }`;
  await (await fixture.identity.database.ready()).insertInto("vehicle_platform_account")
    .values({ user_name: "oem", password_hash, fleet: "" }).execute();
  const { checkPlatform, findPlatform } = await fixture.openRegistry("GB32960");
  await waitUntil(() => assert.equal(typeof findPlatform("oem"), "object"));
  const sendWrongPasswords = () =>
    Promise.all(Array.from({ length: 100 }, (_, index) => checkPlatform("oem", `wrong ${index}`)));
  const results = await sendWrongPasswords();
  assert.deepEqual([results[0], results[99]], ["rejected", "unavailable"]);
  assert.equal(await checkPlatform("oem", "right"), findPlatform("oem"));
  assert.deepEqual(await sendWrongPasswords(), Array(100).fill("rejected"));
});
