// Every id that /refusals lists can be enrolled as it is listed. The frames are synthetic.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { buildFrame, encodeAsciiHex, TIME_HEX } from "../../codecs/gb32960/test_frames.ts";
import { service as gb32960Service } from "../../services/gb32960-ingest-app/service.ts";
import { service as jt808Service } from "../../services/jt808-ingest-app/service.ts";
import { createGatewayFixture } from "../support/gateway.ts";
import { waitUntil } from "../support/wait_until.ts";

// The phone field is the first 14 digits of the IMEI 864000000000013, as a 48-bit number.
const BINARY_ID_REGISTRATION = Uint8Array.fromHex(
  "7e0100002d4e94914f00010001002c012c4d414b45524d4f44454c0000000000000000000000000000005430303030303102d4c1423030303031077e",
);
const ZERO_ID_REGISTRATION = BINARY_ID_REGISTRATION.slice().fill(0, 5, 11);
ZERO_ID_REGISTRATION[ZERO_ID_REGISTRATION.length - 2] = ZERO_ID_REGISTRATION.subarray(1, -2).reduce((a, b) => a ^ b);

// The VIN field is a 15-digit IMEI, CR and LF.
const IMEI_LOGIN = Uint8Array.fromHex(
  "232301fe3836303030303030303030303030310d0a01001e1b0107090000000138393836303030303030303030303030303030310100c2",
);
const buildLogin = (vin) => buildFrame(0x01, `${TIME_HEX} 0001 ${encodeAsciiHex("8986", 20)} 0100`, { vin });

/** Enrols the id that the rejection of `frame` lists, and waits until the reply's `resultOffset` has `successCode`. */
async function enrolRejectedDevice(gateway, frame, { resultOffset, successCode }) {
  async function sendFrame() {
    using device = await gateway.connect();
    await device.send(frame);
    return (await device.readBytes(resultOffset + 1))[resultOffset];
  }
  assert.notEqual(await sendFrame(), successCode);
  const [{ source, device_id }] = (await gateway.createClient().fetchJson("/api/v1/refusals")).items;
  const { rows } = await gateway.identity.enrol([{ source, deviceId: device_id, plate: "沪A12345" }]);
  await waitUntil(async () => assert.equal(await sendFrame(), successCode));
  return rows[0];
}

const SETTINGS = { FAILED_LOGINS_PER_MINUTE_MAX: "1000" };

Deno.test("a JT/T 808 terminal with a binary or all-zero id can be enrolled, and then registers", async () => {
  await using gateway = await createGatewayFixture(jt808Service, SETTINGS);
  for (const [frame, expectedId] of [[BINARY_ID_REGISTRATION, "4e94914f0001"], [ZERO_ID_REGISTRATION, "0"]]) {
    const row = await enrolRejectedDevice(gateway, frame, { resultOffset: 15, successCode: 0 });
    assert.equal(row.device_id, expectedId);
  }
});

Deno.test("a GB/T 32960 terminal with any text in its VIN field can be enrolled, and then logs in", async () => {
  await using gateway = await createGatewayFixture(gb32960Service, SETTINGS);
  const cases = [
    [IMEI_LOGIN, "860000000000001"],
    [buildLogin("ltest32960a000002"), "ltest32960a000002"],
    [buildLogin("TBOX-0001 \x1b[2J\t  "), "gb32960:TBOX-0001 [2J"],
  ];
  for (const [frame, expectedKey] of cases) {
    await enrolRejectedDevice(gateway, frame, { resultOffset: 3, successCode: 1 });
    await waitUntil(async () =>
      assert.ok((await gateway.readAllRawFrames()).some(({ vehicle }) => vehicle === expectedKey))
    );
    const { outcome } = await gateway.identity.saveVehicle({ vehicle: expectedKey }, { plate: "沪A12345" });
    assert.equal(outcome, "unchanged");
  }
});

Deno.test("under open admission, a VIN field that ends in CR LF gives a key without them", async () => {
  await using gateway = await createGatewayFixture(gb32960Service, { ADMISSION: "open" });
  using device = await gateway.connect();
  await device.send(IMEI_LOGIN);
  assert.deepEqual((await device.readBytes(21)).subarray(4), Buffer.from(IMEI_LOGIN.subarray(4, 21)));
  await waitUntil(async () =>
    assert.deepEqual([...new Set((await gateway.readAllRawFrames()).map(({ vehicle }) => vehicle))], [
      "860000000000001",
    ])
  );
});
