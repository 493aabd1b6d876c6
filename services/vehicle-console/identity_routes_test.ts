import assert from "node:assert/strict";
import { createPhone, createVin, startEmptyHistory } from "../../tests/support/identity.ts";
import { createTempDirectory } from "../../tests/support/temp_directory.ts";
import { waitUntil } from "../../tests/support/wait_until.ts";
import { defineService, startService } from "../shared/host/mod.ts";
import { createApiClient } from "../shared/http/mod.ts";
import { addIdentityRoutes, identityRouteSettings } from "./identity_routes.ts";

async function startIdentityApi() {
  const stack = new AsyncDisposableStack();
  const { environment } = stack.use(
    createTempDirectory({
      API_TOKEN: "read",
      ADMIN_TOKEN: "admin",
      JT808_AUTH_SECRET: "secret",
      ...stack.use(startEmptyHistory()).environment,
    }),
  );
  const service = defineService({
    name: "test",
    summary: "",
    defaultHttpPort: 0,
    settings: identityRouteSettings,
    start: (context) => void addIdentityRoutes(context.api, context),
  });
  const { url } = stack.use(await startService(service, environment));
  async function uploadCsv(body: string, query = "") {
    const headers = { authorization: "Bearer admin", "content-type": "text/csv" };
    return await (await fetch(`${url}/api/v1/bindings/import${query}`, { method: "POST", headers, body })).json();
  }
  const [reader, admin] = ["read", "admin"].map((token) => createApiClient(url, token));
  return { reader, admin, uploadCsv, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

const DEVICE_PATH = `/api/v1/bindings/JT808/0${createPhone(1)}`;

Deno.test("a binding is enrolled, edited, rotated and removed over HTTP", async () => {
  await using fixture = await startIdentityApi();
  const body = { phone: createPhone(1), vin: createVin(1), plate: "沪A12345", fleet: "East", auth_code: "old" };
  await fixture.admin.fetchJson("/api/v1/bindings", { body });
  await fixture.admin.fetchJson("/api/v1/bindings", {
    body: { phone: createPhone(1), fleet: null, clock_correction_ms: -1500 },
  });
  const binding = {
    vehicle: createVin(1),
    source: "JT808",
    device_id: createPhone(1),
    phone: createPhone(1),
    vin: createVin(1),
    plate: "沪A12345",
    fleet: null,
    terminal_id: null,
    profile: null,
    has_auth_code: true,
    auth_rotation: 0,
    clock_correction_ms: -1500,
    adopt_until: null,
  };
  assert.deepEqual(await fixture.reader.fetchJson(DEVICE_PATH), binding);
  const rotated = await fixture.admin.fetchJson(`${DEVICE_PATH}/rotate`, { method: "POST" });
  assert.deepEqual(rotated, { ...binding, has_auth_code: false, auth_rotation: 1 });
  const openPin = { device_id: createPhone(1), state: "open", terminal_id: null, pinned_time: null };
  await assert.rejects(fixture.reader.fetchJson(`${DEVICE_PATH}/pin`, { method: "DELETE" }), { status: 403 });
  assert.deepEqual(await fixture.admin.fetchJson(`${DEVICE_PATH}/pin`, { method: "DELETE" }), openPin);
  assert.deepEqual(await fixture.reader.fetchJson(`${DEVICE_PATH}/pin`), openPin);
  assert.partialDeepStrictEqual(await fixture.reader.fetchJson(DEVICE_PATH), { auth_rotation: 2 });
  await fixture.admin.fetchJson(DEVICE_PATH, { method: "DELETE" });
  await assert.rejects(fixture.reader.fetchJson(DEVICE_PATH), { status: 404 });
  await assert.rejects(fixture.admin.fetchJson("/api/v1/bindings", { body: { vin: "L" } }), {
    status: 400,
    message: 'VIN "L": must have 17 characters, but has 1.',
  });
});

Deno.test("a file is imported over HTTP, and the binding list supports search and paging", async () => {
  await using fixture = await startIdentityApi();
  const file = `phone,vin,fleet\n${
    [1, 2, 3].map((n) => `${createPhone(n)},${createVin(n)},${n > 1 ? "East" : "West"}`).join("\n")
  }`;
  assert.deepEqual((await fixture.uploadCsv(`${file}\nx`)).problems, [
    { row: 5, field: "phone", value: "x", cause: "must contain only digits." },
  ]);
  for (const query of ["?dry_run=true", ""]) {
    assert.deepEqual(await fixture.uploadCsv(file, query), { added: 3, updated: 0, unchanged: 0, warnings: [] });
  }
  const listPhones = async (query: Record<string, string>) => {
    const page = await fixture.reader.fetchJson<{ items: { phone: string }[]; next_cursor: string }>(
      "/api/v1/bindings",
      {
        query,
      },
    );
    return { phones: page.items.map((item) => item.phone), cursor: page.next_cursor };
  };
  const firstPage = await listPhones({ fleet: "East", limit: "1" });
  assert.deepEqual(firstPage.phones, [createPhone(2)]);
  assert.deepEqual(await listPhones({ fleet: "East", cursor: firstPage.cursor }), {
    phones: [createPhone(3)],
    cursor: null,
  });
  assert.deepEqual((await listPhones({ search: "00001" })).phones, [createPhone(1)]);
  assert.match(await (await fixture.reader.send("/openapi.json")).text(), /bindings\/import/);
});

Deno.test("a platform account's generated password is returned only once", async () => {
  await using fixture = await startIdentityApi();
  const added = await fixture.admin.fetchJson<{ password: string }>("/api/v1/platforms", { body: { user: "oem" } });
  assert.match(added.password, /^[0-9a-f]{20}$/);
  const account = { user: "oem", fleet: "East" };
  assert.deepEqual(await fixture.admin.fetchJson("/api/v1/platforms", { body: account }), account);
  assert.deepEqual(await fixture.reader.fetchJson("/api/v1/platforms"), { items: [account], next_cursor: null });
  await fixture.admin.fetchJson("/api/v1/platforms/oem", { method: "DELETE" });
  await assert.rejects(fixture.admin.fetchJson("/api/v1/platforms/oem", { method: "DELETE" }), { status: 404 });
});

Deno.test("API_TOKEN is rejected with 403 on every write route", async () => {
  await using fixture = await startIdentityApi();
  const postPaths = ["/api/v1/bindings", "/api/v1/bindings/import", `${DEVICE_PATH}/rotate`, "/api/v1/platforms"];
  postPaths.push("/api/v1/vehicle-records", "/api/v1/assignments", "/api/v1/installations");
  for (const path of postPaths) await assert.rejects(fixture.reader.fetchJson(path, { body: {} }), { status: 403 });
  for (const path of [DEVICE_PATH, "/api/v1/platforms/oem"]) {
    await assert.rejects(fixture.reader.fetchJson(path, { method: "DELETE" }), { status: 403 });
  }
});

Deno.test("a vehicle is created, assigned and given devices over HTTP", async () => {
  await using fixture = await startIdentityApi();
  const post = (path, body) => fixture.admin.fetchJson(`/api/v1/${path}`, { body });
  const listItems = async (path, query) =>
    (await Array.fromAsync(fixture.reader.fetchPages(`/api/v1/${path}`, { ...query, limit: 1 }))).flat();
  const vehicle = createVin(1);
  const record = {
    vehicle,
    vin: vehicle,
    plate: "沪A12345",
    plate_colour: "yellow",
    model: null,
    tank_volume_l: 1680.5,
    fleet: "East",
  };
  const { vin: _, ...input } = record;
  assert.deepEqual(await post("vehicle-records", { ...input, plate_colour: "黄" }), { ...record, warnings: [] });
  assert.deepEqual(await listItems("bindings"), []);

  const [march15, april1] = ["2026-03-15T00:00:00+08:00", "2026-04-01T00:00:00+08:00"];
  const loan = { vehicle, fleet: "West", from: march15, to: april1 };
  assert.deepEqual(await post("assignments", { ...loan, from: "2026-03-15", to: "2026-03-31" }), {
    ...loan,
    overwritten: [{ ...loan, fleet: "East" }],
  });
  assert.deepEqual(await listItems("assignments", { vehicle }), [
    { vehicle, fleet: "East", from: null, to: march15 },
    loan,
    { vehicle, fleet: "East", from: april1, to: null },
  ]);
  assert.deepEqual(await listItems("assignments", { from: "2026-03-20", to: "2026-03-20" }), [loan]);
  assert.deepEqual(await listItems("vehicle-records", { fleet: "West" }), []);
  assert.deepEqual(await listItems("vehicle-records", { fleet: "East", search: "沪a1" }), [record]);
  assert.deepEqual(await fixture.reader.fetchJson(`/api/v1/vehicle-records/${vehicle.toLowerCase()}`), record);

  await post("installations", { vehicle, device_id: createPhone(2), from: Date.parse(april1) });
  await post("installations", { vehicle, device_id: `0${createPhone(1)}`, from: march15, to: april1 });
  assert.deepEqual(await listItems("installations", { vehicle }), [
    { vehicle, source: "JT808", device_id: createPhone(1), from: march15, to: april1 },
    { vehicle, source: "JT808", device_id: createPhone(2), from: april1, to: null },
  ]);
  assert.deepEqual((await listItems("bindings")).map(({ phone, plate }) => [phone, plate]), [[
    createPhone(2),
    "沪A12345",
  ]]);

  for (
    const [change, parameter] of [[{ vehicle: createVin(2) }, "vehicle"], [{ from: "soon" }, "from"], [
      { to: march15 },
      "to",
    ], [{ fleet: "a\nb" }, "fleet"]]
  ) {
    await assert.rejects(
      post("assignments", { ...loan, ...change }),
      ({ status, problem }) => status === 400 && problem.parameter === parameter,
    );
  }
});

Deno.test("the console applies an assignment to the bindings when it starts", async () => {
  await using fixture = await startIdentityApi();
  await fixture.admin.fetchJson("/api/v1/bindings", {
    body: { phone: createPhone(1), vin: createVin(1), fleet: "East" },
  });
  await fixture.admin.fetchJson("/api/v1/assignments", {
    body: { vehicle: createVin(1), fleet: "West", from: Date.now() + 1000 },
  });
  await waitUntil(async () => assert.equal((await fixture.reader.fetchJson(DEVICE_PATH)).fleet, "West"));
});

Deno.test("a fleet that never existed is a 400 that names the parameter", async () => {
  await using fixture = await startIdentityApi();
  for (const fleet of ["East", "West"]) {
    await fixture.admin.fetchJson("/api/v1/bindings", { body: { vin: createVin(1), fleet } });
  }
  for (const path of ["bindings", "assignments", "vehicle-records"]) {
    await assert.rejects(
      fixture.reader.fetchJson(`/api/v1/${path}?fleet=east`),
      ({ status, problem }) => status === 400 && problem.parameter === "fleet",
    );
  }
  assert.deepEqual((await fixture.reader.fetchJson("/api/v1/bindings?fleet=East")).items, []);
});

Deno.test("an import over HTTP takes several column choices", async () => {
  await using fixture = await startIdentityApi();
  await fixture.uploadCsv(`a,b\n${createPhone(1)},${createVin(1)}`, "?column=phone=a&column=vin=b");
  assert.equal((await fixture.reader.fetchJson(DEVICE_PATH)).vin, createVin(1));
});
