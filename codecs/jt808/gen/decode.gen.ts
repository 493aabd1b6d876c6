// Generated from the specs by `deno task gen`. Do not edit.
import * as runtime from "../../runtime/support.ts";
import * as nameTables from "./names.gen.ts";
import type * as types from "./types.gen.ts";

/** 查询区域或线路数据应答 · JT/T 808, 查询区域或线路数据应答 */
export function readAreaAnswer(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AreaAnswer | undefined {
  const start = offset;
  let areaAnswer: types.AreaAnswer | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 2 === 0) {
        if (offset + 1 > end) {
          runtime.failTruncated(state, "kind", offset, end, 1);
          break layout;
        }
        const kindRaw = bytes[offset];
        offset += 1;
        if (offset + 4 > end) {
          runtime.failTruncated(state, "records", offset, end, 4);
          break layout;
        }
        const count = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
          0;
        offset += 4;
        const records: Array<types.SetCircles | types.SetRectangles | types.SetPolygon | types.SetRoute> = new Array(
          Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
        );
        for (let index = 0; index < count; index++) {
          const start2 = offset;
          if (index === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `records[${index}]`, offset);
            break layout;
          }
          let element: types.SetCircles | types.SetRectangles | types.SetPolygon | types.SetRoute;
          if (kindRaw === 1) {
            const element2 = readSetCircles(state, bytes, offset, end);
            if (element2 === undefined) {
              runtime.prefixErrorPath(state, `records[${index}]`);
              break layout;
            }
            offset = state.offset;
            element = element2;
          } else if (kindRaw === 2) {
            const element3 = readSetRectangles(state, bytes, offset, end);
            if (element3 === undefined) {
              runtime.prefixErrorPath(state, `records[${index}]`);
              break layout;
            }
            offset = state.offset;
            element = element3;
          } else if (kindRaw === 3) {
            const element4 = readSetPolygon(state, bytes, offset, end);
            if (element4 === undefined) {
              runtime.prefixErrorPath(state, `records[${index}]`);
              break layout;
            }
            offset = state.offset;
            element = element4;
          } else if (kindRaw === 4) {
            const element5 = readSetRoute(state, bytes, offset, end);
            if (element5 === undefined) {
              runtime.prefixErrorPath(state, `records[${index}]`);
              break layout;
            }
            offset = state.offset;
            element = element5;
          } else {
            runtime.setDecodeError(
              state,
              "bad_value",
              `records[${index}]`,
              offset,
              "has a layout only when kind is circle, or kind is rectangle, or kind is polygon, or kind is route",
            );
            break layout;
          }
          if (offset === start2) {
            runtime.setDecodeError(state, "bad_length", `records[${index}]`, offset, "is empty");
            break layout;
          }
          records[index] = element;
        }
        areaAnswer = { layout: "bodies", kind: nameTables.KIND.byCode[kindRaw] ?? kindRaw, records };
      } else if (attempt % 2 === 1) {
        if (offset + 5 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { kind: 1, count: 4 });
          break layout;
        }
        const kindRaw2 = bytes[offset];
        const count2 =
          (bytes[offset + 1] << 24 | bytes[offset + 2] << 16 | bytes[offset + 3] << 8 | bytes[offset + 4]) >>> 0;
        offset += 5;
        const data = runtime.toHex(bytes, offset, end);
        offset = end;
        areaAnswer = { layout: "bytes", kind: nameTables.KIND.byCode[kindRaw2] ?? kindRaw2, count: count2, data };
      }
    }
    if (areaAnswer !== undefined && (offset === end || attempt >= 2)) break;
    if (attempt === 4) return undefined;
    areaAnswer = undefined;
    offset = start;
  }
  state.offset = offset;
  return areaAnswer;
}

/** 删除圆形区域 · JT/T 808, 删除圆形区域 */
export function readDeleteCircles(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.DeleteCircles | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "ids", offset, end, 1);
  const count = bytes[offset];
  offset += 1;
  if (offset + count * 4 > end) return runtime.failTruncatedList(state, "ids", offset, end, 4);
  const ids = new Array<number>(count);
  for (let index = 0; index < count; index++, offset += 4) {
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    ids[index] = element;
  }
  state.offset = offset;
  return { ids };
}

/** 删除多边形区域 · JT/T 808, 删除多边形区域 */
export function readDeletePolygons(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.DeletePolygons | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "ids", offset, end, 1);
  const count = bytes[offset];
  offset += 1;
  if (offset + count * 4 > end) return runtime.failTruncatedList(state, "ids", offset, end, 4);
  const ids = new Array<number>(count);
  for (let index = 0; index < count; index++, offset += 4) {
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    ids[index] = element;
  }
  state.offset = offset;
  return { ids };
}

/** 删除矩形区域 · JT/T 808, 删除矩形区域 */
export function readDeleteRectangles(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.DeleteRectangles | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "ids", offset, end, 1);
  const count = bytes[offset];
  offset += 1;
  if (offset + count * 4 > end) return runtime.failTruncatedList(state, "ids", offset, end, 4);
  const ids = new Array<number>(count);
  for (let index = 0; index < count; index++, offset += 4) {
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    ids[index] = element;
  }
  state.offset = offset;
  return { ids };
}

/** 删除路线 · JT/T 808, 删除路线 */
export function readDeleteRoutes(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.DeleteRoutes | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "ids", offset, end, 1);
  const count = bytes[offset];
  offset += 1;
  if (offset + count * 4 > end) return runtime.failTruncatedList(state, "ids", offset, end, 4);
  const ids = new Array<number>(count);
  for (let index = 0; index < count; index++, offset += 4) {
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    ids[index] = element;
  }
  state.offset = offset;
  return { ids };
}

/** 查询区域或线路数据 · JT/T 808, 查询区域或线路数据 */
export function readQueryAreas(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.QueryAreas | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "kind", offset, end, 1);
  const kindRaw = bytes[offset];
  offset += 1;
  if (offset + 4 > end) return runtime.failTruncated(state, "ids", offset, end, 4);
  const count = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  offset += 4;
  if (offset + count * 4 > end) return runtime.failTruncatedList(state, "ids", offset, end, 4);
  const ids = new Array<number>(count);
  for (let index = 0; index < count; index++, offset += 4) {
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    ids[index] = element;
  }
  state.offset = offset;
  return { kind: nameTables.KIND.byCode[kindRaw] ?? kindRaw, ids };
}

/** 拐点项 · Its segment runs to the next point */
export function readRoutePoint(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.RoutePoint | undefined {
  let tooLongS: number | undefined;
  let tooShortS: number | undefined;
  let maxSpeedKmh: number | undefined;
  let overspeedDurationS: number | undefined;
  let nightMaxSpeedKmh: number | undefined;
  if (offset + 18 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      pointId: 4,
      segmentId: 4,
      latitude: 4,
      longitude: 4,
      widthM: 1,
      attributes: 1,
    });
  }
  const pointId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const segmentId = (bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7]) >>>
    0;
  const latitudeRaw = bytes[offset + 8] << 24 | bytes[offset + 9] << 16 | bytes[offset + 10] << 8 | bytes[offset + 11];
  const longitudeRaw = bytes[offset + 12] << 24 | bytes[offset + 13] << 16 | bytes[offset + 14] << 8 |
    bytes[offset + 15];
  const widthM = bytes[offset + 16];
  const attributesRaw = bytes[offset + 17];
  offset += 18;
  if ((attributesRaw & 0x01) !== 0) {
    if (offset + 4 > end) return runtime.failTruncatedFields(state, "", offset, end, { tooLongS: 2, tooShortS: 2 });
    const tooLongS2 = bytes[offset] << 8 | bytes[offset + 1];
    tooLongS = tooLongS2;
    const tooShortS2 = bytes[offset + 2] << 8 | bytes[offset + 3];
    tooShortS = tooShortS2;
    offset += 4;
  }
  if ((attributesRaw & 0x02) !== 0) {
    if (offset + 3 > end) {
      return runtime.failTruncatedFields(state, "", offset, end, { maxSpeedKmh: 2, overspeedDurationS: 1 });
    }
    const maxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
    maxSpeedKmh = maxSpeedKmh2;
    const overspeedDurationS2 = bytes[offset + 2];
    overspeedDurationS = overspeedDurationS2;
    offset += 3;
    if (state.edition === "2019") {
      if (offset + 2 > end) return runtime.failTruncated(state, "nightMaxSpeedKmh", offset, end, 2);
      const nightMaxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
      nightMaxSpeedKmh = nightMaxSpeedKmh2;
      offset += 2;
    }
  }
  state.offset = offset;
  return {
    pointId,
    segmentId,
    latitude: latitudeRaw / 1000000,
    longitude: longitudeRaw / 1000000,
    widthM,
    attributes: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES),
    tooLongS,
    tooShortS,
    maxSpeedKmh,
    overspeedDurationS,
    nightMaxSpeedKmh,
  };
}

/** 设置圆形区域 · JT/T 808, 设置圆形区域 */
export function readSetCircles(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetCircles | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "action", offset, end, 1);
  const actionRaw = bytes[offset];
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "areas", offset, end, 1);
  const count = bytes[offset];
  offset += 1;
  const areas: Array<
    {
      id: number;
      attributes: types.AreaAttributes;
      center: { latitude: number; longitude: number };
      radiusM: number;
      startTime?: runtime.DecodedTime;
      endTime?: runtime.DecodedTime;
      maxSpeedKmh?: number;
      overspeedDurationS?: number;
      nightMaxSpeedKmh?: number;
      name?: runtime.DecodedText;
    }
  > = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `areas[${index}]`, offset);
    let startTime: runtime.DecodedTime | undefined;
    let endTime: runtime.DecodedTime | undefined;
    let maxSpeedKmh: number | undefined;
    let overspeedDurationS: number | undefined;
    let nightMaxSpeedKmh: number | undefined;
    let name: runtime.DecodedText | undefined;
    if (offset + 6 > end) {
      return runtime.failTruncatedFields(state, `areas[${index}]`, offset, end, { id: 4, attributes: 2 });
    }
    const id = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    const attributesRaw = bytes[offset + 4] << 8 | bytes[offset + 5];
    offset += 6;
    if (offset + 8 > end) {
      return runtime.failTruncatedFields(state, `areas[${index}].center`, offset, end, { latitude: 4, longitude: 4 });
    }
    const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    const longitudeRaw = bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7];
    offset += 8;
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].radiusM`, offset, end, 4);
    const radiusM = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    offset += 4;
    if ((attributesRaw & 0x01) !== 0) {
      if (offset + 12 > end) {
        return runtime.failTruncatedFields(state, `areas[${index}]`, offset, end, { startTime: 6, endTime: 6 });
      }
      const startTime2 = runtime.readBcdTime(bytes, offset, state.zone);
      startTime = startTime2;
      const endTime2 = runtime.readBcdTime(bytes, offset + 6, state.zone);
      endTime = endTime2;
      offset += 12;
    }
    if ((attributesRaw & 0x02) !== 0) {
      if (offset + 3 > end) {
        return runtime.failTruncatedFields(state, `areas[${index}]`, offset, end, {
          maxSpeedKmh: 2,
          overspeedDurationS: 1,
        });
      }
      const maxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
      maxSpeedKmh = maxSpeedKmh2;
      const overspeedDurationS2 = bytes[offset + 2];
      overspeedDurationS = overspeedDurationS2;
      offset += 3;
      if (state.edition === "2019") {
        if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].nightMaxSpeedKmh`, offset, end, 2);
        const nightMaxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
        nightMaxSpeedKmh = nightMaxSpeedKmh2;
        offset += 2;
      }
    }
    if (state.edition === "2019") {
      if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].name`, offset, end, 2);
      const length = bytes[offset] << 8 | bytes[offset + 1];
      offset += 2;
      if (offset + length > end) return runtime.failTruncated(state, `areas[${index}].name`, offset, end, length);
      const nameEnd = offset + length;
      const name2 = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
      offset = nameEnd;
      name = name2;
    }
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `areas[${index}]`, offset, "is empty");
    areas[index] = {
      id,
      attributes: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES_TIME_WINDOW),
      center: { latitude: latitudeRaw / 1000000, longitude: longitudeRaw / 1000000 },
      radiusM,
      startTime,
      endTime,
      maxSpeedKmh,
      overspeedDurationS,
      nightMaxSpeedKmh,
      name,
    };
  }
  state.offset = offset;
  return { action: nameTables.ACTION.byCode[actionRaw] ?? actionRaw, areas };
}

/** 设置多边形区域 · JT/T 808, 设置多边形区域 */
export function readSetPolygon(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetPolygon | undefined {
  let startTime: runtime.DecodedTime | undefined;
  let endTime: runtime.DecodedTime | undefined;
  let maxSpeedKmh: number | undefined;
  let overspeedDurationS: number | undefined;
  let nightMaxSpeedKmh: number | undefined;
  let name: runtime.DecodedText | undefined;
  if (offset + 6 > end) return runtime.failTruncatedFields(state, "", offset, end, { id: 4, attributes: 2 });
  const id = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const attributesRaw = bytes[offset + 4] << 8 | bytes[offset + 5];
  offset += 6;
  if ((attributesRaw & 0x01) !== 0) {
    if (offset + 12 > end) return runtime.failTruncatedFields(state, "", offset, end, { startTime: 6, endTime: 6 });
    const startTime2 = runtime.readBcdTime(bytes, offset, state.zone);
    startTime = startTime2;
    const endTime2 = runtime.readBcdTime(bytes, offset + 6, state.zone);
    endTime = endTime2;
    offset += 12;
  }
  if ((attributesRaw & 0x02) !== 0) {
    if (offset + 3 > end) {
      return runtime.failTruncatedFields(state, "", offset, end, { maxSpeedKmh: 2, overspeedDurationS: 1 });
    }
    const maxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
    maxSpeedKmh = maxSpeedKmh2;
    const overspeedDurationS2 = bytes[offset + 2];
    overspeedDurationS = overspeedDurationS2;
    offset += 3;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "vertices", offset, end, 2);
  const count = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  const vertices: Array<{ latitude: number; longitude: number }> = new Array(
    Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
  );
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `vertices[${index}]`, offset);
    if (offset + 8 > end) {
      return runtime.failTruncatedFields(state, `vertices[${index}]`, offset, end, { latitude: 4, longitude: 4 });
    }
    const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    const longitudeRaw = bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7];
    offset += 8;
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `vertices[${index}]`, offset, "is empty");
    vertices[index] = { latitude: latitudeRaw / 1000000, longitude: longitudeRaw / 1000000 };
  }
  if ((attributesRaw & 0x02) !== 0) {
    if (state.edition === "2019") {
      if (offset + 2 > end) return runtime.failTruncated(state, "nightMaxSpeedKmh", offset, end, 2);
      const nightMaxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
      nightMaxSpeedKmh = nightMaxSpeedKmh2;
      offset += 2;
    }
  }
  if (state.edition === "2019") {
    if (offset + 2 > end) return runtime.failTruncated(state, "name", offset, end, 2);
    const length = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
    const nameEnd = offset + length;
    const name2 = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
    offset = nameEnd;
    name = name2;
  }
  state.offset = offset;
  return {
    id,
    attributes: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES_TIME_WINDOW),
    startTime,
    endTime,
    maxSpeedKmh,
    overspeedDurationS,
    vertices,
    nightMaxSpeedKmh,
    name,
  };
}

/** 设置矩形区域 · JT/T 808, 设置矩形区域 */
export function readSetRectangles(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetRectangles | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "action", offset, end, 1);
  const actionRaw = bytes[offset];
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "areas", offset, end, 1);
  const count = bytes[offset];
  offset += 1;
  const areas: Array<
    {
      id: number;
      attributes: types.AreaAttributes;
      topLeft: { latitude: number; longitude: number };
      bottomRight: { latitude: number; longitude: number };
      startTime?: runtime.DecodedTime;
      endTime?: runtime.DecodedTime;
      maxSpeedKmh?: number;
      overspeedDurationS?: number;
      nightMaxSpeedKmh?: number;
      name?: runtime.DecodedText;
    }
  > = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `areas[${index}]`, offset);
    let startTime: runtime.DecodedTime | undefined;
    let endTime: runtime.DecodedTime | undefined;
    let maxSpeedKmh: number | undefined;
    let overspeedDurationS: number | undefined;
    let nightMaxSpeedKmh: number | undefined;
    let name: runtime.DecodedText | undefined;
    if (offset + 6 > end) {
      return runtime.failTruncatedFields(state, `areas[${index}]`, offset, end, { id: 4, attributes: 2 });
    }
    const id = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    const attributesRaw = bytes[offset + 4] << 8 | bytes[offset + 5];
    offset += 6;
    if (offset + 8 > end) {
      return runtime.failTruncatedFields(state, `areas[${index}].topLeft`, offset, end, { latitude: 4, longitude: 4 });
    }
    const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    const longitudeRaw = bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7];
    offset += 8;
    if (offset + 8 > end) {
      return runtime.failTruncatedFields(state, `areas[${index}].bottomRight`, offset, end, {
        latitude: 4,
        longitude: 4,
      });
    }
    const latitudeRaw2 = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    const longitudeRaw2 = bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 |
      bytes[offset + 7];
    offset += 8;
    if ((attributesRaw & 0x01) !== 0) {
      if (offset + 12 > end) {
        return runtime.failTruncatedFields(state, `areas[${index}]`, offset, end, { startTime: 6, endTime: 6 });
      }
      const startTime2 = runtime.readBcdTime(bytes, offset, state.zone);
      startTime = startTime2;
      const endTime2 = runtime.readBcdTime(bytes, offset + 6, state.zone);
      endTime = endTime2;
      offset += 12;
    }
    if ((attributesRaw & 0x02) !== 0) {
      if (offset + 3 > end) {
        return runtime.failTruncatedFields(state, `areas[${index}]`, offset, end, {
          maxSpeedKmh: 2,
          overspeedDurationS: 1,
        });
      }
      const maxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
      maxSpeedKmh = maxSpeedKmh2;
      const overspeedDurationS2 = bytes[offset + 2];
      overspeedDurationS = overspeedDurationS2;
      offset += 3;
      if (state.edition === "2019") {
        if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].nightMaxSpeedKmh`, offset, end, 2);
        const nightMaxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
        nightMaxSpeedKmh = nightMaxSpeedKmh2;
        offset += 2;
      }
    }
    if (state.edition === "2019") {
      if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].name`, offset, end, 2);
      const length = bytes[offset] << 8 | bytes[offset + 1];
      offset += 2;
      if (offset + length > end) return runtime.failTruncated(state, `areas[${index}].name`, offset, end, length);
      const nameEnd = offset + length;
      const name2 = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
      offset = nameEnd;
      name = name2;
    }
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `areas[${index}]`, offset, "is empty");
    areas[index] = {
      id,
      attributes: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES_TIME_WINDOW),
      topLeft: { latitude: latitudeRaw / 1000000, longitude: longitudeRaw / 1000000 },
      bottomRight: { latitude: latitudeRaw2 / 1000000, longitude: longitudeRaw2 / 1000000 },
      startTime,
      endTime,
      maxSpeedKmh,
      overspeedDurationS,
      nightMaxSpeedKmh,
      name,
    };
  }
  state.offset = offset;
  return { action: nameTables.ACTION.byCode[actionRaw] ?? actionRaw, areas };
}

/** 设置路线 · JT/T 808, 设置路线 */
export function readSetRoute(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetRoute | undefined {
  let startTime: runtime.DecodedTime | undefined;
  let endTime: runtime.DecodedTime | undefined;
  let name: runtime.DecodedText | undefined;
  if (offset + 6 > end) return runtime.failTruncatedFields(state, "", offset, end, { id: 4, attributes: 2 });
  const id = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const attributesRaw = bytes[offset + 4] << 8 | bytes[offset + 5];
  offset += 6;
  if ((attributesRaw & 0x01) !== 0) {
    if (offset + 12 > end) return runtime.failTruncatedFields(state, "", offset, end, { startTime: 6, endTime: 6 });
    const startTime2 = runtime.readBcdTime(bytes, offset, state.zone);
    startTime = startTime2;
    const endTime2 = runtime.readBcdTime(bytes, offset + 6, state.zone);
    endTime = endTime2;
    offset += 12;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "points", offset, end, 2);
  const count = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  const points: Array<types.RoutePoint> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `points[${index}]`, offset);
    const element = readRoutePoint(state, bytes, offset, end);
    if (element === undefined) return runtime.prefixErrorPath(state, `points[${index}]`);
    offset = state.offset;
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `points[${index}]`, offset, "is empty");
    points[index] = element;
  }
  if (state.edition === "2019") {
    if (offset + 2 > end) return runtime.failTruncated(state, "name", offset, end, 2);
    const length = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
    const nameEnd = offset + length;
    const name2 = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
    offset = nameEnd;
    name = name2;
  }
  state.offset = offset;
  return {
    id,
    attributes: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES_TIME_WINDOW_2),
    startTime,
    endTime,
    points,
    name,
  };
}

/** 文件上传完成消息 · T/JSATL 12, 文件上传完成消息 */
export function readAttachmentEnd(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AttachmentEnd | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "name", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  offset = nameEnd;
  if (offset + 5 > end) return runtime.failTruncatedFields(state, "", offset, end, { fileType: 1, sizeBytes: 4 });
  const fileTypeRaw = bytes[offset];
  const sizeBytes = (bytes[offset + 1] << 24 | bytes[offset + 2] << 16 | bytes[offset + 3] << 8 | bytes[offset + 4]) >>>
    0;
  offset += 5;
  state.offset = offset;
  return { name, fileType: nameTables.FILE_TYPE.byCode[fileTypeRaw] ?? fileTypeRaw, sizeBytes };
}

/** 文件上传完成消息应答 · T/JSATL 12, 文件上传完成消息应答 */
export function readAttachmentEndReply(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AttachmentEndReply | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "name", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  offset = nameEnd;
  if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { fileType: 1, result: 1 });
  const fileTypeRaw = bytes[offset];
  const resultRaw = bytes[offset + 1];
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "gaps", offset, end, 1);
  const count = bytes[offset];
  offset += 1;
  const gaps: Array<{ offset: number; length: number }> = new Array(
    Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
  );
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `gaps[${index}]`, offset);
    if (offset + 8 > end) {
      return runtime.failTruncatedFields(state, `gaps[${index}]`, offset, end, { offset: 4, length: 4 });
    }
    const offset2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    const length2 = (bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7]) >>>
      0;
    offset += 8;
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `gaps[${index}]`, offset, "is empty");
    gaps[index] = { offset: offset2, length: length2 };
  }
  state.offset = offset;
  return {
    name,
    fileType: nameTables.FILE_TYPE.byCode[fileTypeRaw] ?? fileTypeRaw,
    result: nameTables.RESULT.byCode[resultRaw] ?? resultRaw,
    gaps,
  };
}

/** 附件信息 */
export function readAttachmentFile(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AttachmentFile | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "name", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  offset = nameEnd;
  if (offset + 4 > end) return runtime.failTruncated(state, "sizeBytes", offset, end, 4);
  const sizeBytes = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  offset += 4;
  state.offset = offset;
  return { name, sizeBytes };
}

/** 报警附件信息消息 · T/JSATL 12, 报警附件信息消息 */
export function readAttachmentList(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AttachmentList | undefined {
  const start = offset;
  let attachmentList: types.AttachmentList | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 5 === 0) {
        if (offset + 7 > end) {
          runtime.failTruncated(state, "terminalId", offset, end, 7);
          break layout;
        }
        const terminalId = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
        offset += 7;
        const mark = readJiangsuMark(state, bytes, offset, end);
        if (mark === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 33 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, kind: 1 });
          break layout;
        }
        const alarmNumber = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const kindRaw = bytes[offset + 32];
        offset += 33;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count = bytes[offset];
        offset += 1;
        const files: Array<types.AttachmentFile> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index = 0; index < count; index++) {
          const start2 = offset;
          if (index === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `files[${index}]`, offset);
            break layout;
          }
          const element = readAttachmentFile(state, bytes, offset, end);
          if (element === undefined) {
            runtime.prefixErrorPath(state, `files[${index}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start2) {
            runtime.setDecodeError(state, "bad_length", `files[${index}]`, offset, "is empty");
            break layout;
          }
          files[index] = element;
        }
        attachmentList = {
          layout: "jiangsu",
          terminalId,
          mark,
          alarmNumber,
          kind: nameTables.KIND_FIRST.byCode[kindRaw] ?? kindRaw,
          files,
        };
      } else if (attempt % 5 === 1) {
        if (offset + 30 > end) {
          runtime.failTruncated(state, "terminalId", offset, end, 30);
          break layout;
        }
        const terminalId2 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
        offset += 30;
        const mark2 = readGuangdongMark(state, bytes, offset, end);
        if (mark2 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 33 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, kind: 1 });
          break layout;
        }
        const alarmNumber2 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const kindRaw2 = bytes[offset + 32];
        offset += 33;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count2 = bytes[offset];
        offset += 1;
        const files2: Array<types.AttachmentFile> = new Array(
          Math.min(count2, end - offset, runtime.LIST_ELEMENTS_MAX),
        );
        for (let index2 = 0; index2 < count2; index2++) {
          const start3 = offset;
          if (index2 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `files[${index2}]`, offset);
            break layout;
          }
          const element2 = readAttachmentFile(state, bytes, offset, end);
          if (element2 === undefined) {
            runtime.prefixErrorPath(state, `files[${index2}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start3) {
            runtime.setDecodeError(state, "bad_length", `files[${index2}]`, offset, "is empty");
            break layout;
          }
          files2[index2] = element2;
        }
        attachmentList = {
          layout: "guangdong",
          terminalId: terminalId2,
          mark: mark2,
          alarmNumber: alarmNumber2,
          kind: nameTables.KIND_FIRST.byCode[kindRaw2] ?? kindRaw2,
          files: files2,
        };
      } else if (attempt % 5 === 2) {
        if (offset + 30 > end) {
          runtime.failTruncated(state, "terminalId", offset, end, 30);
          break layout;
        }
        const terminalId3 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
        offset += 30;
        const mark3 = readSichuanMark(state, bytes, offset, end);
        if (mark3 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 33 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, kind: 1 });
          break layout;
        }
        const alarmNumber3 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const kindRaw3 = bytes[offset + 32];
        offset += 33;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count3 = bytes[offset];
        offset += 1;
        const files3: Array<types.AttachmentFile> = new Array(
          Math.min(count3, end - offset, runtime.LIST_ELEMENTS_MAX),
        );
        for (let index3 = 0; index3 < count3; index3++) {
          const start4 = offset;
          if (index3 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `files[${index3}]`, offset);
            break layout;
          }
          const element3 = readAttachmentFile(state, bytes, offset, end);
          if (element3 === undefined) {
            runtime.prefixErrorPath(state, `files[${index3}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start4) {
            runtime.setDecodeError(state, "bad_length", `files[${index3}]`, offset, "is empty");
            break layout;
          }
          files3[index3] = element3;
        }
        attachmentList = {
          layout: "sichuan",
          terminalId: terminalId3,
          mark: mark3,
          alarmNumber: alarmNumber3,
          kind: nameTables.KIND_FIRST.byCode[kindRaw3] ?? kindRaw3,
          files: files3,
        };
      } else if (attempt % 5 === 3) {
        const mark4 = readHeilongjiangMark(state, bytes, offset, end);
        if (mark4 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 33 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, kind: 1 });
          break layout;
        }
        const alarmNumber4 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const kindRaw4 = bytes[offset + 32];
        offset += 33;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count4 = bytes[offset];
        offset += 1;
        const files4: Array<types.AttachmentFile> = new Array(
          Math.min(count4, end - offset, runtime.LIST_ELEMENTS_MAX),
        );
        for (let index4 = 0; index4 < count4; index4++) {
          const start5 = offset;
          if (index4 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `files[${index4}]`, offset);
            break layout;
          }
          const element4 = readAttachmentFile(state, bytes, offset, end);
          if (element4 === undefined) {
            runtime.prefixErrorPath(state, `files[${index4}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start5) {
            runtime.setDecodeError(state, "bad_length", `files[${index4}]`, offset, "is empty");
            break layout;
          }
          files4[index4] = element4;
        }
        attachmentList = {
          layout: "heilongjiang",
          mark: mark4,
          alarmNumber: alarmNumber4,
          kind: nameTables.KIND_FIRST.byCode[kindRaw4] ?? kindRaw4,
          files: files4,
        };
      } else if (attempt % 5 === 4) {
        if (offset + 7 > end) {
          runtime.failTruncated(state, "terminalId", offset, end, 7);
          break layout;
        }
        const terminalId4 = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
        offset += 7;
        const mark5 = readHunanMark(state, bytes, offset, end);
        if (mark5 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 33 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, kind: 1 });
          break layout;
        }
        const alarmNumber5 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const kindRaw5 = bytes[offset + 32];
        offset += 33;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count5 = bytes[offset];
        offset += 1;
        const files5: Array<types.AttachmentFile> = new Array(
          Math.min(count5, end - offset, runtime.LIST_ELEMENTS_MAX),
        );
        for (let index5 = 0; index5 < count5; index5++) {
          const start6 = offset;
          if (index5 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `files[${index5}]`, offset);
            break layout;
          }
          const element5 = readAttachmentFile(state, bytes, offset, end);
          if (element5 === undefined) {
            runtime.prefixErrorPath(state, `files[${index5}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start6) {
            runtime.setDecodeError(state, "bad_length", `files[${index5}]`, offset, "is empty");
            break layout;
          }
          files5[index5] = element5;
        }
        attachmentList = {
          layout: "hunan",
          terminalId: terminalId4,
          mark: mark5,
          alarmNumber: alarmNumber5,
          kind: nameTables.KIND_FIRST.byCode[kindRaw5] ?? kindRaw5,
          files: files5,
        };
      }
    }
    if (attachmentList !== undefined && (offset === end || attempt >= 5)) break;
    if (attempt === 10) return undefined;
    attachmentList = undefined;
    offset = start;
  }
  state.offset = offset;
  return attachmentList;
}

/** 报警附件上传指令 · T/JSATL 12, 报警附件上传指令 */
export function readAttachmentRequest(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AttachmentRequest | undefined {
  const start = offset;
  let attachmentRequest: types.AttachmentRequest | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 5 === 0) {
        if (offset + 1 > end) {
          runtime.failTruncated(state, "host", offset, end, 1);
          break layout;
        }
        const length = bytes[offset];
        offset += 1;
        if (offset + length > end) {
          runtime.failTruncated(state, "host", offset, end, length);
          break layout;
        }
        const hostEnd = offset + length;
        const host = runtime.readText(bytes, offset, hostEnd, "gbk", "none");
        offset = hostEnd;
        if (offset + 4 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { tcpPort: 2, udpPort: 2 });
          break layout;
        }
        const tcpPort = bytes[offset] << 8 | bytes[offset + 1];
        const udpPort = bytes[offset + 2] << 8 | bytes[offset + 3];
        offset += 4;
        const mark = readJiangsuMark(state, bytes, offset, end);
        if (mark === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 48 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, reserved: 16 });
          break layout;
        }
        const alarmNumber = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const reserved = runtime.readReserved(bytes, offset + 32, offset + 48);
        offset += 48;
        attachmentRequest = { layout: "jiangsu", host, tcpPort, udpPort, mark, alarmNumber, reserved };
      } else if (attempt % 5 === 1) {
        if (offset + 1 > end) {
          runtime.failTruncated(state, "host", offset, end, 1);
          break layout;
        }
        const length2 = bytes[offset];
        offset += 1;
        if (offset + length2 > end) {
          runtime.failTruncated(state, "host", offset, end, length2);
          break layout;
        }
        const hostEnd2 = offset + length2;
        const host2 = runtime.readText(bytes, offset, hostEnd2, "gbk", "none");
        offset = hostEnd2;
        if (offset + 4 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { tcpPort: 2, udpPort: 2 });
          break layout;
        }
        const tcpPort2 = bytes[offset] << 8 | bytes[offset + 1];
        const udpPort2 = bytes[offset + 2] << 8 | bytes[offset + 3];
        offset += 4;
        const mark2 = readGuangdongMark(state, bytes, offset, end);
        if (mark2 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 48 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, reserved: 16 });
          break layout;
        }
        const alarmNumber2 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const reserved2 = runtime.readReserved(bytes, offset + 32, offset + 48);
        offset += 48;
        attachmentRequest = {
          layout: "guangdong",
          host: host2,
          tcpPort: tcpPort2,
          udpPort: udpPort2,
          mark: mark2,
          alarmNumber: alarmNumber2,
          reserved: reserved2,
        };
      } else if (attempt % 5 === 2) {
        if (offset + 1 > end) {
          runtime.failTruncated(state, "host", offset, end, 1);
          break layout;
        }
        const length3 = bytes[offset];
        offset += 1;
        if (offset + length3 > end) {
          runtime.failTruncated(state, "host", offset, end, length3);
          break layout;
        }
        const hostEnd3 = offset + length3;
        const host3 = runtime.readText(bytes, offset, hostEnd3, "gbk", "none");
        offset = hostEnd3;
        if (offset + 4 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { tcpPort: 2, udpPort: 2 });
          break layout;
        }
        const tcpPort3 = bytes[offset] << 8 | bytes[offset + 1];
        const udpPort3 = bytes[offset + 2] << 8 | bytes[offset + 3];
        offset += 4;
        const mark3 = readSichuanMark(state, bytes, offset, end);
        if (mark3 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 48 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, reserved: 16 });
          break layout;
        }
        const alarmNumber3 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const reserved3 = runtime.readReserved(bytes, offset + 32, offset + 48);
        offset += 48;
        attachmentRequest = {
          layout: "sichuan",
          host: host3,
          tcpPort: tcpPort3,
          udpPort: udpPort3,
          mark: mark3,
          alarmNumber: alarmNumber3,
          reserved: reserved3,
        };
      } else if (attempt % 5 === 3) {
        if (offset + 1 > end) {
          runtime.failTruncated(state, "host", offset, end, 1);
          break layout;
        }
        const length4 = bytes[offset];
        offset += 1;
        if (offset + length4 > end) {
          runtime.failTruncated(state, "host", offset, end, length4);
          break layout;
        }
        const hostEnd4 = offset + length4;
        const host4 = runtime.readText(bytes, offset, hostEnd4, "gbk", "none");
        offset = hostEnd4;
        if (offset + 4 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { tcpPort: 2, udpPort: 2 });
          break layout;
        }
        const tcpPort4 = bytes[offset] << 8 | bytes[offset + 1];
        const udpPort4 = bytes[offset + 2] << 8 | bytes[offset + 3];
        offset += 4;
        const mark4 = readHeilongjiangMark(state, bytes, offset, end);
        if (mark4 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 48 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, reserved: 16 });
          break layout;
        }
        const alarmNumber4 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const reserved4 = runtime.readReserved(bytes, offset + 32, offset + 48);
        offset += 48;
        attachmentRequest = {
          layout: "heilongjiang",
          host: host4,
          tcpPort: tcpPort4,
          udpPort: udpPort4,
          mark: mark4,
          alarmNumber: alarmNumber4,
          reserved: reserved4,
        };
      } else if (attempt % 5 === 4) {
        if (offset + 1 > end) {
          runtime.failTruncated(state, "host", offset, end, 1);
          break layout;
        }
        const length5 = bytes[offset];
        offset += 1;
        if (offset + length5 > end) {
          runtime.failTruncated(state, "host", offset, end, length5);
          break layout;
        }
        const hostEnd5 = offset + length5;
        const host5 = runtime.readText(bytes, offset, hostEnd5, "gbk", "none");
        offset = hostEnd5;
        if (offset + 4 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { tcpPort: 2, udpPort: 2 });
          break layout;
        }
        const tcpPort5 = bytes[offset] << 8 | bytes[offset + 1];
        const udpPort5 = bytes[offset + 2] << 8 | bytes[offset + 3];
        offset += 4;
        const mark5 = readHunanMark(state, bytes, offset, end);
        if (mark5 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 48 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmNumber: 32, reserved: 16 });
          break layout;
        }
        const alarmNumber5 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        const reserved5 = runtime.readReserved(bytes, offset + 32, offset + 48);
        offset += 48;
        attachmentRequest = {
          layout: "hunan",
          host: host5,
          tcpPort: tcpPort5,
          udpPort: udpPort5,
          mark: mark5,
          alarmNumber: alarmNumber5,
          reserved: reserved5,
        };
      }
    }
    if (attachmentRequest !== undefined && (offset === end || attempt >= 5)) break;
    if (attempt === 10) return undefined;
    attachmentRequest = undefined;
    offset = start;
  }
  state.offset = offset;
  return attachmentRequest;
}

/** 文件信息上传 · T/JSATL 12, 文件信息上传 */
export function readAttachmentStart(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AttachmentStart | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "name", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  offset = nameEnd;
  if (offset + 5 > end) return runtime.failTruncatedFields(state, "", offset, end, { fileType: 1, sizeBytes: 4 });
  const fileTypeRaw = bytes[offset];
  const sizeBytes = (bytes[offset + 1] << 24 | bytes[offset + 2] << 16 | bytes[offset + 3] << 8 | bytes[offset + 4]) >>>
    0;
  offset += 5;
  state.offset = offset;
  return { name, fileType: nameTables.FILE_TYPE.byCode[fileTypeRaw] ?? fileTypeRaw, sizeBytes };
}

/** 文件数据上传 · T/JSATL 12, 文件数据上传 · Unframed; `length` bytes of data follow */
export function readChunkHead(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ChunkHead | undefined {
  if (offset + 4 > end) return runtime.failTruncated(state, "magic", offset, end, 4);
  if (runtime.toHex(bytes, offset, offset + 4) !== "30316364") {
    return runtime.setDecodeError(state, "bad_value", "magic", offset, "expected 30316364");
  }
  offset += 4;
  if (offset + 58 > end) return runtime.failTruncatedFields(state, "", offset, end, { name: 50, offset: 4, length: 4 });
  const name = runtime.readText(bytes, offset, offset + 50, "gbk", "nul");
  const offset2 =
    (bytes[offset + 50] << 24 | bytes[offset + 51] << 16 | bytes[offset + 52] << 8 | bytes[offset + 53]) >>> 0;
  const length =
    (bytes[offset + 54] << 24 | bytes[offset + 55] << 16 | bytes[offset + 56] << 8 | bytes[offset + 57]) >>> 0;
  offset += 58;
  state.offset = offset;
  return { name, offset: offset2, length };
}

/** 文件数据上传 · T/JSATL 12, 文件数据上传 · Unframed; `length` bytes of data follow */
export function readHeilongjiangChunkHead(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.HeilongjiangChunkHead | undefined {
  if (offset + 4 > end) return runtime.failTruncated(state, "magic", offset, end, 4);
  if (runtime.toHex(bytes, offset, offset + 4) !== "30316364") {
    return runtime.setDecodeError(state, "bad_value", "magic", offset, "expected 30316364");
  }
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "name", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  offset = nameEnd;
  if (offset + 8 > end) return runtime.failTruncatedFields(state, "", offset, end, { offset: 4, length: 4 });
  const offset2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const length2 = (bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7]) >>>
    0;
  offset += 8;
  state.offset = offset;
  return { name, offset: offset2, length: length2 };
}

/** 电话回拨 · JT/T 808, 电话回拨 */
export function readCallBack(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.CallBack | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "kind", offset, end, 1);
  const kindRaw = bytes[offset];
  offset += 1;
  const number = runtime.readText(bytes, offset, end, "gbk", "none");
  offset = end;
  state.offset = offset;
  return { kind: nameTables.KIND_CALL.byCode[kindRaw] ?? kindRaw, number };
}

/** 驾驶员身份信息采集上报 · JT/T 808, 驾驶员身份信息采集上报 */
export function readDriverIdentity(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.DriverIdentity | undefined {
  let driverIdentity: types.DriverIdentity;
  if (state.edition === "2011") {
    if (offset + 1 > end) return runtime.failTruncated(state, "name", offset, end, 1);
    const length = bytes[offset];
    offset += 1;
    if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
    const nameEnd = offset + length;
    const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
    offset = nameEnd;
    if (offset + 60 > end) return runtime.failTruncatedFields(state, "", offset, end, { nationalId: 20, licence: 40 });
    const nationalId = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
    runtime.addSecretRange(state, offset, offset + 20);
    const licence = runtime.readText(bytes, offset + 20, offset + 60, "gbk", "nul");
    runtime.addSecretRange(state, offset + 20, offset + 60);
    offset += 60;
    if (offset + 1 > end) return runtime.failTruncated(state, "issuer", offset, end, 1);
    const length2 = bytes[offset];
    offset += 1;
    if (offset + length2 > end) return runtime.failTruncated(state, "issuer", offset, end, length2);
    const issuerEnd = offset + length2;
    const issuer = runtime.readText(bytes, offset, issuerEnd, "gbk", "none");
    offset = issuerEnd;
    driverIdentity = { name, nationalId, licence, issuer };
  } else {
    let readResult: "good" | "keyCheckFailed" | "cardLocked" | "cardPulledOut" | "dataCheckFailed" | number | undefined;
    let name2: runtime.DecodedText | undefined;
    let licence2: runtime.DecodedText | undefined;
    let issuer2: runtime.DecodedText | undefined;
    let expiry: string | undefined;
    let nationalId2: runtime.DecodedText | undefined;
    if (offset + 7 > end) return runtime.failTruncatedFields(state, "", offset, end, { state: 1, time: 6 });
    const stateRaw = bytes[offset];
    const time = runtime.readBcdTime(bytes, offset + 1, state.zone);
    offset += 7;
    if (stateRaw === 1) {
      if (offset < end) {
        if (offset + 1 > end) return runtime.failTruncated(state, "readResult", offset, end, 1);
        const readResultRaw = bytes[offset];
        readResult = nameTables.READ_RESULT.byCode[readResultRaw] ?? readResultRaw;
        offset += 1;
        if (readResultRaw === 0) {
          if (offset < end) {
            if (offset + 1 > end) return runtime.failTruncated(state, "name", offset, end, 1);
            const length3 = bytes[offset];
            offset += 1;
            if (offset + length3 > end) return runtime.failTruncated(state, "name", offset, end, length3);
            const nameEnd2 = offset + length3;
            const name3 = runtime.readText(bytes, offset, nameEnd2, "gbk", "none");
            offset = nameEnd2;
            name2 = name3;
            if (offset + 20 > end) return runtime.failTruncated(state, "licence", offset, end, 20);
            const licence3 = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
            runtime.addSecretRange(state, offset, offset + 20);
            licence2 = licence3;
            offset += 20;
            if (offset + 1 > end) return runtime.failTruncated(state, "issuer", offset, end, 1);
            const length4 = bytes[offset];
            offset += 1;
            if (offset + length4 > end) return runtime.failTruncated(state, "issuer", offset, end, length4);
            const issuerEnd2 = offset + length4;
            const issuer3 = runtime.readText(bytes, offset, issuerEnd2, "gbk", "none");
            offset = issuerEnd2;
            issuer2 = issuer3;
            if (offset + 4 > end) return runtime.failTruncated(state, "expiry", offset, end, 4);
            const expiry2 = runtime.toHex(bytes, offset, offset + 4);
            expiry = expiry2;
            offset += 4;
            if (state.edition === "2019") {
              if (offset < end) {
                if (offset + 20 > end) return runtime.failTruncated(state, "nationalId", offset, end, 20);
                const nationalId3 = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
                runtime.addSecretRange(state, offset, offset + 20);
                nationalId2 = nationalId3;
                offset += 20;
              }
            }
          }
        }
      }
    }
    driverIdentity = {
      state: nameTables.STATE.byCode[stateRaw] ?? stateRaw,
      time,
      readResult,
      name: name2,
      licence: licence2,
      issuer: issuer2,
      expiry,
      nationalId: nationalId2,
    };
  }
  state.offset = offset;
  return driverIdentity;
}

/** 事件报告 · JT/T 808, 事件报告 */
export function readEventReport(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.EventReport | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "eventId", offset, end, 1);
  const eventId = bytes[offset];
  offset += 1;
  state.offset = offset;
  return { eventId };
}

/** 信息服务 · JT/T 808, 信息服务 */
export function readInfoService(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.InfoService | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "infoType", offset, end, 1);
  const infoType = bytes[offset];
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "text", offset, end, 2);
  const length = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (offset + length > end) return runtime.failTruncated(state, "text", offset, end, length);
  const textEnd = offset + length;
  const text = runtime.readText(bytes, offset, textEnd, "gbk", "none");
  offset = textEnd;
  state.offset = offset;
  return { infoType, text };
}

/** 信息点播/取消 · JT/T 808, 信息点播/取消 */
export function readInfoSubscription(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.InfoSubscription | undefined {
  if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { infoType: 1, action: 1 });
  const infoType = bytes[offset];
  const actionRaw = bytes[offset + 1];
  offset += 2;
  state.offset = offset;
  return { infoType, action: nameTables.ACTION_CANCEL.byCode[actionRaw] ?? actionRaw };
}

/** 上报驾驶员身份信息请求 · JT/T 808, 上报驾驶员身份信息请求 */
export function readQueryDriver(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.QueryDriver | undefined {
  state.offset = offset;
  return {};
}

/** 提问下发 · JT/T 808, 提问下发 */
export function readQuestion(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Question | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "flags", offset, end, 1);
  const flagsRaw = bytes[offset];
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "question", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "question", offset, end, length);
  const questionEnd = offset + length;
  const question = runtime.readText(bytes, offset, questionEnd, "gbk", "none");
  offset = questionEnd;
  const answers: Array<{ id: number; text: runtime.DecodedText }> = [];
  for (let index = 0; offset < end; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `answers[${index}]`, offset);
    if (offset + 1 > end) return runtime.failTruncated(state, `answers[${index}].id`, offset, end, 1);
    const id = bytes[offset];
    offset += 1;
    if (offset + 2 > end) return runtime.failTruncated(state, `answers[${index}].text`, offset, end, 2);
    const length2 = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    if (offset + length2 > end) return runtime.failTruncated(state, `answers[${index}].text`, offset, end, length2);
    const textEnd = offset + length2;
    const text = runtime.readText(bytes, offset, textEnd, "gbk", "none");
    offset = textEnd;
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `answers[${index}]`, offset, "is empty");
    answers[index] = { id, text };
  }
  state.offset = offset;
  return { flags: runtime.listSetBits(flagsRaw, nameTables.FLAGS), question, answers };
}

/** 提问应答 · JT/T 808, 提问应答 */
export function readQuestionAnswer(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.QuestionAnswer | undefined {
  if (offset + 3 > end) return runtime.failTruncatedFields(state, "", offset, end, { replySerial: 2, answerId: 1 });
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  const answerId = bytes[offset + 2];
  offset += 3;
  state.offset = offset;
  return { replySerial, answerId };
}

/** 事件设置 · JT/T 808, 事件设置 */
export function readSetEvents(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetEvents | undefined {
  let events: ({ id: number; text: runtime.DecodedText })[] | undefined;
  if (offset + 1 > end) return runtime.failTruncated(state, "action", offset, end, 1);
  const actionRaw = bytes[offset];
  offset += 1;
  if (offset < end) {
    if (offset + 1 > end) return runtime.failTruncated(state, "events", offset, end, 1);
    const count = bytes[offset];
    offset += 1;
    const events2: Array<{ id: number; text: runtime.DecodedText }> = new Array(
      Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < count; index++) {
      const start = offset;
      if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `events[${index}]`, offset);
      if (offset + 1 > end) return runtime.failTruncated(state, `events[${index}].id`, offset, end, 1);
      const id = bytes[offset];
      offset += 1;
      if (offset + 1 > end) return runtime.failTruncated(state, `events[${index}].text`, offset, end, 1);
      const length = bytes[offset];
      offset += 1;
      if (offset + length > end) return runtime.failTruncated(state, `events[${index}].text`, offset, end, length);
      const textEnd = offset + length;
      const text = runtime.readText(bytes, offset, textEnd, "gbk", "none");
      offset = textEnd;
      if (offset === start) return runtime.setDecodeError(state, "bad_length", `events[${index}]`, offset, "is empty");
      events2[index] = { id, text };
    }
    events = events2;
  }
  state.offset = offset;
  return { action: nameTables.ACTION_CLEAR.byCode[actionRaw] ?? actionRaw, events };
}

/** 信息点播菜单设置 · JT/T 808, 信息点播菜单设置 */
export function readSetInfoMenu(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetInfoMenu | undefined {
  let entries: ({ infoType: number; name: runtime.DecodedText })[] | undefined;
  if (offset + 1 > end) return runtime.failTruncated(state, "action", offset, end, 1);
  const actionRaw = bytes[offset];
  offset += 1;
  if (offset < end) {
    if (offset + 1 > end) return runtime.failTruncated(state, "entries", offset, end, 1);
    const count = bytes[offset];
    offset += 1;
    const entries2: Array<{ infoType: number; name: runtime.DecodedText }> = new Array(
      Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < count; index++) {
      const start = offset;
      if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `entries[${index}]`, offset);
      if (offset + 1 > end) return runtime.failTruncated(state, `entries[${index}].infoType`, offset, end, 1);
      const infoType = bytes[offset];
      offset += 1;
      if (offset + 2 > end) return runtime.failTruncated(state, `entries[${index}].name`, offset, end, 2);
      const length = bytes[offset] << 8 | bytes[offset + 1];
      offset += 2;
      if (offset + length > end) return runtime.failTruncated(state, `entries[${index}].name`, offset, end, length);
      const nameEnd = offset + length;
      const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
      offset = nameEnd;
      if (offset === start) return runtime.setDecodeError(state, "bad_length", `entries[${index}]`, offset, "is empty");
      entries2[index] = { infoType, name };
    }
    entries = entries2;
  }
  state.offset = offset;
  return { action: nameTables.ACTION_CLEAR_2.byCode[actionRaw] ?? actionRaw, entries };
}

/** 设置电话本 · JT/T 808, 设置电话本 */
export function readSetPhoneBook(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetPhoneBook | undefined {
  let contacts:
    | ({ calls: "in" | "out" | "both" | number; number: runtime.DecodedText; name: runtime.DecodedText })[]
    | undefined;
  if (offset + 1 > end) return runtime.failTruncated(state, "action", offset, end, 1);
  const actionRaw = bytes[offset];
  offset += 1;
  if (offset < end) {
    if (offset + 1 > end) return runtime.failTruncated(state, "contacts", offset, end, 1);
    const count = bytes[offset];
    offset += 1;
    const contacts2: Array<
      { calls: "in" | "out" | "both" | number; number: runtime.DecodedText; name: runtime.DecodedText }
    > = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index = 0; index < count; index++) {
      const start = offset;
      if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `contacts[${index}]`, offset);
      if (offset + 1 > end) return runtime.failTruncated(state, `contacts[${index}].calls`, offset, end, 1);
      const callsRaw = bytes[offset];
      offset += 1;
      if (offset + 1 > end) return runtime.failTruncated(state, `contacts[${index}].number`, offset, end, 1);
      const length = bytes[offset];
      offset += 1;
      if (offset + length > end) return runtime.failTruncated(state, `contacts[${index}].number`, offset, end, length);
      const numberEnd = offset + length;
      const number = runtime.readText(bytes, offset, numberEnd, "gbk", "none");
      offset = numberEnd;
      if (offset + 1 > end) return runtime.failTruncated(state, `contacts[${index}].name`, offset, end, 1);
      const length2 = bytes[offset];
      offset += 1;
      if (offset + length2 > end) return runtime.failTruncated(state, `contacts[${index}].name`, offset, end, length2);
      const nameEnd = offset + length2;
      const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
      offset = nameEnd;
      if (offset === start) {
        return runtime.setDecodeError(state, "bad_length", `contacts[${index}]`, offset, "is empty");
      }
      contacts2[index] = { calls: nameTables.CALLS.byCode[callsRaw] ?? callsRaw, number, name };
    }
    contacts = contacts2;
  }
  state.offset = offset;
  return { action: nameTables.ACTION_CLEAR_2.byCode[actionRaw] ?? actionRaw, contacts };
}

/** 文本信息下发 · JT/T 808, 文本信息下发 */
export function readTextMessage(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.TextMessage | undefined {
  let kind: "notice" | "service" | number | undefined;
  let flags: {
    priority: "service" | "urgent" | "notice" | number;
    flags: ("show" | "speak" | "canFaultCode" | number)[];
  } | ("urgent" | "show" | "speak" | "advertScreen" | "canFaultCode" | number)[];
  if (state.edition === "2019") {
    if (offset + 1 > end) return runtime.failTruncated(state, "flags", offset, end, 1);
    const flagsRaw = bytes[offset];
    offset += 1;
    flags = {
      priority: nameTables.PRIORITY.byCode[flagsRaw & 0x03] ?? (flagsRaw & 0x03),
      flags: runtime.listSetBits(flagsRaw & 0xfc, nameTables.FLAGS_SHOW),
    };
  } else {
    if (offset + 1 > end) return runtime.failTruncated(state, "flags", offset, end, 1);
    const flagsRaw2 = bytes[offset];
    offset += 1;
    flags = runtime.listSetBits(flagsRaw2, nameTables.FLAGS_URGENT);
  }
  if (state.edition === "2019") {
    if (offset + 1 > end) return runtime.failTruncated(state, "kind", offset, end, 1);
    const kindRaw = bytes[offset];
    kind = nameTables.KIND_NOTICE.byCode[kindRaw] ?? kindRaw;
    offset += 1;
  }
  const text = runtime.readText(bytes, offset, end, "gbk", "none");
  offset = end;
  state.offset = offset;
  return { flags, kind, text };
}

/** 人工确认报警消息 · JT/T 808, 人工确认报警消息 */
export function readConfirmAlarm(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ConfirmAlarm | undefined {
  if (offset + 6 > end) return runtime.failTruncatedFields(state, "", offset, end, { alarmSerial: 2, alarms: 4 });
  const alarmSerial = bytes[offset] << 8 | bytes[offset + 1];
  const alarmsRaw = (bytes[offset + 2] << 24 | bytes[offset + 3] << 16 | bytes[offset + 4] << 8 | bytes[offset + 5]) >>>
    0;
  offset += 6;
  state.offset = offset;
  return { alarmSerial, alarms: runtime.listSetBits(alarmsRaw, nameTables.ALARMS) };
}

/** 位置信息汇报 */
export function readEmbeddedReport(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.EmbeddedReport | undefined {
  const start = offset;
  if (offset + 28 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      alarms: 4,
      status: 4,
      latitude: 4,
      longitude: 4,
      altitudeM: 2,
      speedKmh: 2,
      directionDeg: 2,
      time: 6,
    });
  }
  const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const statusRaw = (bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7]) >>>
    0;
  const latitudeRaw = bytes[offset + 8] << 24 | bytes[offset + 9] << 16 | bytes[offset + 10] << 8 | bytes[offset + 11];
  const longitudeRaw = bytes[offset + 12] << 24 | bytes[offset + 13] << 16 | bytes[offset + 14] << 8 |
    bytes[offset + 15];
  const altitudeM = (bytes[offset + 16] << 8 | bytes[offset + 17]) << 16 >> 16;
  const speedKmhRaw = bytes[offset + 18] << 8 | bytes[offset + 19];
  const directionDeg = bytes[offset + 20] << 8 | bytes[offset + 21];
  const time = runtime.readBcdTime(bytes, offset + 22, state.zone);
  offset += 28;
  const savepoint = state.annotations.length;
  const items = readLocationItems(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "items");
  }
  if (items === undefined) return runtime.prefixErrorPath(state, "items");
  offset = state.offset;
  runtime.addSpan(state, "report", start, offset);
  state.offset = offset;
  return {
    alarms: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    status: {
      flags: runtime.listSetBits(statusRaw & 0xfffffcff, nameTables.STATUS),
      load: nameTables.LOAD.byCode[statusRaw >>> 8 & 0x03] ?? (statusRaw >>> 8 & 0x03),
    },
    latitude: latitudeRaw / 1000000,
    longitude: longitudeRaw / 1000000,
    altitudeM,
    speedKmh: speedKmhRaw / 10,
    directionDeg,
    time,
    items,
  };
}

/** 位置信息查询应答 · JT/T 808, 位置信息查询应答 */
export function readLocationAnswer(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.LocationAnswer | undefined {
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  const savepoint = state.annotations.length;
  const report = readEmbeddedReport(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "report");
  }
  if (report === undefined) return runtime.prefixErrorPath(state, "report");
  offset = state.offset;
  state.offset = offset;
  return { replySerial, report };
}

/** 定位数据批量上传 · JT/T 808, 定位数据批量上传 */
export function readLocationBatch(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.LocationBatch | undefined {
  if (offset + 3 > end) return runtime.failTruncatedFields(state, "", offset, end, { count: 2, kind: 1 });
  const count = bytes[offset] << 8 | bytes[offset + 1];
  const kindRaw = bytes[offset + 2];
  offset += 3;
  const reports: Array<types.EmbeddedReport> = [];
  for (let index = 0; offset < end; index++) {
    const start = offset;
    const savepoint = state.annotations.length;
    readElement: {
      if (index === runtime.LIST_ELEMENTS_MAX) {
        runtime.failTooManyElements(state, `reports[${index}]`, offset);
        break readElement;
      }
      if (offset + 2 > end) {
        runtime.failTruncated(state, `reports[${index}]`, offset, end, 2);
        break readElement;
      }
      const length = bytes[offset] << 8 | bytes[offset + 1];
      offset += 2;
      if (offset + length > end) {
        runtime.failTruncated(state, `reports[${index}]`, offset, end, length);
        break readElement;
      }
      const elementEnd = offset + length;
      const start2 = offset;
      const savepoint2 = state.annotations.length;
      const element = readEmbeddedReport(state, bytes, offset, elementEnd);
      if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
        runtime.prefixAnnotationPaths(state, savepoint2, `reports[${index}]`);
      }
      if (element === undefined) {
        runtime.prefixErrorPath(state, `reports[${index}]`);
        break readElement;
      }
      offset = state.offset;
      if (offset !== elementEnd) {
        runtime.failBadLength(state, `reports[${index}]`, start2, elementEnd - start2, offset - start2);
        break readElement;
      }
      if (offset === start) {
        runtime.setDecodeError(state, "bad_length", `reports[${index}]`, offset, "is empty");
        break readElement;
      }
      reports[index] = element;
      continue;
    }
    offset = start;
    state.annotations.length = savepoint;
    runtime.downgradeErrorToWarning(state, "short_list", "the elements before it are kept");
    break;
  }
  state.offset = offset;
  return { count, kind: nameTables.KIND_NORMAL.byCode[kindRaw] ?? kindRaw, reports };
}

/** 位置基本信息 */
export function readLocationBlock(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.LocationBlock | undefined {
  const start = offset;
  if (offset + 28 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      alarms: 4,
      status: 4,
      latitude: 4,
      longitude: 4,
      altitudeM: 2,
      speedKmh: 2,
      directionDeg: 2,
      time: 6,
    });
  }
  const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const statusRaw = (bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7]) >>>
    0;
  const latitudeRaw = bytes[offset + 8] << 24 | bytes[offset + 9] << 16 | bytes[offset + 10] << 8 | bytes[offset + 11];
  const longitudeRaw = bytes[offset + 12] << 24 | bytes[offset + 13] << 16 | bytes[offset + 14] << 8 |
    bytes[offset + 15];
  const altitudeM = (bytes[offset + 16] << 8 | bytes[offset + 17]) << 16 >> 16;
  const speedKmhRaw = bytes[offset + 18] << 8 | bytes[offset + 19];
  const directionDeg = bytes[offset + 20] << 8 | bytes[offset + 21];
  const time = runtime.readBcdTime(bytes, offset + 22, state.zone);
  offset += 28;
  runtime.addSpan(state, "report", start, offset);
  state.offset = offset;
  return {
    alarms: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    status: {
      flags: runtime.listSetBits(statusRaw & 0xfffffcff, nameTables.STATUS),
      load: nameTables.LOAD.byCode[statusRaw >>> 8 & 0x03] ?? (statusRaw >>> 8 & 0x03),
    },
    latitude: latitudeRaw / 1000000,
    longitude: longitudeRaw / 1000000,
    altitudeM,
    speedKmh: speedKmhRaw / 10,
    directionDeg,
    time,
  };
}

/** 位置信息查询 · JT/T 808, 位置信息查询 */
export function readLocationQuery(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.LocationQuery | undefined {
  state.offset = offset;
  return {};
}

/** 位置信息汇报 · JT/T 808, 位置信息汇报 */
export function readLocationReport(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.LocationReport | undefined {
  if (offset + 28 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      alarms: 4,
      status: 4,
      latitude: 4,
      longitude: 4,
      altitudeM: 2,
      speedKmh: 2,
      directionDeg: 2,
      time: 6,
    });
  }
  const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const statusRaw = (bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7]) >>>
    0;
  const latitudeRaw = bytes[offset + 8] << 24 | bytes[offset + 9] << 16 | bytes[offset + 10] << 8 | bytes[offset + 11];
  const longitudeRaw = bytes[offset + 12] << 24 | bytes[offset + 13] << 16 | bytes[offset + 14] << 8 |
    bytes[offset + 15];
  const altitudeM = (bytes[offset + 16] << 8 | bytes[offset + 17]) << 16 >> 16;
  const speedKmhRaw = bytes[offset + 18] << 8 | bytes[offset + 19];
  const directionDeg = bytes[offset + 20] << 8 | bytes[offset + 21];
  const time = runtime.readBcdTime(bytes, offset + 22, state.zone);
  offset += 28;
  const savepoint = state.annotations.length;
  const items = readLocationItems(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "items");
  }
  if (items === undefined) return runtime.prefixErrorPath(state, "items");
  offset = state.offset;
  state.offset = offset;
  return {
    alarms: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    status: {
      flags: runtime.listSetBits(statusRaw & 0xfffffcff, nameTables.STATUS),
      load: nameTables.LOAD.byCode[statusRaw >>> 8 & 0x03] ?? (statusRaw >>> 8 & 0x03),
    },
    latitude: latitudeRaw / 1000000,
    longitude: longitudeRaw / 1000000,
    altitudeM,
    speedKmh: speedKmhRaw / 10,
    directionDeg,
    time,
    items,
  };
}

/** 临时位置跟踪控制 · JT/T 808, 临时位置跟踪控制 */
export function readTracking(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Tracking | undefined {
  let durationS: number | undefined;
  if (offset + 2 > end) return runtime.failTruncated(state, "intervalS", offset, end, 2);
  const intervalS = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (offset < end) {
    if (offset + 4 > end) return runtime.failTruncated(state, "durationS", offset, end, 4);
    const durationS2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
      0;
    durationS = durationS2;
    offset += 4;
  }
  state.offset = offset;
  return { intervalS, durationS };
}

/** 位置附加信息项列表 · JT/T 808, 附加信息定义 */
export function readLocationItems(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.LocationItems | undefined {
  if (state.profile === "gps51") return readLocationItemsForGps51(state, bytes, offset, end);
  if (state.profile === "obd") return readLocationItemsForObd(state, bytes, offset, end);
  const paddingStart = runtime.findPaddingStart(bytes, offset, end);
  const entriesMax = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
  const listStart = offset;
  const locationItems: types.LocationItems = new Array(runtime.countEntries(bytes, offset, paddingStart, entriesMax));
  let entryCount = 0;
  while (offset < paddingStart) {
    const start = offset;
    readEntry: {
      if (entryCount >= entriesMax) {
        runtime.failTooManyEntries(state, `[${entryCount}]`, offset);
        break readEntry;
      }
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const id = bytes[offset];
      offset += 1;
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const length = bytes[offset];
      offset += 1;
      if (offset + length > end) {
        runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
        break readEntry;
      }
      const entryEnd = offset + length;
      readValue: {
        switch (id) {
          case 0x01: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const odometerKmRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x01,
              name: "odometerKm",
              value: odometerKmRaw < 0xfffffffe
                ? odometerKmRaw / 10
                : odometerKmRaw === 0xfffffffe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x02: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const fuelLRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x02,
              name: "fuelL",
              value: fuelLRaw < 0xfffe ? fuelLRaw / 10 : fuelLRaw === 0xfffe ? "abnormal" : "invalid",
            };
            continue;
          }
          case 0x03: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const tachographSpeedKmhRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x03,
              name: "tachographSpeedKmh",
              value: tachographSpeedKmhRaw < 0xfffe
                ? tachographSpeedKmhRaw / 10
                : tachographSpeedKmhRaw === 0xfffe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x04: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const alarmToConfirm = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x04, name: "alarmToConfirm", value: alarmToConfirm };
            continue;
          }
          case 0x05: {
            if (length !== 30) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 30);
              break readValue;
            }
            const tyrePressures = runtime.toHex(bytes, offset, offset + 30);
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x05, name: "tyrePressures", value: tyrePressures };
            continue;
          }
          case 0x06: {
            const start2 = offset;
            const start3 = offset;
            let cargoTemperature: { layout?: "signMagnitude"; celsius: number } | {
              layout?: "twosComplement";
              celsius: number;
            } | undefined;
            // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
            for (let attempt = 0;; attempt++) {
              layout: {
                if (attempt % 2 === 0) {
                  if (offset + 2 > entryEnd) {
                    runtime.failTruncated(state, `[${entryCount}].value.celsius`, offset, entryEnd, 2);
                    break layout;
                  }
                  const celsiusWord = bytes[offset] << 8 | bytes[offset + 1];
                  const celsius = celsiusWord < 0x8000 ? celsiusWord : 0x8000 - celsiusWord;
                  if (celsius < -16383 || celsius > 32767) {
                    runtime.setDecodeError(
                      state,
                      "bad_value",
                      `[${entryCount}].value.celsius`,
                      offset,
                      "expected a code from -16383 to 32767",
                    );
                    break layout;
                  }
                  offset += 2;
                  cargoTemperature = { layout: "signMagnitude", celsius };
                } else if (attempt % 2 === 1) {
                  if (offset + 2 > entryEnd) {
                    runtime.failTruncated(state, `[${entryCount}].value.celsius`, offset, entryEnd, 2);
                    break layout;
                  }
                  const celsius2 = (bytes[offset] << 8 | bytes[offset + 1]) << 16 >> 16;
                  if (celsius2 < -16384 || celsius2 > -1) {
                    runtime.setDecodeError(
                      state,
                      "bad_value",
                      `[${entryCount}].value.celsius`,
                      offset,
                      "expected a code from -16384 to -1",
                    );
                    break layout;
                  }
                  offset += 2;
                  cargoTemperature = { layout: "twosComplement", celsius: celsius2 };
                }
              }
              if (cargoTemperature !== undefined && (offset === entryEnd || attempt >= 2)) break;
              if (attempt === 4) break readValue;
              cargoTemperature = undefined;
              offset = start3;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start2, entryEnd - start2, offset - start2);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x06, name: "cargoTemperature", value: cargoTemperature };
            continue;
          }
          case 0x11: {
            const start4 = offset;
            let placeId: number | undefined;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.place`, offset, entryEnd, 1);
              break readValue;
            }
            const placeRaw = bytes[offset];
            offset += 1;
            if (!(placeRaw === 0)) {
              if (offset + 4 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.placeId`, offset, entryEnd, 4);
                break readValue;
              }
              const placeId2 =
                (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
              placeId = placeId2;
              offset += 4;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start4, entryEnd - start4, offset - start4);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x11,
              name: "overspeed",
              value: { place: nameTables.PLACE.byCode[placeRaw] ?? placeRaw, placeId },
            };
            continue;
          }
          case 0x12: {
            const start5 = offset;
            if (offset + 6 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                place: 1,
                placeId: 4,
                direction: 1,
              });
              break readValue;
            }
            const placeRaw2 = bytes[offset];
            const placeId3 =
              (bytes[offset + 1] << 24 | bytes[offset + 2] << 16 | bytes[offset + 3] << 8 | bytes[offset + 4]) >>> 0;
            const directionRaw = bytes[offset + 5];
            offset += 6;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start5, entryEnd - start5, offset - start5);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x12,
              name: "crossing",
              value: {
                place: nameTables.PLACE_CIRCLE.byCode[placeRaw2] ?? placeRaw2,
                placeId: placeId3,
                direction: nameTables.DIRECTION.byCode[directionRaw] ?? directionRaw,
              },
            };
            continue;
          }
          case 0x13: {
            const start6 = offset;
            if (offset + 7 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                segmentId: 4,
                drivingTimeS: 2,
                result: 1,
              });
              break readValue;
            }
            const segmentId =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            const drivingTimeS = bytes[offset + 4] << 8 | bytes[offset + 5];
            const resultRaw = bytes[offset + 6];
            offset += 7;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start6, entryEnd - start6, offset - start6);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x13,
              name: "segmentTime",
              value: { segmentId, drivingTimeS, result: nameTables.RESULT_TOO_SHORT.byCode[resultRaw] ?? resultRaw },
            };
            continue;
          }
          case 0x14: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const videoAlarmsRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x14,
              name: "videoAlarms",
              value: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
            };
            continue;
          }
          case 0x15: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const videoLostRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x15,
              name: "videoLost",
              value: runtime.listSetBits(videoLostRaw, nameTables.UNNAMED),
            };
            continue;
          }
          case 0x16: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const videoBlockedRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x16,
              name: "videoBlocked",
              value: runtime.listSetBits(videoBlockedRaw, nameTables.UNNAMED),
            };
            continue;
          }
          case 0x17: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const storageFaultsRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x17,
              name: "storageFaults",
              value: runtime.listSetBits(storageFaultsRaw, nameTables.UNNAMED),
            };
            continue;
          }
          case 0x18: {
            const start7 = offset;
            let fatigue: number | undefined;
            if (offset + 2 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.kinds`, offset, entryEnd, 2);
              break readValue;
            }
            const kindsRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset += 2;
            if (offset < entryEnd) {
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.fatigue`, offset, entryEnd, 1);
                break readValue;
              }
              const fatigue2 = bytes[offset];
              fatigue = fatigue2;
              offset += 1;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start7, entryEnd - start7, offset - start7);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x18,
              name: "abnormalDriving",
              value: { kinds: runtime.listSetBits(kindsRaw, nameTables.KINDS), fatigue },
            };
            continue;
          }
          case 0x25: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const signalsRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x25,
              name: "signals",
              value: runtime.listSetBits(signalsRaw, nameTables.SIGNALS),
            };
            continue;
          }
          case 0x2a: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const ioRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x2a, name: "io", value: runtime.listSetBits(ioRaw, nameTables.IO) };
            continue;
          }
          case 0x2b: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const analogRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x2b,
              name: "analog",
              value: { ad0: analogRaw & 0xffff, ad1: analogRaw >>> 16 & 0xffff },
            };
            continue;
          }
          case 0x30: {
            if (length !== 1) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const signalStrength = bytes[offset];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x30, name: "signalStrength", value: signalStrength };
            continue;
          }
          case 0x31: {
            if (length !== 1) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const satellites = bytes[offset];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x31, name: "satellites", value: satellites };
            continue;
          }
          case 0x64: {
            const start8 = offset;
            const adas = readAdasAlarm(state, bytes, offset, entryEnd);
            if (adas === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start8, entryEnd - start8, offset - start8);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x64, name: "adas", value: adas };
            continue;
          }
          case 0x65: {
            const start9 = offset;
            const driver = readDriverAlarm(state, bytes, offset, entryEnd);
            if (driver === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start9, entryEnd - start9, offset - start9);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x65, name: "driver", value: driver };
            continue;
          }
          case 0x66: {
            const start10 = offset;
            const tyres = readTyreAlarm(state, bytes, offset, entryEnd);
            if (tyres === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start10, entryEnd - start10, offset - start10);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x66, name: "tyres", value: tyres };
            continue;
          }
          case 0x67: {
            const start11 = offset;
            const blindSpot = readBlindSpotAlarm(state, bytes, offset, entryEnd);
            if (blindSpot === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start11, entryEnd - start11, offset - start11);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x67, name: "blindSpot", value: blindSpot };
            continue;
          }
          case 0x70: {
            const start12 = offset;
            const harshDriving = readHarshDrivingAlarm(state, bytes, offset, entryEnd);
            if (harshDriving === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start12, entryEnd - start12, offset - start12);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x70, name: "harshDriving", value: harshDriving };
            continue;
          }
        }
        if (id >= 0xe0 && id <= 0xff) {
          const start13 = offset;
          const vendor = runtime.toHex(bytes, offset, entryEnd);
          offset = entryEnd;
          if (offset !== entryEnd) {
            runtime.failBadLength(state, `[${entryCount}].value`, start13, entryEnd - start13, offset - start13);
            break readValue;
          }
          locationItems[entryCount++] = { id, name: "vendor", value: vendor };
          continue;
        }
        runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
      }
      locationItems[entryCount++] = runtime.createUnknownEntry(state, bytes, entryEnd - length, entryEnd, id);
      offset = entryEnd;
      continue;
    }
    locationItems[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    locationItems[entryCount] = { id: null, name: "padding", value: end - offset };
    offset = end;
  }
  state.offset = offset;
  return locationItems;
}

/** 位置附加信息项列表 · JT/T 808, 附加信息定义 */
export function readLocationItemsForGps51(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.LocationItems | undefined {
  const paddingStart = runtime.findPaddingStart(bytes, offset, end);
  const entriesMax = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
  const listStart = offset;
  const locationItems: types.LocationItems = new Array(runtime.countEntries(bytes, offset, paddingStart, entriesMax));
  let entryCount = 0;
  while (offset < paddingStart) {
    const start = offset;
    readEntry: {
      if (entryCount >= entriesMax) {
        runtime.failTooManyEntries(state, `[${entryCount}]`, offset);
        break readEntry;
      }
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const id = bytes[offset];
      offset += 1;
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const length = bytes[offset];
      offset += 1;
      if (offset + length > end) {
        runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
        break readEntry;
      }
      const entryEnd = offset + length;
      const savepoint = state.annotations.length;
      readValue: {
        switch (id) {
          case 0x01: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const odometerKmRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x01,
              name: "odometerKm",
              value: odometerKmRaw < 0xfffffffe
                ? odometerKmRaw / 10
                : odometerKmRaw === 0xfffffffe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x02: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const fuelLRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x02,
              name: "fuelL",
              value: fuelLRaw < 0xfffe ? fuelLRaw / 10 : fuelLRaw === 0xfffe ? "abnormal" : "invalid",
            };
            continue;
          }
          case 0x03: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const tachographSpeedKmhRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x03,
              name: "tachographSpeedKmh",
              value: tachographSpeedKmhRaw < 0xfffe
                ? tachographSpeedKmhRaw / 10
                : tachographSpeedKmhRaw === 0xfffe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x04: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const alarmToConfirm = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x04, name: "alarmToConfirm", value: alarmToConfirm };
            continue;
          }
          case 0x05: {
            if (length !== 30) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 30);
              break readValue;
            }
            const tyrePressures = runtime.toHex(bytes, offset, offset + 30);
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x05, name: "tyrePressures", value: tyrePressures };
            continue;
          }
          case 0x06: {
            const start2 = offset;
            const start3 = offset;
            let cargoTemperature: { layout?: "signMagnitude"; celsius: number } | {
              layout?: "twosComplement";
              celsius: number;
            } | undefined;
            // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
            for (let attempt = 0;; attempt++) {
              layout: {
                if (attempt % 2 === 0) {
                  if (offset + 2 > entryEnd) {
                    runtime.failTruncated(state, `[${entryCount}].value.celsius`, offset, entryEnd, 2);
                    break layout;
                  }
                  const celsiusWord = bytes[offset] << 8 | bytes[offset + 1];
                  const celsius = celsiusWord < 0x8000 ? celsiusWord : 0x8000 - celsiusWord;
                  if (celsius < -16383 || celsius > 32767) {
                    runtime.setDecodeError(
                      state,
                      "bad_value",
                      `[${entryCount}].value.celsius`,
                      offset,
                      "expected a code from -16383 to 32767",
                    );
                    break layout;
                  }
                  offset += 2;
                  cargoTemperature = { layout: "signMagnitude", celsius };
                } else if (attempt % 2 === 1) {
                  if (offset + 2 > entryEnd) {
                    runtime.failTruncated(state, `[${entryCount}].value.celsius`, offset, entryEnd, 2);
                    break layout;
                  }
                  const celsius2 = (bytes[offset] << 8 | bytes[offset + 1]) << 16 >> 16;
                  if (celsius2 < -16384 || celsius2 > -1) {
                    runtime.setDecodeError(
                      state,
                      "bad_value",
                      `[${entryCount}].value.celsius`,
                      offset,
                      "expected a code from -16384 to -1",
                    );
                    break layout;
                  }
                  offset += 2;
                  cargoTemperature = { layout: "twosComplement", celsius: celsius2 };
                }
              }
              if (cargoTemperature !== undefined && (offset === entryEnd || attempt >= 2)) break;
              if (attempt === 4) break readValue;
              cargoTemperature = undefined;
              offset = start3;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start2, entryEnd - start2, offset - start2);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x06, name: "cargoTemperature", value: cargoTemperature };
            continue;
          }
          case 0x11: {
            const start4 = offset;
            let placeId: number | undefined;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.place`, offset, entryEnd, 1);
              break readValue;
            }
            const placeRaw = bytes[offset];
            offset += 1;
            if (!(placeRaw === 0)) {
              if (offset + 4 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.placeId`, offset, entryEnd, 4);
                break readValue;
              }
              const placeId2 =
                (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
              placeId = placeId2;
              offset += 4;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start4, entryEnd - start4, offset - start4);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x11,
              name: "overspeed",
              value: { place: nameTables.PLACE.byCode[placeRaw] ?? placeRaw, placeId },
            };
            continue;
          }
          case 0x12: {
            const start5 = offset;
            if (offset + 6 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                place: 1,
                placeId: 4,
                direction: 1,
              });
              break readValue;
            }
            const placeRaw2 = bytes[offset];
            const placeId3 =
              (bytes[offset + 1] << 24 | bytes[offset + 2] << 16 | bytes[offset + 3] << 8 | bytes[offset + 4]) >>> 0;
            const directionRaw = bytes[offset + 5];
            offset += 6;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start5, entryEnd - start5, offset - start5);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x12,
              name: "crossing",
              value: {
                place: nameTables.PLACE_CIRCLE.byCode[placeRaw2] ?? placeRaw2,
                placeId: placeId3,
                direction: nameTables.DIRECTION.byCode[directionRaw] ?? directionRaw,
              },
            };
            continue;
          }
          case 0x13: {
            const start6 = offset;
            if (offset + 7 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                segmentId: 4,
                drivingTimeS: 2,
                result: 1,
              });
              break readValue;
            }
            const segmentId =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            const drivingTimeS = bytes[offset + 4] << 8 | bytes[offset + 5];
            const resultRaw = bytes[offset + 6];
            offset += 7;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start6, entryEnd - start6, offset - start6);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x13,
              name: "segmentTime",
              value: { segmentId, drivingTimeS, result: nameTables.RESULT_TOO_SHORT.byCode[resultRaw] ?? resultRaw },
            };
            continue;
          }
          case 0x14: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const videoAlarmsRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x14,
              name: "videoAlarms",
              value: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
            };
            continue;
          }
          case 0x15: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const videoLostRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x15,
              name: "videoLost",
              value: runtime.listSetBits(videoLostRaw, nameTables.UNNAMED),
            };
            continue;
          }
          case 0x16: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const videoBlockedRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x16,
              name: "videoBlocked",
              value: runtime.listSetBits(videoBlockedRaw, nameTables.UNNAMED),
            };
            continue;
          }
          case 0x17: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const storageFaultsRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x17,
              name: "storageFaults",
              value: runtime.listSetBits(storageFaultsRaw, nameTables.UNNAMED),
            };
            continue;
          }
          case 0x18: {
            const start7 = offset;
            let fatigue: number | undefined;
            if (offset + 2 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.kinds`, offset, entryEnd, 2);
              break readValue;
            }
            const kindsRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset += 2;
            if (offset < entryEnd) {
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.fatigue`, offset, entryEnd, 1);
                break readValue;
              }
              const fatigue2 = bytes[offset];
              fatigue = fatigue2;
              offset += 1;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start7, entryEnd - start7, offset - start7);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x18,
              name: "abnormalDriving",
              value: { kinds: runtime.listSetBits(kindsRaw, nameTables.KINDS), fatigue },
            };
            continue;
          }
          case 0x25: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const signalsRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x25,
              name: "signals",
              value: runtime.listSetBits(signalsRaw, nameTables.SIGNALS),
            };
            continue;
          }
          case 0x2a: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const ioRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x2a, name: "io", value: runtime.listSetBits(ioRaw, nameTables.IO) };
            continue;
          }
          case 0x2b: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const analogRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x2b,
              name: "analog",
              value: { ad0: analogRaw & 0xffff, ad1: analogRaw >>> 16 & 0xffff },
            };
            continue;
          }
          case 0x30: {
            if (length !== 1) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const signalStrength = bytes[offset];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x30, name: "signalStrength", value: signalStrength };
            continue;
          }
          case 0x31: {
            if (length !== 1) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const satellites = bytes[offset];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x31, name: "satellites", value: satellites };
            continue;
          }
          case 0x51: {
            const start8 = offset;
            const temperaturesRaw: Array<number> = [];
            for (let index = 0; offset < entryEnd; index++) {
              if (index === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index}]`, offset);
                break readValue;
              }
              if (offset + 2 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value[${index}]`, offset, entryEnd, 2);
                break readValue;
              }
              const element = (bytes[offset] << 8 | bytes[offset + 1]) << 16 >> 16;
              offset += 2;
              temperaturesRaw[index] = element;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start8, entryEnd - start8, offset - start8);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x51, name: "temperaturesRaw", value: temperaturesRaw };
            continue;
          }
          case 0x52: {
            if (length !== 1) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const drumRaw = bytes[offset];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x52, name: "drum", value: nameTables.DRUM.byCode[drumRaw] ?? drumRaw };
            continue;
          }
          case 0x54: {
            const start9 = offset;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, entryEnd, 1);
              break readValue;
            }
            const count = bytes[offset];
            offset += 1;
            const wifi: Array<{ mac: string; signal: number }> = new Array(
              Math.min(count, entryEnd - offset, runtime.LIST_ELEMENTS_MAX),
            );
            for (let index2 = 0; index2 < count; index2++) {
              const start10 = offset;
              if (index2 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index2}]`, offset);
                break readValue;
              }
              if (offset + 7 > entryEnd) {
                runtime.failTruncatedFields(state, `[${entryCount}].value[${index2}]`, offset, entryEnd, {
                  mac: 6,
                  signal: 1,
                });
                break readValue;
              }
              const mac = runtime.toHex(bytes, offset, offset + 6);
              const signal = bytes[offset + 6];
              offset += 7;
              if (offset === start10) {
                runtime.setDecodeError(state, "bad_length", `[${entryCount}].value[${index2}]`, offset, "is empty");
                break readValue;
              }
              wifi[index2] = { mac, signal };
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start9, entryEnd - start9, offset - start9);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x54, name: "wifi", value: wifi };
            continue;
          }
          case 0x55: {
            if (length !== 8) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 8);
              break readValue;
            }
            const load = runtime.toHex(bytes, offset, offset + 8);
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x55, name: "load", value: load };
            continue;
          }
          case 0x58: {
            const start11 = offset;
            const humiditiesPercent: Array<number | "invalid"> = [];
            for (let index3 = 0; offset < entryEnd; index3++) {
              if (index3 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index3}]`, offset);
                break readValue;
              }
              if (offset + 2 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value[${index3}]`, offset, entryEnd, 2);
                break readValue;
              }
              const elementRaw = bytes[offset] << 8 | bytes[offset + 1];
              offset += 2;
              humiditiesPercent[index3] = elementRaw !== 0x0fff ? elementRaw / 10 : "invalid";
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start11, entryEnd - start11, offset - start11);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x58, name: "humiditiesPercent", value: humiditiesPercent };
            continue;
          }
          case 0x61: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const supplyVoltageVRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x61, name: "supplyVoltageV", value: supplyVoltageVRaw / 100 };
            continue;
          }
          case 0x64: {
            const start12 = offset;
            const adas = readAdasAlarm(state, bytes, offset, entryEnd);
            if (adas === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start12, entryEnd - start12, offset - start12);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x64, name: "adas", value: adas };
            continue;
          }
          case 0x65: {
            const start13 = offset;
            const driver = readDriverAlarm(state, bytes, offset, entryEnd);
            if (driver === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start13, entryEnd - start13, offset - start13);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x65, name: "driver", value: driver };
            continue;
          }
          case 0x66: {
            const start14 = offset;
            const tyres = readTyreAlarm(state, bytes, offset, entryEnd);
            if (tyres === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start14, entryEnd - start14, offset - start14);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x66, name: "tyres", value: tyres };
            continue;
          }
          case 0x67: {
            const start15 = offset;
            const blindSpot = readBlindSpotAlarm(state, bytes, offset, entryEnd);
            if (blindSpot === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start15, entryEnd - start15, offset - start15);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x67, name: "blindSpot", value: blindSpot };
            continue;
          }
          case 0x70: {
            const start16 = offset;
            const harshDriving = readHarshDrivingAlarm(state, bytes, offset, entryEnd);
            if (harshDriving === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start16, entryEnd - start16, offset - start16);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x70, name: "harshDriving", value: harshDriving };
            continue;
          }
          case 0xe1: {
            const start17 = offset;
            if (offset + 4 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, { mcc: 2, mnc: 2 });
              break readValue;
            }
            const mcc = bytes[offset] << 8 | bytes[offset + 1];
            const mnc = bytes[offset + 2] << 8 | bytes[offset + 3];
            offset += 4;
            const towers: Array<{ lac: number; cellId: number; signal?: number }> = [];
            for (let index4 = 0; offset < entryEnd; index4++) {
              const start18 = offset;
              if (index4 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value.towers[${index4}]`, offset);
                break readValue;
              }
              let signal2: number | undefined;
              if (offset + 6 > entryEnd) {
                runtime.failTruncatedFields(state, `[${entryCount}].value.towers[${index4}]`, offset, entryEnd, {
                  lac: 2,
                  cellId: 4,
                });
                break readValue;
              }
              const lac = bytes[offset] << 8 | bytes[offset + 1];
              const cellId =
                (bytes[offset + 2] << 24 | bytes[offset + 3] << 16 | bytes[offset + 4] << 8 | bytes[offset + 5]) >>> 0;
              offset += 6;
              if (offset < entryEnd) {
                if (offset + 1 > entryEnd) {
                  runtime.failTruncated(state, `[${entryCount}].value.towers[${index4}].signal`, offset, entryEnd, 1);
                  break readValue;
                }
                const signal3 = bytes[offset];
                signal2 = signal3;
                offset += 1;
              }
              if (offset === start18) {
                runtime.setDecodeError(
                  state,
                  "bad_length",
                  `[${entryCount}].value.towers[${index4}]`,
                  offset,
                  "is empty",
                );
                break readValue;
              }
              towers[index4] = { lac, cellId, signal: signal2 };
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start17, entryEnd - start17, offset - start17);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0xe1, name: "cellTowers", value: { mcc, mnc, towers } };
            continue;
          }
          case 0xe2: {
            const start19 = offset;
            const firmware = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start19, entryEnd - start19, offset - start19);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0xe2, name: "firmware", value: firmware };
            continue;
          }
          case 0xeb: {
            const start20 = offset;
            const paddingStart2 = runtime.findPaddingStart(bytes, offset, entryEnd);
            const entriesMax2 = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
            const listStart2 = offset;
            const extensions: (
              | { id: 0xb2; name: "iccid"; value: string }
              | runtime.UnknownEntry
              | runtime.UnreadEntry
              | runtime.PaddingEntry
            )[] = [];
            let entryCount2 = 0;
            while (offset < paddingStart2) {
              const start21 = offset;
              readEntry2: {
                if (entryCount2 >= entriesMax2) {
                  runtime.failTooManyEntries(state, `[${entryCount}].value[${entryCount2}]`, offset);
                  break readEntry2;
                }
                if (offset + 2 > entryEnd) {
                  runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}]`, offset, entryEnd, 2);
                  break readEntry2;
                }
                const length2 = bytes[offset] << 8 | bytes[offset + 1];
                offset += 2;
                if (offset + 2 > entryEnd) {
                  runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}]`, offset, entryEnd, 2);
                  break readEntry2;
                }
                const id2 = bytes[offset] << 8 | bytes[offset + 1];
                offset += 2;
                if (length2 < 2) {
                  runtime.failBadLength(state, `[${entryCount}].value[${entryCount2}]`, start21, length2, 2);
                  break readEntry2;
                }
                const length3 = length2 - 2;
                if (offset + length3 > entryEnd) {
                  runtime.failTruncated(
                    state,
                    `[${entryCount}].value[${entryCount2}].value`,
                    offset,
                    entryEnd,
                    length3,
                  );
                  break readEntry2;
                }
                const entryEnd2 = offset + length3;
                readValue2: {
                  switch (id2) {
                    case 0xb2: {
                      if (length3 !== 10) {
                        runtime.failBadLength(
                          state,
                          `[${entryCount}].value[${entryCount2}].value`,
                          offset,
                          length3,
                          10,
                        );
                        break readValue2;
                      }
                      const iccid = runtime.toHex(bytes, offset, offset + 10);
                      offset = entryEnd2;
                      extensions[entryCount2++] = { id: 0xb2, name: "iccid", value: iccid };
                      continue;
                    }
                  }
                  runtime.failUnknownTag(state, `[${entryCount}].value[${entryCount2}]`, start21, id2);
                }
                extensions[entryCount2++] = runtime.createUnknownEntry(
                  state,
                  bytes,
                  entryEnd2 - length3,
                  entryEnd2,
                  id2,
                );
                offset = entryEnd2;
                continue;
              }
              extensions[entryCount2++] = runtime.createUnreadEntry(state, bytes, start21, entryEnd);
              offset = entryEnd;
            }
            runtime.consumeEntries(state, entryCount2, offset - listStart2);
            if (offset < entryEnd) {
              extensions[entryCount2] = { id: null, name: "padding", value: entryEnd - offset };
              offset = entryEnd;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start20, entryEnd - start20, offset - start20);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0xeb, name: "extensions", value: extensions };
            continue;
          }
          case 0xf1: {
            if (length !== 20) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 20);
              break readValue;
            }
            const iccid2 = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0xf1, name: "iccid", value: iccid2 };
            continue;
          }
          case 0xf6: {
            if (length !== 8) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 8);
              break readValue;
            }
            const imei = runtime.toHex(bytes, offset, offset + 8);
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0xf6, name: "imei", value: imei };
            continue;
          }
        }
        if (id >= 0xe0 && id <= 0xff) {
          const start22 = offset;
          const vendor = runtime.toHex(bytes, offset, entryEnd);
          offset = entryEnd;
          if (offset !== entryEnd) {
            runtime.failBadLength(state, `[${entryCount}].value`, start22, entryEnd - start22, offset - start22);
            break readValue;
          }
          locationItems[entryCount++] = { id, name: "vendor", value: vendor };
          continue;
        }
        runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
      }
      state.annotations.length = savepoint;
      locationItems[entryCount++] = runtime.createUnknownEntry(state, bytes, entryEnd - length, entryEnd, id);
      offset = entryEnd;
      continue;
    }
    locationItems[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    locationItems[entryCount] = { id: null, name: "padding", value: end - offset };
    offset = end;
  }
  state.offset = offset;
  return locationItems;
}

/** 位置附加信息项列表 · JT/T 808, 附加信息定义 */
export function readLocationItemsForObd(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.LocationItems | undefined {
  const paddingStart = runtime.findPaddingStart(bytes, offset, end);
  const entriesMax = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
  const listStart = offset;
  const locationItems: types.LocationItems = new Array(runtime.countEntries(bytes, offset, paddingStart, entriesMax));
  let entryCount = 0;
  while (offset < paddingStart) {
    const start = offset;
    readEntry: {
      if (entryCount >= entriesMax) {
        runtime.failTooManyEntries(state, `[${entryCount}]`, offset);
        break readEntry;
      }
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const id = bytes[offset];
      offset += 1;
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const length = bytes[offset];
      offset += 1;
      if (offset + length > end) {
        runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
        break readEntry;
      }
      const entryEnd = offset + length;
      const savepoint = state.annotations.length;
      readValue: {
        switch (id) {
          case 0x01: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const odometerKmRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x01,
              name: "odometerKm",
              value: odometerKmRaw < 0xfffffffe
                ? odometerKmRaw / 10
                : odometerKmRaw === 0xfffffffe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x02: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const fuelLRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x02,
              name: "fuelL",
              value: fuelLRaw < 0xfffe ? fuelLRaw / 10 : fuelLRaw === 0xfffe ? "abnormal" : "invalid",
            };
            continue;
          }
          case 0x03: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const tachographSpeedKmhRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x03,
              name: "tachographSpeedKmh",
              value: tachographSpeedKmhRaw < 0xfffe
                ? tachographSpeedKmhRaw / 10
                : tachographSpeedKmhRaw === 0xfffe
                ? "abnormal"
                : "invalid",
            };
            continue;
          }
          case 0x04: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const alarmToConfirm = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x04, name: "alarmToConfirm", value: alarmToConfirm };
            continue;
          }
          case 0x05: {
            if (length !== 30) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 30);
              break readValue;
            }
            const tyrePressures = runtime.toHex(bytes, offset, offset + 30);
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x05, name: "tyrePressures", value: tyrePressures };
            continue;
          }
          case 0x06: {
            const start2 = offset;
            const start3 = offset;
            let cargoTemperature: { layout?: "signMagnitude"; celsius: number } | {
              layout?: "twosComplement";
              celsius: number;
            } | undefined;
            // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
            for (let attempt = 0;; attempt++) {
              layout: {
                if (attempt % 2 === 0) {
                  if (offset + 2 > entryEnd) {
                    runtime.failTruncated(state, `[${entryCount}].value.celsius`, offset, entryEnd, 2);
                    break layout;
                  }
                  const celsiusWord = bytes[offset] << 8 | bytes[offset + 1];
                  const celsius = celsiusWord < 0x8000 ? celsiusWord : 0x8000 - celsiusWord;
                  if (celsius < -16383 || celsius > 32767) {
                    runtime.setDecodeError(
                      state,
                      "bad_value",
                      `[${entryCount}].value.celsius`,
                      offset,
                      "expected a code from -16383 to 32767",
                    );
                    break layout;
                  }
                  offset += 2;
                  cargoTemperature = { layout: "signMagnitude", celsius };
                } else if (attempt % 2 === 1) {
                  if (offset + 2 > entryEnd) {
                    runtime.failTruncated(state, `[${entryCount}].value.celsius`, offset, entryEnd, 2);
                    break layout;
                  }
                  const celsius2 = (bytes[offset] << 8 | bytes[offset + 1]) << 16 >> 16;
                  if (celsius2 < -16384 || celsius2 > -1) {
                    runtime.setDecodeError(
                      state,
                      "bad_value",
                      `[${entryCount}].value.celsius`,
                      offset,
                      "expected a code from -16384 to -1",
                    );
                    break layout;
                  }
                  offset += 2;
                  cargoTemperature = { layout: "twosComplement", celsius: celsius2 };
                }
              }
              if (cargoTemperature !== undefined && (offset === entryEnd || attempt >= 2)) break;
              if (attempt === 4) break readValue;
              cargoTemperature = undefined;
              offset = start3;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start2, entryEnd - start2, offset - start2);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x06, name: "cargoTemperature", value: cargoTemperature };
            continue;
          }
          case 0x11: {
            const start4 = offset;
            let placeId: number | undefined;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.place`, offset, entryEnd, 1);
              break readValue;
            }
            const placeRaw = bytes[offset];
            offset += 1;
            if (!(placeRaw === 0)) {
              if (offset + 4 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.placeId`, offset, entryEnd, 4);
                break readValue;
              }
              const placeId2 =
                (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
              placeId = placeId2;
              offset += 4;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start4, entryEnd - start4, offset - start4);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x11,
              name: "overspeed",
              value: { place: nameTables.PLACE.byCode[placeRaw] ?? placeRaw, placeId },
            };
            continue;
          }
          case 0x12: {
            const start5 = offset;
            if (offset + 6 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                place: 1,
                placeId: 4,
                direction: 1,
              });
              break readValue;
            }
            const placeRaw2 = bytes[offset];
            const placeId3 =
              (bytes[offset + 1] << 24 | bytes[offset + 2] << 16 | bytes[offset + 3] << 8 | bytes[offset + 4]) >>> 0;
            const directionRaw = bytes[offset + 5];
            offset += 6;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start5, entryEnd - start5, offset - start5);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x12,
              name: "crossing",
              value: {
                place: nameTables.PLACE_CIRCLE.byCode[placeRaw2] ?? placeRaw2,
                placeId: placeId3,
                direction: nameTables.DIRECTION.byCode[directionRaw] ?? directionRaw,
              },
            };
            continue;
          }
          case 0x13: {
            const start6 = offset;
            if (offset + 7 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                segmentId: 4,
                drivingTimeS: 2,
                result: 1,
              });
              break readValue;
            }
            const segmentId =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            const drivingTimeS = bytes[offset + 4] << 8 | bytes[offset + 5];
            const resultRaw = bytes[offset + 6];
            offset += 7;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start6, entryEnd - start6, offset - start6);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x13,
              name: "segmentTime",
              value: { segmentId, drivingTimeS, result: nameTables.RESULT_TOO_SHORT.byCode[resultRaw] ?? resultRaw },
            };
            continue;
          }
          case 0x14: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const videoAlarmsRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x14,
              name: "videoAlarms",
              value: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
            };
            continue;
          }
          case 0x15: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const videoLostRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x15,
              name: "videoLost",
              value: runtime.listSetBits(videoLostRaw, nameTables.UNNAMED),
            };
            continue;
          }
          case 0x16: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const videoBlockedRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x16,
              name: "videoBlocked",
              value: runtime.listSetBits(videoBlockedRaw, nameTables.UNNAMED),
            };
            continue;
          }
          case 0x17: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const storageFaultsRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x17,
              name: "storageFaults",
              value: runtime.listSetBits(storageFaultsRaw, nameTables.UNNAMED),
            };
            continue;
          }
          case 0x18: {
            const start7 = offset;
            let fatigue: number | undefined;
            if (offset + 2 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.kinds`, offset, entryEnd, 2);
              break readValue;
            }
            const kindsRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset += 2;
            if (offset < entryEnd) {
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.fatigue`, offset, entryEnd, 1);
                break readValue;
              }
              const fatigue2 = bytes[offset];
              fatigue = fatigue2;
              offset += 1;
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start7, entryEnd - start7, offset - start7);
              break readValue;
            }
            locationItems[entryCount++] = {
              id: 0x18,
              name: "abnormalDriving",
              value: { kinds: runtime.listSetBits(kindsRaw, nameTables.KINDS), fatigue },
            };
            continue;
          }
          case 0x25: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const signalsRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x25,
              name: "signals",
              value: runtime.listSetBits(signalsRaw, nameTables.SIGNALS),
            };
            continue;
          }
          case 0x2a: {
            if (length !== 2) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const ioRaw = bytes[offset] << 8 | bytes[offset + 1];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x2a, name: "io", value: runtime.listSetBits(ioRaw, nameTables.IO) };
            continue;
          }
          case 0x2b: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const analogRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            locationItems[entryCount++] = {
              id: 0x2b,
              name: "analog",
              value: { ad0: analogRaw & 0xffff, ad1: analogRaw >>> 16 & 0xffff },
            };
            continue;
          }
          case 0x30: {
            if (length !== 1) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const signalStrength = bytes[offset];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x30, name: "signalStrength", value: signalStrength };
            continue;
          }
          case 0x31: {
            if (length !== 1) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const satellites = bytes[offset];
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x31, name: "satellites", value: satellites };
            continue;
          }
          case 0x64: {
            const start8 = offset;
            const adas = readAdasAlarm(state, bytes, offset, entryEnd);
            if (adas === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start8, entryEnd - start8, offset - start8);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x64, name: "adas", value: adas };
            continue;
          }
          case 0x65: {
            const start9 = offset;
            const driver = readDriverAlarm(state, bytes, offset, entryEnd);
            if (driver === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start9, entryEnd - start9, offset - start9);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x65, name: "driver", value: driver };
            continue;
          }
          case 0x66: {
            const start10 = offset;
            const tyres = readTyreAlarm(state, bytes, offset, entryEnd);
            if (tyres === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start10, entryEnd - start10, offset - start10);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x66, name: "tyres", value: tyres };
            continue;
          }
          case 0x67: {
            const start11 = offset;
            const blindSpot = readBlindSpotAlarm(state, bytes, offset, entryEnd);
            if (blindSpot === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start11, entryEnd - start11, offset - start11);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x67, name: "blindSpot", value: blindSpot };
            continue;
          }
          case 0x70: {
            const start12 = offset;
            const harshDriving = readHarshDrivingAlarm(state, bytes, offset, entryEnd);
            if (harshDriving === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value`);
              break readValue;
            }
            offset = state.offset;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start12, entryEnd - start12, offset - start12);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0x70, name: "harshDriving", value: harshDriving };
            continue;
          }
          case 0xea: {
            const start13 = offset;
            const entriesMax2 = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
            const listStart2 = offset;
            const obdData: (
              | { id: 0x03; name: "odometer"; value: { method: number; totalKm: number | "abnormal" | "invalid" } }
              | { id: number; name: "other"; value: string }
              | runtime.UnknownEntry
              | runtime.UnreadEntry
              | runtime.PaddingEntry
            )[] = [];
            let entryCount2 = 0;
            while (offset < entryEnd) {
              const start14 = offset;
              readEntry2: {
                if (entryCount2 >= entriesMax2) {
                  runtime.failTooManyEntries(state, `[${entryCount}].value[${entryCount2}]`, offset);
                  break readEntry2;
                }
                if (offset + 2 > entryEnd) {
                  runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}]`, offset, entryEnd, 2);
                  break readEntry2;
                }
                const id2 = bytes[offset] << 8 | bytes[offset + 1];
                offset += 2;
                if (offset + 1 > entryEnd) {
                  runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}]`, offset, entryEnd, 1);
                  break readEntry2;
                }
                const length2 = bytes[offset];
                offset += 1;
                if (offset + length2 > entryEnd) {
                  runtime.failTruncated(
                    state,
                    `[${entryCount}].value[${entryCount2}].value`,
                    offset,
                    entryEnd,
                    length2,
                  );
                  break readEntry2;
                }
                const entryEnd2 = offset + length2;
                readValue2: {
                  switch (id2) {
                    case 0x03: {
                      const start15 = offset;
                      if (offset + 5 > entryEnd2) {
                        runtime.failTruncatedFields(
                          state,
                          `[${entryCount}].value[${entryCount2}].value`,
                          offset,
                          entryEnd2,
                          { method: 1, totalKm: 4 },
                        );
                        break readValue2;
                      }
                      const method = bytes[offset];
                      const totalKmRaw = (bytes[offset + 1] << 24 | bytes[offset + 2] << 16 | bytes[offset + 3] << 8 |
                        bytes[offset + 4]) >>> 0;
                      offset += 5;
                      if (offset !== entryEnd2) {
                        runtime.failBadLength(
                          state,
                          `[${entryCount}].value[${entryCount2}].value`,
                          start15,
                          entryEnd2 - start15,
                          offset - start15,
                        );
                        break readValue2;
                      }
                      obdData[entryCount2++] = {
                        id: 0x03,
                        name: "odometer",
                        value: {
                          method,
                          totalKm: totalKmRaw < 0xfffffffe
                            ? totalKmRaw / 1000
                            : totalKmRaw === 0xfffffffe
                            ? "abnormal"
                            : "invalid",
                        },
                      };
                      continue;
                    }
                  }
                  if (id2 >= 0x00 && id2 <= 0xffff) {
                    const start16 = offset;
                    const other = runtime.toHex(bytes, offset, entryEnd2);
                    offset = entryEnd2;
                    if (offset !== entryEnd2) {
                      runtime.failBadLength(
                        state,
                        `[${entryCount}].value[${entryCount2}].value`,
                        start16,
                        entryEnd2 - start16,
                        offset - start16,
                      );
                      break readValue2;
                    }
                    obdData[entryCount2++] = { id: id2, name: "other", value: other };
                    continue;
                  }
                  runtime.failUnknownTag(state, `[${entryCount}].value[${entryCount2}]`, start14, id2);
                }
                obdData[entryCount2++] = runtime.createUnknownEntry(state, bytes, entryEnd2 - length2, entryEnd2, id2);
                offset = entryEnd2;
                continue;
              }
              obdData[entryCount2++] = runtime.createUnreadEntry(state, bytes, start14, entryEnd);
              offset = entryEnd;
            }
            runtime.consumeEntries(state, entryCount2, offset - listStart2);
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start13, entryEnd - start13, offset - start13);
              break readValue;
            }
            locationItems[entryCount++] = { id: 0xea, name: "obdData", value: obdData };
            continue;
          }
        }
        if (id >= 0xe0 && id <= 0xff) {
          const start17 = offset;
          const vendor = runtime.toHex(bytes, offset, entryEnd);
          offset = entryEnd;
          if (offset !== entryEnd) {
            runtime.failBadLength(state, `[${entryCount}].value`, start17, entryEnd - start17, offset - start17);
            break readValue;
          }
          locationItems[entryCount++] = { id, name: "vendor", value: vendor };
          continue;
        }
        runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
      }
      state.annotations.length = savepoint;
      locationItems[entryCount++] = runtime.createUnknownEntry(state, bytes, entryEnd - length, entryEnd, id);
      offset = entryEnd;
      continue;
    }
    locationItems[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    locationItems[entryCount] = { id: null, name: "padding", value: end - offset };
    offset = end;
  }
  state.offset = offset;
  return locationItems;
}

/** 多媒体数据上传 · JT/T 808, 多媒体数据上传 */
export function readMediaData(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.MediaData | undefined {
  let location: types.LocationBlock | undefined;
  if (offset + 8 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      mediaId: 4,
      type: 1,
      format: 1,
      event: 1,
      channel: 1,
    });
  }
  const mediaId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const typeRaw = bytes[offset + 4];
  const formatRaw = bytes[offset + 5];
  const eventRaw = bytes[offset + 6];
  const channel = bytes[offset + 7];
  offset += 8;
  if (!(state.edition === "2011")) {
    const savepoint = state.annotations.length;
    const location2 = readLocationBlock(state, bytes, offset, end);
    if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
      runtime.prefixAnnotationPaths(state, savepoint, "location");
    }
    if (location2 === undefined) return runtime.prefixErrorPath(state, "location");
    offset = state.offset;
    location = location2;
  }
  const data = runtime.toHex(bytes, offset, end);
  offset = end;
  state.offset = offset;
  return {
    mediaId,
    type: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
    format: nameTables.FORMAT.byCode[formatRaw] ?? formatRaw,
    event: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
    channel,
    location,
    data,
  };
}

/** 多媒体事件信息上传 · JT/T 808, 多媒体事件信息上传 */
export function readMediaEvent(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.MediaEvent | undefined {
  if (offset + 8 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      mediaId: 4,
      type: 1,
      format: 1,
      event: 1,
      channel: 1,
    });
  }
  const mediaId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const typeRaw = bytes[offset + 4];
  const formatRaw = bytes[offset + 5];
  const eventRaw = bytes[offset + 6];
  const channel = bytes[offset + 7];
  offset += 8;
  state.offset = offset;
  return {
    mediaId,
    type: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
    format: nameTables.FORMAT.byCode[formatRaw] ?? formatRaw,
    event: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
    channel,
  };
}

/** 存储多媒体数据检索应答 · JT/T 808, 存储多媒体数据检索应答 */
export function readMediaList(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.MediaList | undefined {
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "records", offset, end, 2);
  const count = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  const records: Array<
    {
      mediaId?: number;
      type: "image" | "audio" | "video" | number;
      channel: number;
      event:
        | "command"
        | "timer"
        | "robbery"
        | "collision"
        | "doorOpened"
        | "doorClosed"
        | "droveOff"
        | "distance"
        | number;
      location: types.LocationBlock;
    }
  > = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `records[${index}]`, offset);
    let mediaId: number | undefined;
    if (!(state.edition === "2011")) {
      if (offset + 4 > end) return runtime.failTruncated(state, `records[${index}].mediaId`, offset, end, 4);
      const mediaId2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      mediaId = mediaId2;
      offset += 4;
    }
    if (offset + 3 > end) {
      return runtime.failTruncatedFields(state, `records[${index}]`, offset, end, { type: 1, channel: 1, event: 1 });
    }
    const typeRaw = bytes[offset];
    const channel = bytes[offset + 1];
    const eventRaw = bytes[offset + 2];
    offset += 3;
    const savepoint = state.annotations.length;
    const location = readLocationBlock(state, bytes, offset, end);
    if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
      runtime.prefixAnnotationPaths(state, savepoint, `records[${index}].location`);
    }
    if (location === undefined) return runtime.prefixErrorPath(state, `records[${index}].location`);
    offset = state.offset;
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `records[${index}]`, offset, "is empty");
    records[index] = {
      mediaId,
      type: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
      channel,
      event: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
      location,
    };
  }
  state.offset = offset;
  return { replySerial, records };
}

/** 多媒体数据上传应答 · JT/T 808, 多媒体数据上传应答 */
export function readMediaReply(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.MediaReply | undefined {
  let packetNumbers: number[] | undefined;
  if (offset + 4 > end) return runtime.failTruncated(state, "mediaId", offset, end, 4);
  const mediaId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  offset += 4;
  if (offset < end) {
    let packetNumbers2: number[];
    if (state.edition === "2019") {
      if (offset + 1 > end) return runtime.failTruncated(state, "packetNumbers", offset, end, 1);
      const count = bytes[offset];
      offset += 1;
      if (offset + count * 2 > end) return runtime.failTruncatedList(state, "packetNumbers", offset, end, 2);
      const packetNumbers3 = new Array<number>(count);
      for (let index = 0; index < count; index++, offset += 2) {
        const element = bytes[offset] << 8 | bytes[offset + 1];
        packetNumbers3[index] = element;
      }
      packetNumbers2 = packetNumbers3;
    } else {
      if (offset + 1 > end) return runtime.failTruncated(state, "packetNumbers", offset, end, 1);
      const count2 = bytes[offset];
      offset += 1;
      if (offset + count2 * 2 > end) return runtime.failTruncatedList(state, "packetNumbers", offset, end, 2);
      const packetNumbers4 = new Array<number>(count2);
      for (let index2 = 0; index2 < count2; index2++, offset += 2) {
        const element2 = bytes[offset] << 8 | bytes[offset + 1];
        packetNumbers4[index2] = element2;
      }
      packetNumbers2 = packetNumbers4;
    }
    packetNumbers = packetNumbers2;
  }
  state.offset = offset;
  return { mediaId, packetNumbers };
}

/** 录音开始命令 · JT/T 808, 录音开始命令 */
export function readRecordAudio(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.RecordAudio | undefined {
  if (offset + 5 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      command: 1,
      durationS: 2,
      destination: 1,
      sampleRate: 1,
    });
  }
  const commandRaw = bytes[offset];
  const durationS = bytes[offset + 1] << 8 | bytes[offset + 2];
  const destinationRaw = bytes[offset + 3];
  const sampleRateRaw = bytes[offset + 4];
  offset += 5;
  state.offset = offset;
  return {
    command: nameTables.COMMAND.byCode[commandRaw] ?? commandRaw,
    durationS,
    destination: nameTables.DESTINATION.byCode[destinationRaw] ?? destinationRaw,
    sampleRate: nameTables.SAMPLE_RATE.byCode[sampleRateRaw] ?? sampleRateRaw,
  };
}

/** 存储多媒体数据检索 · JT/T 808, 存储多媒体数据检索 */
export function readSearchMedia(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SearchMedia | undefined {
  if (offset + 15 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      type: 1,
      channel: 1,
      event: 1,
      startTime: 6,
      endTime: 6,
    });
  }
  const typeRaw = bytes[offset];
  const channel = bytes[offset + 1];
  const eventRaw = bytes[offset + 2];
  const startTime = runtime.readBcdTime(bytes, offset + 3, state.zone);
  const endTime = runtime.readBcdTime(bytes, offset + 9, state.zone);
  offset += 15;
  state.offset = offset;
  return {
    type: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
    channel,
    event: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
    startTime,
    endTime,
  };
}

/** 摄像头立即拍摄命令 · JT/T 808, 摄像头立即拍摄命令 */
export function readShoot(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Shoot | undefined {
  if (offset + 12 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      channel: 1,
      command: 2,
      intervalS: 2,
      destination: 1,
      resolution: 1,
      quality: 1,
      brightness: 1,
      contrast: 1,
      saturation: 1,
      hue: 1,
    });
  }
  const channel = bytes[offset];
  const commandRaw = bytes[offset + 1] << 8 | bytes[offset + 2];
  const intervalS = bytes[offset + 3] << 8 | bytes[offset + 4];
  const destinationRaw = bytes[offset + 5];
  const resolutionRaw = bytes[offset + 6];
  const quality = bytes[offset + 7];
  const brightness = bytes[offset + 8];
  const contrast = bytes[offset + 9];
  const saturation = bytes[offset + 10];
  const hue = bytes[offset + 11];
  offset += 12;
  state.offset = offset;
  return {
    channel,
    command: nameTables.COMMAND_STOP.byCode[commandRaw] ?? commandRaw,
    intervalS,
    destination: nameTables.DESTINATION.byCode[destinationRaw] ?? destinationRaw,
    resolution: nameTables.RESOLUTION.byCode[resolutionRaw] ?? resolutionRaw,
    quality,
    brightness,
    contrast,
    saturation,
    hue,
  };
}

/** 摄像头立即拍摄命令应答 · JT/T 808, 摄像头立即拍摄命令应答 */
export function readShootAnswer(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ShootAnswer | undefined {
  let mediaIds: number[] | undefined;
  if (offset + 3 > end) return runtime.failTruncatedFields(state, "", offset, end, { replySerial: 2, result: 1 });
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  const resultRaw = bytes[offset + 2];
  offset += 3;
  if (resultRaw === 0) {
    if (offset + 2 > end) return runtime.failTruncated(state, "mediaIds", offset, end, 2);
    const count = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    if (offset + count * 4 > end) return runtime.failTruncatedList(state, "mediaIds", offset, end, 4);
    const mediaIds2 = new Array<number>(count);
    for (let index = 0; index < count; index++, offset += 4) {
      const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      mediaIds2[index] = element;
    }
    mediaIds = mediaIds2;
  }
  state.offset = offset;
  return { replySerial, result: nameTables.RESULT_DONE.byCode[resultRaw] ?? resultRaw, mediaIds };
}

/** 存储多媒体数据上传命令 · JT/T 808, 存储多媒体数据上传命令 */
export function readUploadMedia(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.UploadMedia | undefined {
  if (offset + 16 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      type: 1,
      channel: 1,
      event: 1,
      startTime: 6,
      endTime: 6,
      afterwards: 1,
    });
  }
  const typeRaw = bytes[offset];
  const channel = bytes[offset + 1];
  const eventRaw = bytes[offset + 2];
  const startTime = runtime.readBcdTime(bytes, offset + 3, state.zone);
  const endTime = runtime.readBcdTime(bytes, offset + 9, state.zone);
  const afterwardsRaw = bytes[offset + 15];
  offset += 16;
  state.offset = offset;
  return {
    type: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
    channel,
    event: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
    startTime,
    endTime,
    afterwards: nameTables.AFTERWARDS.byCode[afterwardsRaw] ?? afterwardsRaw,
  };
}

/** 单条存储多媒体数据检索上传命令 · JT/T 808, 单条存储多媒体数据检索上传命令 */
export function readUploadOneMedia(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.UploadOneMedia | undefined {
  if (offset + 5 > end) return runtime.failTruncatedFields(state, "", offset, end, { mediaId: 4, afterwards: 1 });
  const mediaId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const afterwardsRaw = bytes[offset + 4];
  offset += 5;
  state.offset = offset;
  return { mediaId, afterwards: nameTables.AFTERWARDS.byCode[afterwardsRaw] ?? afterwardsRaw };
}

/** 盲区补传 · Profile `obd` only */
export function readObdLocationBatch(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ObdLocationBatch | undefined {
  const reports: Array<types.EmbeddedReport> = [];
  for (let index = 0; offset < end; index++) {
    const start = offset;
    const savepoint = state.annotations.length;
    readElement: {
      if (index === runtime.LIST_ELEMENTS_MAX) {
        runtime.failTooManyElements(state, `reports[${index}]`, offset);
        break readElement;
      }
      if (offset + 1 > end) {
        runtime.failTruncated(state, `reports[${index}]`, offset, end, 1);
        break readElement;
      }
      const length = bytes[offset];
      offset += 1;
      if (offset + length > end) {
        runtime.failTruncated(state, `reports[${index}]`, offset, end, length);
        break readElement;
      }
      const elementEnd = offset + length;
      const start2 = offset;
      const savepoint2 = state.annotations.length;
      const element = readEmbeddedReport(state, bytes, offset, elementEnd);
      if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
        runtime.prefixAnnotationPaths(state, savepoint2, `reports[${index}]`);
      }
      if (element === undefined) {
        runtime.prefixErrorPath(state, `reports[${index}]`);
        break readElement;
      }
      offset = state.offset;
      if (offset !== elementEnd) {
        runtime.failBadLength(state, `reports[${index}]`, start2, elementEnd - start2, offset - start2);
        break readElement;
      }
      if (offset === start) {
        runtime.setDecodeError(state, "bad_length", `reports[${index}]`, offset, "is empty");
        break readElement;
      }
      reports[index] = element;
      continue;
    }
    offset = start;
    state.annotations.length = savepoint;
    runtime.downgradeErrorToWarning(state, "short_list", "the elements before it are kept");
    break;
  }
  state.offset = offset;
  return { reports };
}

/** 同步时间应答 · Profile `obd` only */
export function readObdTimeReply(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ObdTimeReply | undefined {
  if (offset + 8 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      year: 2,
      month: 1,
      day: 1,
      hour: 1,
      minute: 1,
      second: 1,
      result: 1,
    });
  }
  const year = bytes[offset] << 8 | bytes[offset + 1];
  const month = bytes[offset + 2];
  const day = bytes[offset + 3];
  const hour = bytes[offset + 4];
  const minute = bytes[offset + 5];
  const second = bytes[offset + 6];
  const resultRaw = bytes[offset + 7];
  offset += 8;
  state.offset = offset;
  return { year, month, day, hour, minute, second, result: nameTables.RESULT_SUCCESS.byCode[resultRaw] ?? resultRaw };
}

/** 请求同步时间 · Profile `obd` only */
export function readObdTimeRequest(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.ObdTimeRequest | undefined {
  state.offset = offset;
  return {};
}

/** 查询终端参数应答 · JT/T 808, 查询终端参数应答 */
export function readParameterValues(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ParameterValues | undefined {
  if (offset + 3 > end) return runtime.failTruncatedFields(state, "", offset, end, { replySerial: 2, count: 1 });
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  const count = bytes[offset + 2];
  offset += 3;
  const savepoint = state.annotations.length;
  const parameters = readParameters(state, bytes, offset, end, count);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "parameters");
  }
  if (parameters === undefined) return runtime.prefixErrorPath(state, "parameters");
  offset = state.offset;
  state.offset = offset;
  return { replySerial, count, parameters };
}

/** 参数项列表 · JT/T 808, 终端参数设置各参数项定义及说明 */
export function readParameters(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
  outerCount: number,
): types.Parameters | undefined {
  const paddingStart = runtime.findPaddingStart(bytes, offset, end);
  const entriesMax = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
  const listStart = offset;
  const parameters: types.Parameters = [];
  let entryCount = 0;
  while (offset < paddingStart && entryCount < outerCount) {
    const start = offset;
    readEntry: {
      if (entryCount >= entriesMax) {
        runtime.failTooManyEntries(state, `[${entryCount}]`, offset);
        break readEntry;
      }
      if (offset + 4 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 4);
        break readEntry;
      }
      const id = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
      offset += 4;
      if (id === 0x00) {
        runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
        break readEntry;
      }
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const length = bytes[offset];
      offset += 1;
      if (offset + length > end) {
        runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
        break readEntry;
      }
      const entryEnd = offset + length;
      const savepoint = state.annotations.length;
      readValue: {
        switch (id) {
          case 0x01: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const heartbeatPeriodS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x01, name: "heartbeatPeriodS", value: heartbeatPeriodS }
              : { id: 0x01, name: "heartbeatPeriodS", value: heartbeatPeriodS, length };
            continue;
          }
          case 0x02: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const tcpReplyTimeoutS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x02, name: "tcpReplyTimeoutS", value: tcpReplyTimeoutS }
              : { id: 0x02, name: "tcpReplyTimeoutS", value: tcpReplyTimeoutS, length };
            continue;
          }
          case 0x03: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const tcpRetries = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x03, name: "tcpRetries", value: tcpRetries }
              : { id: 0x03, name: "tcpRetries", value: tcpRetries, length };
            continue;
          }
          case 0x04: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const udpReplyTimeoutS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x04, name: "udpReplyTimeoutS", value: udpReplyTimeoutS }
              : { id: 0x04, name: "udpReplyTimeoutS", value: udpReplyTimeoutS, length };
            continue;
          }
          case 0x05: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const udpRetries = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x05, name: "udpRetries", value: udpRetries }
              : { id: 0x05, name: "udpRetries", value: udpRetries, length };
            continue;
          }
          case 0x06: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const smsReplyTimeoutS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x06, name: "smsReplyTimeoutS", value: smsReplyTimeoutS }
              : { id: 0x06, name: "smsReplyTimeoutS", value: smsReplyTimeoutS, length };
            continue;
          }
          case 0x07: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const smsRetries = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x07, name: "smsRetries", value: smsRetries }
              : { id: 0x07, name: "smsRetries", value: smsRetries, length };
            continue;
          }
          case 0x10: {
            const start2 = offset;
            const mainApn = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start2, entryEnd - start2, offset - start2);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x10, name: "mainApn", value: mainApn };
            continue;
          }
          case 0x11: {
            const start3 = offset;
            const mainUser = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start3, entryEnd - start3, offset - start3);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x11, name: "mainUser", value: mainUser };
            continue;
          }
          case 0x12: {
            const start4 = offset;
            const mainPassword = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            runtime.addSecretRange(state, offset, entryEnd);
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start4, entryEnd - start4, offset - start4);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x12, name: "mainPassword", value: mainPassword };
            continue;
          }
          case 0x13: {
            const start5 = offset;
            const mainHost = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start5, entryEnd - start5, offset - start5);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x13, name: "mainHost", value: mainHost };
            continue;
          }
          case 0x14: {
            const start6 = offset;
            const backupApn = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start6, entryEnd - start6, offset - start6);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x14, name: "backupApn", value: backupApn };
            continue;
          }
          case 0x15: {
            const start7 = offset;
            const backupUser = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start7, entryEnd - start7, offset - start7);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x15, name: "backupUser", value: backupUser };
            continue;
          }
          case 0x16: {
            const start8 = offset;
            const backupPassword = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            runtime.addSecretRange(state, offset, entryEnd);
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start8, entryEnd - start8, offset - start8);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x16, name: "backupPassword", value: backupPassword };
            continue;
          }
          case 0x17: {
            const start9 = offset;
            const backupHost = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start9, entryEnd - start9, offset - start9);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x17, name: "backupHost", value: backupHost };
            continue;
          }
          case 0x18: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const tcpPort = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x18, name: "tcpPort", value: tcpPort }
              : { id: 0x18, name: "tcpPort", value: tcpPort, length };
            continue;
          }
          case 0x19: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const udpPort = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x19, name: "udpPort", value: udpPort }
              : { id: 0x19, name: "udpPort", value: udpPort, length };
            continue;
          }
          case 0x1a: {
            const start10 = offset;
            const icCardHost = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start10, entryEnd - start10, offset - start10);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x1a, name: "icCardHost", value: icCardHost };
            continue;
          }
          case 0x1b: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const icCardTcpPort = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x1b, name: "icCardTcpPort", value: icCardTcpPort }
              : { id: 0x1b, name: "icCardTcpPort", value: icCardTcpPort, length };
            continue;
          }
          case 0x1c: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const icCardUdpPort = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x1c, name: "icCardUdpPort", value: icCardUdpPort }
              : { id: 0x1c, name: "icCardUdpPort", value: icCardUdpPort, length };
            continue;
          }
          case 0x1d: {
            const start11 = offset;
            const icCardBackupHost = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start11, entryEnd - start11, offset - start11);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x1d, name: "icCardBackupHost", value: icCardBackupHost };
            continue;
          }
          case 0x20: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const reportByRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x20, name: "reportBy", value: nameTables.REPORT_BY.byCode[reportByRaw] ?? reportByRaw }
              : { id: 0x20, name: "reportBy", value: nameTables.REPORT_BY.byCode[reportByRaw] ?? reportByRaw, length };
            continue;
          }
          case 0x21: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const reportSchemeRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? {
                id: 0x21,
                name: "reportScheme",
                value: nameTables.REPORT_SCHEME.byCode[reportSchemeRaw] ?? reportSchemeRaw,
              }
              : {
                id: 0x21,
                name: "reportScheme",
                value: nameTables.REPORT_SCHEME.byCode[reportSchemeRaw] ?? reportSchemeRaw,
                length,
              };
            continue;
          }
          case 0x22: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const noDriverReportPeriodS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x22, name: "noDriverReportPeriodS", value: noDriverReportPeriodS }
              : { id: 0x22, name: "noDriverReportPeriodS", value: noDriverReportPeriodS, length };
            continue;
          }
          case 0x23: {
            const start12 = offset;
            const secondaryApn = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start12, entryEnd - start12, offset - start12);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x23, name: "secondaryApn", value: secondaryApn };
            continue;
          }
          case 0x24: {
            const start13 = offset;
            const secondaryUser = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start13, entryEnd - start13, offset - start13);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x24, name: "secondaryUser", value: secondaryUser };
            continue;
          }
          case 0x25: {
            const start14 = offset;
            const secondaryPassword = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            runtime.addSecretRange(state, offset, entryEnd);
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start14, entryEnd - start14, offset - start14);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x25, name: "secondaryPassword", value: secondaryPassword };
            continue;
          }
          case 0x26: {
            const start15 = offset;
            const secondaryHost = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start15, entryEnd - start15, offset - start15);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x26, name: "secondaryHost", value: secondaryHost };
            continue;
          }
          case 0x27: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const sleepReportPeriodS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x27, name: "sleepReportPeriodS", value: sleepReportPeriodS }
              : { id: 0x27, name: "sleepReportPeriodS", value: sleepReportPeriodS, length };
            continue;
          }
          case 0x28: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const emergencyReportPeriodS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x28, name: "emergencyReportPeriodS", value: emergencyReportPeriodS }
              : { id: 0x28, name: "emergencyReportPeriodS", value: emergencyReportPeriodS, length };
            continue;
          }
          case 0x29: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const reportPeriodS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x29, name: "reportPeriodS", value: reportPeriodS }
              : { id: 0x29, name: "reportPeriodS", value: reportPeriodS, length };
            continue;
          }
          case 0x2c: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const reportDistanceM = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x2c, name: "reportDistanceM", value: reportDistanceM }
              : { id: 0x2c, name: "reportDistanceM", value: reportDistanceM, length };
            continue;
          }
          case 0x2d: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const noDriverReportDistanceM = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x2d, name: "noDriverReportDistanceM", value: noDriverReportDistanceM }
              : { id: 0x2d, name: "noDriverReportDistanceM", value: noDriverReportDistanceM, length };
            continue;
          }
          case 0x2e: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const sleepReportDistanceM = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x2e, name: "sleepReportDistanceM", value: sleepReportDistanceM }
              : { id: 0x2e, name: "sleepReportDistanceM", value: sleepReportDistanceM, length };
            continue;
          }
          case 0x2f: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const emergencyReportDistanceM = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x2f, name: "emergencyReportDistanceM", value: emergencyReportDistanceM }
              : { id: 0x2f, name: "emergencyReportDistanceM", value: emergencyReportDistanceM, length };
            continue;
          }
          case 0x30: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const turnAngleDeg = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x30, name: "turnAngleDeg", value: turnAngleDeg }
              : { id: 0x30, name: "turnAngleDeg", value: turnAngleDeg, length };
            continue;
          }
          case 0x31: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const movementRadiusM = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x31, name: "movementRadiusM", value: movementRadiusM }
              : { id: 0x31, name: "movementRadiusM", value: movementRadiusM, length };
            continue;
          }
          case 0x32: {
            const start16 = offset;
            if (offset + 4 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                startHour: 1,
                startMinute: 1,
                endHour: 1,
                endMinute: 1,
              });
              break readValue;
            }
            const startHour = bytes[offset];
            const startMinute = bytes[offset + 1];
            const endHour = bytes[offset + 2];
            const endMinute = bytes[offset + 3];
            offset += 4;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start16, entryEnd - start16, offset - start16);
              break readValue;
            }
            parameters[entryCount++] = {
              id: 0x32,
              name: "bannedHours",
              value: { startHour, startMinute, endHour, endMinute },
            };
            continue;
          }
          case 0x40: {
            const start17 = offset;
            const platformPhone = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start17, entryEnd - start17, offset - start17);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x40, name: "platformPhone", value: platformPhone };
            continue;
          }
          case 0x41: {
            const start18 = offset;
            const resetPhone = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start18, entryEnd - start18, offset - start18);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x41, name: "resetPhone", value: resetPhone };
            continue;
          }
          case 0x42: {
            const start19 = offset;
            const factoryResetPhone = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start19, entryEnd - start19, offset - start19);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x42, name: "factoryResetPhone", value: factoryResetPhone };
            continue;
          }
          case 0x43: {
            const start20 = offset;
            const platformSmsPhone = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start20, entryEnd - start20, offset - start20);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x43, name: "platformSmsPhone", value: platformSmsPhone };
            continue;
          }
          case 0x44: {
            const start21 = offset;
            const alarmSmsPhone = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start21, entryEnd - start21, offset - start21);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x44, name: "alarmSmsPhone", value: alarmSmsPhone };
            continue;
          }
          case 0x45: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const answerCallsRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? {
                id: 0x45,
                name: "answerCalls",
                value: nameTables.ANSWER_CALLS.byCode[answerCallsRaw] ?? answerCallsRaw,
              }
              : {
                id: 0x45,
                name: "answerCalls",
                value: nameTables.ANSWER_CALLS.byCode[answerCallsRaw] ?? answerCallsRaw,
                length,
              };
            continue;
          }
          case 0x46: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const callLimitSRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x46, name: "callLimitS", value: nameTables.CALL_LIMIT_S.byCode[callLimitSRaw] ?? callLimitSRaw }
              : {
                id: 0x46,
                name: "callLimitS",
                value: nameTables.CALL_LIMIT_S.byCode[callLimitSRaw] ?? callLimitSRaw,
                length,
              };
            continue;
          }
          case 0x47: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const monthlyCallLimitSRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? {
                id: 0x47,
                name: "monthlyCallLimitS",
                value: nameTables.MONTHLY_CALL_LIMIT_S.byCode[monthlyCallLimitSRaw] ?? monthlyCallLimitSRaw,
              }
              : {
                id: 0x47,
                name: "monthlyCallLimitS",
                value: nameTables.MONTHLY_CALL_LIMIT_S.byCode[monthlyCallLimitSRaw] ?? monthlyCallLimitSRaw,
                length,
              };
            continue;
          }
          case 0x48: {
            const start22 = offset;
            const listenInPhone = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start22, entryEnd - start22, offset - start22);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x48, name: "listenInPhone", value: listenInPhone };
            continue;
          }
          case 0x49: {
            const start23 = offset;
            const regulatorSmsPhone = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start23, entryEnd - start23, offset - start23);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x49, name: "regulatorSmsPhone", value: regulatorSmsPhone };
            continue;
          }
          case 0x50: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const suppressedAlarmsRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? {
                id: 0x50,
                name: "suppressedAlarms",
                value: runtime.listSetBits(suppressedAlarmsRaw, nameTables.SUPPRESSED_ALARMS),
              }
              : {
                id: 0x50,
                name: "suppressedAlarms",
                value: runtime.listSetBits(suppressedAlarmsRaw, nameTables.SUPPRESSED_ALARMS),
                length,
              };
            continue;
          }
          case 0x51: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const smsAlarmsRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x51, name: "smsAlarms", value: runtime.listSetBits(smsAlarmsRaw, nameTables.SMS_ALARMS) }
              : {
                id: 0x51,
                name: "smsAlarms",
                value: runtime.listSetBits(smsAlarmsRaw, nameTables.SMS_ALARMS),
                length,
              };
            continue;
          }
          case 0x52: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const photoAlarmsRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x52, name: "photoAlarms", value: runtime.listSetBits(photoAlarmsRaw, nameTables.PHOTO_ALARMS) }
              : {
                id: 0x52,
                name: "photoAlarms",
                value: runtime.listSetBits(photoAlarmsRaw, nameTables.PHOTO_ALARMS),
                length,
              };
            continue;
          }
          case 0x53: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const storedPhotoAlarmsRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? {
                id: 0x53,
                name: "storedPhotoAlarms",
                value: runtime.listSetBits(storedPhotoAlarmsRaw, nameTables.STORED_PHOTO_ALARMS),
              }
              : {
                id: 0x53,
                name: "storedPhotoAlarms",
                value: runtime.listSetBits(storedPhotoAlarmsRaw, nameTables.STORED_PHOTO_ALARMS),
                length,
              };
            continue;
          }
          case 0x54: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const criticalAlarmsRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? {
                id: 0x54,
                name: "criticalAlarms",
                value: runtime.listSetBits(criticalAlarmsRaw, nameTables.CRITICAL_ALARMS),
              }
              : {
                id: 0x54,
                name: "criticalAlarms",
                value: runtime.listSetBits(criticalAlarmsRaw, nameTables.CRITICAL_ALARMS),
                length,
              };
            continue;
          }
          case 0x55: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const speedLimitKmh = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x55, name: "speedLimitKmh", value: speedLimitKmh }
              : { id: 0x55, name: "speedLimitKmh", value: speedLimitKmh, length };
            continue;
          }
          case 0x56: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const overspeedDurationS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x56, name: "overspeedDurationS", value: overspeedDurationS }
              : { id: 0x56, name: "overspeedDurationS", value: overspeedDurationS, length };
            continue;
          }
          case 0x57: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const continuousDrivingLimitS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x57, name: "continuousDrivingLimitS", value: continuousDrivingLimitS }
              : { id: 0x57, name: "continuousDrivingLimitS", value: continuousDrivingLimitS, length };
            continue;
          }
          case 0x58: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const dailyDrivingLimitS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x58, name: "dailyDrivingLimitS", value: dailyDrivingLimitS }
              : { id: 0x58, name: "dailyDrivingLimitS", value: dailyDrivingLimitS, length };
            continue;
          }
          case 0x59: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const leastRestS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x59, name: "leastRestS", value: leastRestS }
              : { id: 0x59, name: "leastRestS", value: leastRestS, length };
            continue;
          }
          case 0x5a: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const longestParkingS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x5a, name: "longestParkingS", value: longestParkingS }
              : { id: 0x5a, name: "longestParkingS", value: longestParkingS, length };
            continue;
          }
          case 0x5b: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const overspeedMarginKmhRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x5b, name: "overspeedMarginKmh", value: overspeedMarginKmhRaw / 10 }
              : { id: 0x5b, name: "overspeedMarginKmh", value: overspeedMarginKmhRaw / 10, length };
            continue;
          }
          case 0x5c: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const fatigueMarginS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x5c, name: "fatigueMarginS", value: fatigueMarginS }
              : { id: 0x5c, name: "fatigueMarginS", value: fatigueMarginS, length };
            continue;
          }
          case 0x5d: {
            const start24 = offset;
            let collision: { durationMs: number; accelerationG: number };
            if (state.edition === "2019") {
              if (offset + 2 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value`, offset, entryEnd, 2);
                break readValue;
              }
              const collisionRaw = bytes[offset] << 8 | bytes[offset + 1];
              offset += 2;
              collision = { durationMs: collisionRaw & 0xff, accelerationG: (collisionRaw >>> 8 & 0xff) / 10 };
            } else {
              if (offset + 2 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value`, offset, entryEnd, 2);
                break readValue;
              }
              const collisionRaw2 = bytes[offset] << 8 | bytes[offset + 1];
              offset += 2;
              collision = { durationMs: (collisionRaw2 & 0xff) * 4, accelerationG: (collisionRaw2 >>> 8 & 0xff) / 10 };
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start24, entryEnd - start24, offset - start24);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x5d, name: "collision", value: collision };
            continue;
          }
          case 0x5e: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const rolloverAngleDeg = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x5e, name: "rolloverAngleDeg", value: rolloverAngleDeg }
              : { id: 0x5e, name: "rolloverAngleDeg", value: rolloverAngleDeg, length };
            continue;
          }
          case 0x64: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const photosByTimeRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            parameters[entryCount++] = {
              id: 0x64,
              name: "photosByTime",
              value: {
                cameras: runtime.listSetBits(photosByTimeRaw & 0xffff, nameTables.PHOTOS_BY_TIME),
                unit: nameTables.UNIT.byCode[photosByTimeRaw >>> 16 & 0x01] ?? (photosByTimeRaw >>> 16 & 0x01),
                interval: photosByTimeRaw >>> 17 & 0x7fff,
              },
            };
            continue;
          }
          case 0x65: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const photosByDistanceRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            offset = entryEnd;
            parameters[entryCount++] = {
              id: 0x65,
              name: "photosByDistance",
              value: {
                cameras: runtime.listSetBits(photosByDistanceRaw & 0xffff, nameTables.PHOTOS_BY_DISTANCE),
                unit: nameTables.UNIT_M.byCode[photosByDistanceRaw >>> 16 & 0x01] ??
                  (photosByDistanceRaw >>> 16 & 0x01),
                interval: photosByDistanceRaw >>> 17 & 0x7fff,
              },
            };
            continue;
          }
          case 0x70: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const imageQuality = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x70, name: "imageQuality", value: imageQuality }
              : { id: 0x70, name: "imageQuality", value: imageQuality, length };
            continue;
          }
          case 0x71: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const brightness = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x71, name: "brightness", value: brightness }
              : { id: 0x71, name: "brightness", value: brightness, length };
            continue;
          }
          case 0x72: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const contrast = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x72, name: "contrast", value: contrast }
              : { id: 0x72, name: "contrast", value: contrast, length };
            continue;
          }
          case 0x73: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const saturation = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x73, name: "saturation", value: saturation }
              : { id: 0x73, name: "saturation", value: saturation, length };
            continue;
          }
          case 0x74: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const hue = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x74, name: "hue", value: hue }
              : { id: 0x74, name: "hue", value: hue, length };
            continue;
          }
          case 0x75: {
            const start25 = offset;
            const live = readVideoEncoding(state, bytes, offset, entryEnd);
            if (live === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value.live`);
              break readValue;
            }
            offset = state.offset;
            const stored = readVideoEncoding(state, bytes, offset, entryEnd);
            if (stored === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value.stored`);
              break readValue;
            }
            offset = state.offset;
            if (offset + 3 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                overlay: 2,
                audioOutput: 1,
              });
              break readValue;
            }
            const overlayRaw = bytes[offset] << 8 | bytes[offset + 1];
            const audioOutputRaw = bytes[offset + 2];
            offset += 3;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start25, entryEnd - start25, offset - start25);
              break readValue;
            }
            parameters[entryCount++] = {
              id: 0x75,
              name: "video",
              value: {
                live,
                stored,
                overlay: runtime.listSetBits(overlayRaw, nameTables.OVERLAY),
                audioOutput: nameTables.AUDIO_OUTPUT.byCode[audioOutputRaw] ?? audioOutputRaw,
              },
            };
            continue;
          }
          case 0x76: {
            const start26 = offset;
            if (offset + 3 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                audioVideoCount: 1,
                audioCount: 1,
                videoCount: 1,
              });
              break readValue;
            }
            const audioVideoCount = bytes[offset];
            const audioCount = bytes[offset + 1];
            const videoCount = bytes[offset + 2];
            offset += 3;
            const count = audioVideoCount + audioCount + videoCount;
            const channels: Array<
              {
                physical: number;
                logical: types.Channel;
                kind: "audioVideo" | "audio" | "video" | number;
                panTilt: "no" | "yes" | number;
              }
            > = new Array(Math.min(count, entryEnd - offset, runtime.LIST_ELEMENTS_MAX));
            for (let index = 0; index < count; index++) {
              const start27 = offset;
              if (index === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value.channels[${index}]`, offset);
                break readValue;
              }
              if (offset + 4 > entryEnd) {
                runtime.failTruncatedFields(state, `[${entryCount}].value.channels[${index}]`, offset, entryEnd, {
                  physical: 1,
                  logical: 1,
                  kind: 1,
                  panTilt: 1,
                });
                break readValue;
              }
              const physical = bytes[offset];
              const logical = bytes[offset + 1];
              const kindRaw = bytes[offset + 2];
              const panTiltRaw = bytes[offset + 3];
              offset += 4;
              if (offset === start27) {
                runtime.setDecodeError(
                  state,
                  "bad_length",
                  `[${entryCount}].value.channels[${index}]`,
                  offset,
                  "is empty",
                );
                break readValue;
              }
              channels[index] = {
                physical,
                logical,
                kind: nameTables.KIND_AUDIO_VIDEO.byCode[kindRaw] ?? kindRaw,
                panTilt: nameTables.PAN_TILT.byCode[panTiltRaw] ?? panTiltRaw,
              };
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start26, entryEnd - start26, offset - start26);
              break readValue;
            }
            parameters[entryCount++] = {
              id: 0x76,
              name: "channels",
              value: { audioVideoCount, audioCount, videoCount, channels },
            };
            continue;
          }
          case 0x77: {
            const start28 = offset;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value`, offset, entryEnd, 1);
              break readValue;
            }
            const count2 = bytes[offset];
            offset += 1;
            const channelVideo: Array<
              {
                channel: types.Channel;
                live: types.VideoEncoding;
                stored: types.VideoEncoding;
                overlay: (
                  | "time"
                  | "plate"
                  | "channel"
                  | "position"
                  | "tachographSpeed"
                  | "gnssSpeed"
                  | "drivingTime"
                  | number
                )[];
              }
            > = new Array(Math.min(count2, entryEnd - offset, runtime.LIST_ELEMENTS_MAX));
            for (let index2 = 0; index2 < count2; index2++) {
              const start29 = offset;
              if (index2 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value[${index2}]`, offset);
                break readValue;
              }
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value[${index2}].channel`, offset, entryEnd, 1);
                break readValue;
              }
              const channel = bytes[offset];
              offset += 1;
              const live2 = readVideoEncoding(state, bytes, offset, entryEnd);
              if (live2 === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index2}].live`);
                break readValue;
              }
              offset = state.offset;
              const stored2 = readVideoEncoding(state, bytes, offset, entryEnd);
              if (stored2 === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index2}].stored`);
                break readValue;
              }
              offset = state.offset;
              if (offset + 2 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value[${index2}].overlay`, offset, entryEnd, 2);
                break readValue;
              }
              const overlayRaw2 = bytes[offset] << 8 | bytes[offset + 1];
              offset += 2;
              if (offset === start29) {
                runtime.setDecodeError(state, "bad_length", `[${entryCount}].value[${index2}]`, offset, "is empty");
                break readValue;
              }
              channelVideo[index2] = {
                channel,
                live: live2,
                stored: stored2,
                overlay: runtime.listSetBits(overlayRaw2, nameTables.OVERLAY),
              };
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start28, entryEnd - start28, offset - start28);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x77, name: "channelVideo", value: channelVideo };
            continue;
          }
          case 0x79: {
            const start30 = offset;
            if (offset + 3 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                storagePercent: 1,
                durationMin: 1,
                leadInMin: 1,
              });
              break readValue;
            }
            const storagePercent = bytes[offset];
            const durationMin = bytes[offset + 1];
            const leadInMin = bytes[offset + 2];
            offset += 3;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start30, entryEnd - start30, offset - start30);
              break readValue;
            }
            parameters[entryCount++] = {
              id: 0x79,
              name: "alarmRecording",
              value: { storagePercent, durationMin, leadInMin },
            };
            continue;
          }
          case 0x7a: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const suppressedVideoAlarmsRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? {
                id: 0x7a,
                name: "suppressedVideoAlarms",
                value: runtime.listSetBits(suppressedVideoAlarmsRaw, nameTables.SUPPRESSED_VIDEO_ALARMS),
              }
              : {
                id: 0x7a,
                name: "suppressedVideoAlarms",
                value: runtime.listSetBits(suppressedVideoAlarmsRaw, nameTables.SUPPRESSED_VIDEO_ALARMS),
                length,
              };
            continue;
          }
          case 0x7b: {
            const start31 = offset;
            if (offset + 2 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                passengerCapacity: 1,
                fatigueThreshold: 1,
              });
              break readValue;
            }
            const passengerCapacity = bytes[offset];
            const fatigueThreshold = bytes[offset + 1];
            offset += 2;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start31, entryEnd - start31, offset - start31);
              break readValue;
            }
            parameters[entryCount++] = {
              id: 0x7b,
              name: "imageAnalysis",
              value: { passengerCapacity, fatigueThreshold },
            };
            continue;
          }
          case 0x7c: {
            const start32 = offset;
            if (offset + 4 > entryEnd) {
              runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, {
                modes: 1,
                conditions: 1,
                weekdays: 1,
                enabledSlots: 1,
              });
              break readValue;
            }
            const modesRaw = bytes[offset];
            const conditionsRaw = bytes[offset + 1];
            const weekdaysRaw = bytes[offset + 2];
            const enabledSlotsRaw = bytes[offset + 3];
            offset += 4;
            const slots: Array<{ on: string; off: string }> = new Array(
              Math.min(4, entryEnd - offset, runtime.LIST_ELEMENTS_MAX),
            );
            for (let index3 = 0; index3 < 4; index3++) {
              const start33 = offset;
              if (index3 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value.slots[${index3}]`, offset);
                break readValue;
              }
              if (offset + 4 > entryEnd) {
                runtime.failTruncatedFields(state, `[${entryCount}].value.slots[${index3}]`, offset, entryEnd, {
                  on: 2,
                  off: 2,
                });
                break readValue;
              }
              const on = runtime.toHex(bytes, offset, offset + 2);
              const off = runtime.toHex(bytes, offset + 2, offset + 4);
              offset += 4;
              if (offset === start33) {
                runtime.setDecodeError(
                  state,
                  "bad_length",
                  `[${entryCount}].value.slots[${index3}]`,
                  offset,
                  "is empty",
                );
                break readValue;
              }
              slots[index3] = { on, off };
            }
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start32, entryEnd - start32, offset - start32);
              break readValue;
            }
            parameters[entryCount++] = {
              id: 0x7c,
              name: "wakeUp",
              value: {
                modes: runtime.listSetBits(modesRaw, nameTables.MODES),
                conditions: runtime.listSetBits(conditionsRaw, nameTables.CONDITIONS),
                weekdays: runtime.listSetBits(weekdaysRaw, nameTables.WEEKDAYS),
                enabledSlots: runtime.listSetBits(enabledSlotsRaw, nameTables.UNNAMED),
                slots,
              },
            };
            continue;
          }
          case 0x80: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const odometerKmRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x80, name: "odometerKm", value: odometerKmRaw / 10 }
              : { id: 0x80, name: "odometerKm", value: odometerKmRaw / 10, length };
            continue;
          }
          case 0x81: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const province = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x81, name: "province", value: province }
              : { id: 0x81, name: "province", value: province, length };
            continue;
          }
          case 0x82: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const city = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x82, name: "city", value: city }
              : { id: 0x82, name: "city", value: city, length };
            continue;
          }
          case 0x83: {
            const start34 = offset;
            const plate = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start34, entryEnd - start34, offset - start34);
              break readValue;
            }
            parameters[entryCount++] = { id: 0x83, name: "plate", value: plate };
            continue;
          }
          case 0x84: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const plateColorRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 1
              ? { id: 0x84, name: "plateColor", value: nameTables.PLATE_COLOR.byCode[plateColorRaw] ?? plateColorRaw }
              : {
                id: 0x84,
                name: "plateColor",
                value: nameTables.PLATE_COLOR.byCode[plateColorRaw] ?? plateColorRaw,
                length,
              };
            continue;
          }
          case 0x90: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const constellationsRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 1
              ? {
                id: 0x90,
                name: "constellations",
                value: runtime.listSetBits(constellationsRaw, nameTables.CONSTELLATIONS),
              }
              : {
                id: 0x90,
                name: "constellations",
                value: runtime.listSetBits(constellationsRaw, nameTables.CONSTELLATIONS),
                length,
              };
            continue;
          }
          case 0x91: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const gnssBaudRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 1
              ? { id: 0x91, name: "gnssBaud", value: nameTables.GNSS_BAUD.byCode[gnssBaudRaw] ?? gnssBaudRaw }
              : { id: 0x91, name: "gnssBaud", value: nameTables.GNSS_BAUD.byCode[gnssBaudRaw] ?? gnssBaudRaw, length };
            continue;
          }
          case 0x92: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const gnssOutputPeriodRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 1
              ? {
                id: 0x92,
                name: "gnssOutputPeriod",
                value: nameTables.GNSS_OUTPUT_PERIOD.byCode[gnssOutputPeriodRaw] ?? gnssOutputPeriodRaw,
              }
              : {
                id: 0x92,
                name: "gnssOutputPeriod",
                value: nameTables.GNSS_OUTPUT_PERIOD.byCode[gnssOutputPeriodRaw] ?? gnssOutputPeriodRaw,
                length,
              };
            continue;
          }
          case 0x93: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const gnssSamplingPeriodS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x93, name: "gnssSamplingPeriodS", value: gnssSamplingPeriodS }
              : { id: 0x93, name: "gnssSamplingPeriodS", value: gnssSamplingPeriodS, length };
            continue;
          }
          case 0x94: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 1);
              break readValue;
            }
            const gnssUploadRaw = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 1
              ? { id: 0x94, name: "gnssUpload", value: nameTables.GNSS_UPLOAD.byCode[gnssUploadRaw] ?? gnssUploadRaw }
              : {
                id: 0x94,
                name: "gnssUpload",
                value: nameTables.GNSS_UPLOAD.byCode[gnssUploadRaw] ?? gnssUploadRaw,
                length,
              };
            continue;
          }
          case 0x95: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const gnssUploadAmount = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x95, name: "gnssUploadAmount", value: gnssUploadAmount }
              : { id: 0x95, name: "gnssUploadAmount", value: gnssUploadAmount, length };
            continue;
          }
          case 0x0100: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const can1SamplingPeriodMs = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x0100, name: "can1SamplingPeriodMs", value: can1SamplingPeriodMs }
              : { id: 0x0100, name: "can1SamplingPeriodMs", value: can1SamplingPeriodMs, length };
            continue;
          }
          case 0x0101: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const can1UploadPeriodS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x0101, name: "can1UploadPeriodS", value: can1UploadPeriodS }
              : { id: 0x0101, name: "can1UploadPeriodS", value: can1UploadPeriodS, length };
            continue;
          }
          case 0x0102: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const can2SamplingPeriodMs = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x0102, name: "can2SamplingPeriodMs", value: can2SamplingPeriodMs }
              : { id: 0x0102, name: "can2SamplingPeriodMs", value: can2SamplingPeriodMs, length };
            continue;
          }
          case 0x0103: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 2);
              break readValue;
            }
            const can2UploadPeriodS = runtime.readUint(bytes, offset, length);
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x0103, name: "can2UploadPeriodS", value: can2UploadPeriodS }
              : { id: 0x0103, name: "can2UploadPeriodS", value: can2UploadPeriodS, length };
            continue;
          }
          case 0xf364: {
            const start35 = offset;
            const adasTuning = runtime.toHex(bytes, offset, entryEnd);
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start35, entryEnd - start35, offset - start35);
              break readValue;
            }
            parameters[entryCount++] = { id: 0xf364, name: "adasTuning", value: adasTuning };
            continue;
          }
          case 0xf365: {
            const start36 = offset;
            const driverTuning = runtime.toHex(bytes, offset, entryEnd);
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start36, entryEnd - start36, offset - start36);
              break readValue;
            }
            parameters[entryCount++] = { id: 0xf365, name: "driverTuning", value: driverTuning };
            continue;
          }
          case 0xf366: {
            const start37 = offset;
            const tyreTuning = runtime.toHex(bytes, offset, entryEnd);
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start37, entryEnd - start37, offset - start37);
              break readValue;
            }
            parameters[entryCount++] = { id: 0xf366, name: "tyreTuning", value: tyreTuning };
            continue;
          }
          case 0xf367: {
            const start38 = offset;
            const blindSpotTuning = runtime.toHex(bytes, offset, entryEnd);
            offset = entryEnd;
            if (offset !== entryEnd) {
              runtime.failBadLength(state, `[${entryCount}].value`, start38, entryEnd - start38, offset - start38);
              break readValue;
            }
            parameters[entryCount++] = { id: 0xf367, name: "blindSpotTuning", value: blindSpotTuning };
            continue;
          }
        }
        if (id >= 0x0110 && id <= 0x01ff) {
          const start39 = offset;
          if (offset + 8 > entryEnd) {
            runtime.failTruncatedFields(state, `[${entryCount}].value`, offset, entryEnd, { periodMs: 4, can: 4 });
            break readValue;
          }
          const periodMs =
            (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
          const canRaw =
            (bytes[offset + 4] << 24 | bytes[offset + 5] << 16 | bytes[offset + 6] << 8 | bytes[offset + 7]) >>> 0;
          offset += 8;
          if (offset !== entryEnd) {
            runtime.failBadLength(state, `[${entryCount}].value`, start39, entryEnd - start39, offset - start39);
            break readValue;
          }
          parameters[entryCount++] = {
            id,
            name: "canId",
            value: {
              periodMs,
              can: {
                id: canRaw & 0x1fffffff,
                averaged: (canRaw & 0x20000000) !== 0,
                extended: (canRaw & 0x40000000) !== 0,
                channel: nameTables.CHANNEL.byCode[canRaw >>> 31 & 0x01] ?? (canRaw >>> 31 & 0x01),
              },
            },
          };
          continue;
        }
        if (id >= 0xf000 && id <= 0xffff) {
          const start40 = offset;
          const vendor = runtime.toHex(bytes, offset, entryEnd);
          offset = entryEnd;
          if (offset !== entryEnd) {
            runtime.failBadLength(state, `[${entryCount}].value`, start40, entryEnd - start40, offset - start40);
            break readValue;
          }
          parameters[entryCount++] = { id, name: "vendor", value: vendor };
          continue;
        }
        runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
      }
      state.annotations.length = savepoint;
      if (id === 0x12 || id === 0x16 || id === 0x25) runtime.addSecretRange(state, entryEnd - length, entryEnd);
      parameters[entryCount++] = runtime.createUnknownEntry(state, bytes, entryEnd - length, entryEnd, id);
      offset = entryEnd;
      continue;
    }
    runtime.addSecretRange(state, start, end);
    parameters[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end && entryCount < outerCount) {
    parameters[entryCount] = { id: null, name: "padding", value: end - offset };
    offset = end;
  }
  if (entryCount < outerCount) {
    runtime.addWarning(state, "short_list", "", offset, `has ${entryCount} of ${outerCount} entries`);
  }
  state.offset = offset;
  return parameters;
}

/** 查询终端参数 · JT/T 808, 查询终端参数 */
export function readQueryAllParameters(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.QueryAllParameters | undefined {
  state.offset = offset;
  return {};
}

/** 查询指定终端参数 · JT/T 808, 查询指定终端参数 */
export function readQueryParameters(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.QueryParameters | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "ids", offset, end, 1);
  const count = bytes[offset];
  offset += 1;
  if (offset + count * 4 > end) return runtime.failTruncatedList(state, "ids", offset, end, 4);
  const ids = new Array<number>(count);
  for (let index = 0; index < count; index++, offset += 4) {
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    ids[index] = element;
  }
  state.offset = offset;
  return { ids };
}

/** 设置终端参数 · JT/T 808, 设置终端参数 */
export function readSetParameters(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetParameters | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "count", offset, end, 1);
  const count = bytes[offset];
  offset += 1;
  const savepoint = state.annotations.length;
  const parameters = readParameters(state, bytes, offset, end, count);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "parameters");
  }
  if (parameters === undefined) return runtime.prefixErrorPath(state, "parameters");
  offset = state.offset;
  state.offset = offset;
  return { count, parameters };
}

/** 消息头 · JT/T 808, 消息头 */
export function readHeader(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Header | undefined {
  let protocolVersion: number | undefined;
  let packetTotal: number | undefined;
  let packetNumber: number | undefined;
  if (offset + 4 > end) return runtime.failTruncatedFields(state, "", offset, end, { messageId: 2, properties: 2 });
  const messageId = bytes[offset] << 8 | bytes[offset + 1];
  const propertiesRaw = bytes[offset + 2] << 8 | bytes[offset + 3];
  offset += 4;
  if (state.edition === "2019") {
    if (offset + 1 > end) return runtime.failTruncated(state, "protocolVersion", offset, end, 1);
    const protocolVersion2 = bytes[offset];
    protocolVersion = protocolVersion2;
    offset += 1;
  }
  let phone: string;
  if (state.edition === "2019") {
    if (offset + 10 > end) return runtime.failTruncated(state, "phone", offset, end, 10);
    const phone2 = runtime.toHex(bytes, offset, offset + 10);
    offset += 10;
    phone = phone2;
  } else {
    if (offset + 6 > end) return runtime.failTruncated(state, "phone", offset, end, 6);
    const phone3 = runtime.toHex(bytes, offset, offset + 6);
    offset += 6;
    phone = phone3;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "serial", offset, end, 2);
  const serial = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if ((propertiesRaw & 0x2000) !== 0) {
    if (offset + 4 > end) {
      return runtime.failTruncatedFields(state, "", offset, end, { packetTotal: 2, packetNumber: 2 });
    }
    const packetTotal2 = bytes[offset] << 8 | bytes[offset + 1];
    packetTotal = packetTotal2;
    const packetNumber2 = bytes[offset + 2] << 8 | bytes[offset + 3];
    packetNumber = packetNumber2;
    offset += 4;
  }
  state.offset = offset;
  return {
    messageId,
    properties: {
      bodyLength: propertiesRaw & 0x03ff,
      encryption: propertiesRaw >>> 10 & 0x07,
      split: (propertiesRaw & 0x2000) !== 0,
      versioned: (propertiesRaw & 0x4000) !== 0,
      reserved: (propertiesRaw & 0x8000) >>> 0 || undefined,
    },
    protocolVersion,
    phone,
    serial,
    packetTotal,
    packetNumber,
  };
}

/** 高级驾驶辅助系统报警 · T/JSATL 12, 位置信息汇报 */
export function readAdasAlarm(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AdasAlarm | undefined {
  if (offset + 12 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      alarmId: 4,
      phase: 1,
      type: 1,
      level: 1,
      leadSpeedKmh: 1,
      headwayS: 1,
      departureSide: 1,
      signKind: 1,
      signValue: 1,
    });
  }
  const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const phaseRaw = bytes[offset + 4];
  const typeRaw = bytes[offset + 5];
  const level = bytes[offset + 6];
  const leadSpeedKmh = bytes[offset + 7];
  const headwaySRaw = bytes[offset + 8];
  const departureSideRaw = bytes[offset + 9];
  const signKindRaw = bytes[offset + 10];
  const signValue = bytes[offset + 11];
  offset += 12;
  const situation = readAlarmSituation(state, bytes, offset, end);
  if (situation === undefined) return runtime.prefixErrorPath(state, "situation");
  offset = state.offset;
  const mark = readAlarmMark(state, bytes, offset, end);
  if (mark === undefined) return runtime.prefixErrorPath(state, "mark");
  offset = state.offset;
  state.offset = offset;
  return {
    alarmId,
    phase: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
    type: nameTables.TYPE_FORWARD_COLLISION.byCode[typeRaw] ?? typeRaw,
    level,
    leadSpeedKmh,
    headwayS: headwaySRaw / 10,
    departureSide: nameTables.DEPARTURE_SIDE.byCode[departureSideRaw] ?? departureSideRaw,
    signKind: nameTables.SIGN_KIND.byCode[signKindRaw] ?? signKindRaw,
    signValue,
    situation,
    mark,
  };
}

/** 报警标识号 */
export function readAlarmMark(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AlarmMark | undefined {
  const start = offset;
  let alarmMark: types.AlarmMark | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 5 === 0) {
        if (offset + 16 > end) {
          runtime.failTruncatedFields(state, "", offset, end, {
            terminalId: 7,
            time: 6,
            sequence: 1,
            attachmentCount: 1,
            reserved: 1,
          });
          break layout;
        }
        const terminalId = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
        const time = runtime.readBcdTime(bytes, offset + 7, state.zone);
        const sequence = bytes[offset + 13];
        const attachmentCount = bytes[offset + 14];
        const reserved = runtime.readReserved(bytes, offset + 15, offset + 16);
        offset += 16;
        alarmMark = { layout: "jiangsu", terminalId, time, sequence, attachmentCount, reserved };
      } else if (attempt % 5 === 1) {
        if (offset + 40 > end) {
          runtime.failTruncatedFields(state, "", offset, end, {
            terminalId: 30,
            time: 6,
            sequence: 1,
            attachmentCount: 1,
            reserved: 2,
          });
          break layout;
        }
        const terminalId2 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
        const time2 = runtime.readBcdTime(bytes, offset + 30, state.zone);
        const sequence2 = bytes[offset + 36];
        const attachmentCount2 = bytes[offset + 37];
        const reserved2 = runtime.readReserved(bytes, offset + 38, offset + 40);
        offset += 40;
        alarmMark = {
          layout: "guangdong",
          terminalId: terminalId2,
          time: time2,
          sequence: sequence2,
          attachmentCount: attachmentCount2,
          reserved: reserved2,
        };
      } else if (attempt % 5 === 2) {
        if (offset + 39 > end) {
          runtime.failTruncatedFields(state, "", offset, end, {
            terminalId: 30,
            time: 6,
            sequence: 1,
            attachmentCount: 1,
            reserved: 1,
          });
          break layout;
        }
        const terminalId3 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
        const time3 = runtime.readBcdTime(bytes, offset + 30, state.zone);
        const sequence3 = bytes[offset + 36];
        const attachmentCount3 = bytes[offset + 37];
        const reserved3 = runtime.readReserved(bytes, offset + 38, offset + 39);
        offset += 39;
        alarmMark = {
          layout: "sichuan",
          terminalId: terminalId3,
          time: time3,
          sequence: sequence3,
          attachmentCount: attachmentCount3,
          reserved: reserved3,
        };
      } else if (attempt % 5 === 3) {
        if (offset + 38 > end) {
          runtime.failTruncatedFields(state, "", offset, end, {
            terminalId: 30,
            time: 6,
            sequence: 1,
            attachmentCount: 1,
          });
          break layout;
        }
        const terminalId4 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
        const time4 = runtime.readBcdTime(bytes, offset + 30, state.zone);
        const sequence4 = bytes[offset + 36];
        const attachmentCount4 = bytes[offset + 37];
        offset += 38;
        alarmMark = {
          layout: "heilongjiang",
          terminalId: terminalId4,
          time: time4,
          sequence: sequence4,
          attachmentCount: attachmentCount4,
        };
      } else if (attempt % 5 === 4) {
        if (offset + 32 > end) {
          runtime.failTruncatedFields(state, "", offset, end, {
            terminalId: 7,
            time: 6,
            sequence: 1,
            attachmentCount: 1,
            reserved: 17,
          });
          break layout;
        }
        const terminalId5 = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
        const time5 = runtime.readBcdTime(bytes, offset + 7, state.zone);
        const sequence5 = bytes[offset + 13];
        const attachmentCount5 = bytes[offset + 14];
        const reserved4 = runtime.readReserved(bytes, offset + 15, offset + 32);
        offset += 32;
        alarmMark = {
          layout: "hunan",
          terminalId: terminalId5,
          time: time5,
          sequence: sequence5,
          attachmentCount: attachmentCount5,
          reserved: reserved4,
        };
      }
    }
    if (alarmMark !== undefined && (offset === end || attempt >= 5)) break;
    if (attempt === 10) return undefined;
    alarmMark = undefined;
    offset = start;
  }
  state.offset = offset;
  return alarmMark;
}

/** 报警时车辆状况 · The hemisphere is that of the enclosing report */
export function readAlarmSituation(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.AlarmSituation | undefined {
  if (offset + 19 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      speedKmh: 1,
      altitudeM: 2,
      latitude: 4,
      longitude: 4,
      time: 6,
      state: 2,
    });
  }
  const speedKmh = bytes[offset];
  const altitudeM = (bytes[offset + 1] << 8 | bytes[offset + 2]) << 16 >> 16;
  const latitudeRaw = bytes[offset + 3] << 24 | bytes[offset + 4] << 16 | bytes[offset + 5] << 8 | bytes[offset + 6];
  const longitudeRaw = bytes[offset + 7] << 24 | bytes[offset + 8] << 16 | bytes[offset + 9] << 8 | bytes[offset + 10];
  const time = runtime.readBcdTime(bytes, offset + 11, state.zone);
  const stateRaw = bytes[offset + 17] << 8 | bytes[offset + 18];
  offset += 19;
  state.offset = offset;
  return {
    speedKmh,
    altitudeM,
    latitude: latitudeRaw / 1000000,
    longitude: longitudeRaw / 1000000,
    time,
    state: runtime.listSetBits(stateRaw, nameTables.STATE_ACC_ON),
  };
}

/** 盲区监测系统报警 · T/JSATL 12, 位置信息汇报 */
export function readBlindSpotAlarm(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.BlindSpotAlarm | undefined {
  if (offset + 6 > end) return runtime.failTruncatedFields(state, "", offset, end, { alarmId: 4, phase: 1, type: 1 });
  const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const phaseRaw = bytes[offset + 4];
  const typeRaw = bytes[offset + 5];
  offset += 6;
  const situation = readAlarmSituation(state, bytes, offset, end);
  if (situation === undefined) return runtime.prefixErrorPath(state, "situation");
  offset = state.offset;
  const mark = readAlarmMark(state, bytes, offset, end);
  if (mark === undefined) return runtime.prefixErrorPath(state, "mark");
  offset = state.offset;
  state.offset = offset;
  return {
    alarmId,
    phase: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
    type: nameTables.TYPE_BEHIND.byCode[typeRaw] ?? typeRaw,
    situation,
    mark,
  };
}

/** 驾驶员状态监测系统报警 · T/JSATL 12, 位置信息汇报 */
export function readDriverAlarm(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.DriverAlarm | undefined {
  if (offset + 12 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      alarmId: 4,
      phase: 1,
      type: 1,
      level: 1,
      fatigue: 1,
      reserved: 4,
    });
  }
  const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const phaseRaw = bytes[offset + 4];
  const typeRaw = bytes[offset + 5];
  const level = bytes[offset + 6];
  const fatigue = bytes[offset + 7];
  const reserved = runtime.readReserved(bytes, offset + 8, offset + 12);
  offset += 12;
  const situation = readAlarmSituation(state, bytes, offset, end);
  if (situation === undefined) return runtime.prefixErrorPath(state, "situation");
  offset = state.offset;
  const mark = readAlarmMark(state, bytes, offset, end);
  if (mark === undefined) return runtime.prefixErrorPath(state, "mark");
  offset = state.offset;
  state.offset = offset;
  return {
    alarmId,
    phase: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
    type: nameTables.TYPE_FATIGUE.byCode[typeRaw] ?? typeRaw,
    level,
    fatigue,
    reserved,
    situation,
    mark,
  };
}

/** 报警标识号 */
export function readGuangdongMark(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.GuangdongMark | undefined {
  if (offset + 40 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      terminalId: 30,
      time: 6,
      sequence: 1,
      attachmentCount: 1,
      reserved: 2,
    });
  }
  const terminalId = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
  const time = runtime.readBcdTime(bytes, offset + 30, state.zone);
  const sequence = bytes[offset + 36];
  const attachmentCount = bytes[offset + 37];
  const reserved = runtime.readReserved(bytes, offset + 38, offset + 40);
  offset += 40;
  state.offset = offset;
  return { terminalId, time, sequence, attachmentCount, reserved };
}

/** 激烈驾驶报警 · T/JSATL 12, 位置信息汇报 */
export function readHarshDrivingAlarm(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.HarshDrivingAlarm | undefined {
  if (offset + 12 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      alarmId: 4,
      phase: 1,
      type: 1,
      timeThreshold: 2,
      threshold1: 2,
      threshold2: 2,
    });
  }
  const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const phaseRaw = bytes[offset + 4];
  const type = bytes[offset + 5];
  const timeThreshold = bytes[offset + 6] << 8 | bytes[offset + 7];
  const threshold1 = bytes[offset + 8] << 8 | bytes[offset + 9];
  const threshold2 = bytes[offset + 10] << 8 | bytes[offset + 11];
  offset += 12;
  const situation = readAlarmSituation(state, bytes, offset, end);
  if (situation === undefined) return runtime.prefixErrorPath(state, "situation");
  offset = state.offset;
  const mark = readAlarmMark(state, bytes, offset, end);
  if (mark === undefined) return runtime.prefixErrorPath(state, "mark");
  offset = state.offset;
  state.offset = offset;
  return {
    alarmId,
    phase: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
    type,
    timeThreshold,
    threshold1,
    threshold2,
    situation,
    mark,
  };
}

/** 报警标识号 */
export function readHeilongjiangMark(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.HeilongjiangMark | undefined {
  if (offset + 38 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      terminalId: 30,
      time: 6,
      sequence: 1,
      attachmentCount: 1,
    });
  }
  const terminalId = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
  const time = runtime.readBcdTime(bytes, offset + 30, state.zone);
  const sequence = bytes[offset + 36];
  const attachmentCount = bytes[offset + 37];
  offset += 38;
  state.offset = offset;
  return { terminalId, time, sequence, attachmentCount };
}

/** 报警标识号 */
export function readHunanMark(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.HunanMark | undefined {
  if (offset + 32 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      terminalId: 7,
      time: 6,
      sequence: 1,
      attachmentCount: 1,
      reserved: 17,
    });
  }
  const terminalId = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
  const time = runtime.readBcdTime(bytes, offset + 7, state.zone);
  const sequence = bytes[offset + 13];
  const attachmentCount = bytes[offset + 14];
  const reserved = runtime.readReserved(bytes, offset + 15, offset + 32);
  offset += 32;
  state.offset = offset;
  return { terminalId, time, sequence, attachmentCount, reserved };
}

/** 报警标识号 */
export function readJiangsuMark(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.JiangsuMark | undefined {
  if (offset + 16 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      terminalId: 7,
      time: 6,
      sequence: 1,
      attachmentCount: 1,
      reserved: 1,
    });
  }
  const terminalId = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
  const time = runtime.readBcdTime(bytes, offset + 7, state.zone);
  const sequence = bytes[offset + 13];
  const attachmentCount = bytes[offset + 14];
  const reserved = runtime.readReserved(bytes, offset + 15, offset + 16);
  offset += 16;
  state.offset = offset;
  return { terminalId, time, sequence, attachmentCount, reserved };
}

/** 报警标识号 */
export function readSichuanMark(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SichuanMark | undefined {
  if (offset + 39 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      terminalId: 30,
      time: 6,
      sequence: 1,
      attachmentCount: 1,
      reserved: 1,
    });
  }
  const terminalId = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
  const time = runtime.readBcdTime(bytes, offset + 30, state.zone);
  const sequence = bytes[offset + 36];
  const attachmentCount = bytes[offset + 37];
  const reserved = runtime.readReserved(bytes, offset + 38, offset + 39);
  offset += 39;
  state.offset = offset;
  return { terminalId, time, sequence, attachmentCount, reserved };
}

/** 报警/事件信息 */
export function readTyre(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Tyre | undefined {
  if (offset + 9 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      position: 1,
      flags: 2,
      pressureKpa: 2,
      temperatureC: 2,
      batteryPercent: 2,
    });
  }
  const position = bytes[offset];
  const flagsRaw = bytes[offset + 1] << 8 | bytes[offset + 2];
  const pressureKpa = bytes[offset + 3] << 8 | bytes[offset + 4];
  const temperatureC = bytes[offset + 5] << 8 | bytes[offset + 6];
  const batteryPercent = bytes[offset + 7] << 8 | bytes[offset + 8];
  offset += 9;
  state.offset = offset;
  return {
    position,
    flags: runtime.listSetBits(flagsRaw, nameTables.FLAGS_PERIODIC),
    pressureKpa,
    temperatureC,
    batteryPercent,
  };
}

/** 胎压监测系统报警 · T/JSATL 12, 位置信息汇报 */
export function readTyreAlarm(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.TyreAlarm | undefined {
  const start = offset;
  let tyreAlarm: types.TyreAlarm | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 5 === 0) {
        if (offset + 5 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmId: 4, phase: 1 });
          break layout;
        }
        const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
          0;
        const phaseRaw = bytes[offset + 4];
        offset += 5;
        const situation = readAlarmSituation(state, bytes, offset, end);
        if (situation === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const mark = readJiangsuMark(state, bytes, offset, end);
        if (mark === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "tyres", offset, end, 1);
          break layout;
        }
        const count = bytes[offset];
        offset += 1;
        const tyres: Array<types.Tyre> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index = 0; index < count; index++) {
          const start2 = offset;
          if (index === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index}]`, offset);
            break layout;
          }
          const element = readTyre(state, bytes, offset, end);
          if (element === undefined) {
            runtime.prefixErrorPath(state, `tyres[${index}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start2) {
            runtime.setDecodeError(state, "bad_length", `tyres[${index}]`, offset, "is empty");
            break layout;
          }
          tyres[index] = element;
        }
        tyreAlarm = {
          layout: "jiangsu",
          alarmId,
          phase: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
          situation,
          mark,
          tyres,
        };
      } else if (attempt % 5 === 1) {
        if (offset + 5 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmId: 4, phase: 1 });
          break layout;
        }
        const alarmId2 =
          (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
        const phaseRaw2 = bytes[offset + 4];
        offset += 5;
        const situation2 = readAlarmSituation(state, bytes, offset, end);
        if (situation2 === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const mark2 = readGuangdongMark(state, bytes, offset, end);
        if (mark2 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "tyres", offset, end, 1);
          break layout;
        }
        const count2 = bytes[offset];
        offset += 1;
        const tyres2: Array<types.Tyre> = new Array(Math.min(count2, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index2 = 0; index2 < count2; index2++) {
          const start3 = offset;
          if (index2 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index2}]`, offset);
            break layout;
          }
          const element2 = readTyre(state, bytes, offset, end);
          if (element2 === undefined) {
            runtime.prefixErrorPath(state, `tyres[${index2}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start3) {
            runtime.setDecodeError(state, "bad_length", `tyres[${index2}]`, offset, "is empty");
            break layout;
          }
          tyres2[index2] = element2;
        }
        tyreAlarm = {
          layout: "guangdong",
          alarmId: alarmId2,
          phase: nameTables.PHASE.byCode[phaseRaw2] ?? phaseRaw2,
          situation: situation2,
          mark: mark2,
          tyres: tyres2,
        };
      } else if (attempt % 5 === 2) {
        if (offset + 5 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmId: 4, phase: 1 });
          break layout;
        }
        const alarmId3 =
          (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
        const phaseRaw3 = bytes[offset + 4];
        offset += 5;
        const situation3 = readAlarmSituation(state, bytes, offset, end);
        if (situation3 === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const mark3 = readSichuanMark(state, bytes, offset, end);
        if (mark3 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "tyres", offset, end, 1);
          break layout;
        }
        const count3 = bytes[offset];
        offset += 1;
        const tyres3: Array<types.Tyre> = new Array(Math.min(count3, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index3 = 0; index3 < count3; index3++) {
          const start4 = offset;
          if (index3 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index3}]`, offset);
            break layout;
          }
          const element3 = readTyre(state, bytes, offset, end);
          if (element3 === undefined) {
            runtime.prefixErrorPath(state, `tyres[${index3}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start4) {
            runtime.setDecodeError(state, "bad_length", `tyres[${index3}]`, offset, "is empty");
            break layout;
          }
          tyres3[index3] = element3;
        }
        tyreAlarm = {
          layout: "sichuan",
          alarmId: alarmId3,
          phase: nameTables.PHASE.byCode[phaseRaw3] ?? phaseRaw3,
          situation: situation3,
          mark: mark3,
          tyres: tyres3,
        };
      } else if (attempt % 5 === 3) {
        if (offset + 5 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmId: 4, phase: 1 });
          break layout;
        }
        const alarmId4 =
          (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
        const phaseRaw4 = bytes[offset + 4];
        offset += 5;
        const situation4 = readAlarmSituation(state, bytes, offset, end);
        if (situation4 === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const mark4 = readHeilongjiangMark(state, bytes, offset, end);
        if (mark4 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "tyres", offset, end, 1);
          break layout;
        }
        const count4 = bytes[offset];
        offset += 1;
        const tyres4: Array<types.Tyre> = new Array(Math.min(count4, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index4 = 0; index4 < count4; index4++) {
          const start5 = offset;
          if (index4 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index4}]`, offset);
            break layout;
          }
          const element4 = readTyre(state, bytes, offset, end);
          if (element4 === undefined) {
            runtime.prefixErrorPath(state, `tyres[${index4}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start5) {
            runtime.setDecodeError(state, "bad_length", `tyres[${index4}]`, offset, "is empty");
            break layout;
          }
          tyres4[index4] = element4;
        }
        tyreAlarm = {
          layout: "heilongjiang",
          alarmId: alarmId4,
          phase: nameTables.PHASE.byCode[phaseRaw4] ?? phaseRaw4,
          situation: situation4,
          mark: mark4,
          tyres: tyres4,
        };
      } else if (attempt % 5 === 4) {
        if (offset + 5 > end) {
          runtime.failTruncatedFields(state, "", offset, end, { alarmId: 4, phase: 1 });
          break layout;
        }
        const alarmId5 =
          (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
        const phaseRaw5 = bytes[offset + 4];
        offset += 5;
        const situation5 = readAlarmSituation(state, bytes, offset, end);
        if (situation5 === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const mark5 = readHunanMark(state, bytes, offset, end);
        if (mark5 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "tyres", offset, end, 1);
          break layout;
        }
        const count5 = bytes[offset];
        offset += 1;
        const tyres5: Array<types.Tyre> = new Array(Math.min(count5, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index5 = 0; index5 < count5; index5++) {
          const start6 = offset;
          if (index5 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index5}]`, offset);
            break layout;
          }
          const element5 = readTyre(state, bytes, offset, end);
          if (element5 === undefined) {
            runtime.prefixErrorPath(state, `tyres[${index5}]`);
            break layout;
          }
          offset = state.offset;
          if (offset === start6) {
            runtime.setDecodeError(state, "bad_length", `tyres[${index5}]`, offset, "is empty");
            break layout;
          }
          tyres5[index5] = element5;
        }
        tyreAlarm = {
          layout: "hunan",
          alarmId: alarmId5,
          phase: nameTables.PHASE.byCode[phaseRaw5] ?? phaseRaw5,
          situation: situation5,
          mark: mark5,
          tyres: tyres5,
        };
      }
    }
    if (tyreAlarm !== undefined && (offset === end || attempt >= 5)) break;
    if (attempt === 10) return undefined;
    tyreAlarm = undefined;
    offset = start;
  }
  state.offset = offset;
  return tyreAlarm;
}

/** 终端鉴权 · JT/T 808, 终端鉴权 */
export function readAuthenticate(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Authenticate | undefined {
  let imei: runtime.DecodedText | undefined;
  let softwareVersion: runtime.DecodedText | undefined;
  let authCode: runtime.DecodedText;
  if (state.edition === "2019") {
    if (offset + 1 > end) return runtime.failTruncated(state, "authCode", offset, end, 1);
    const length = bytes[offset];
    offset += 1;
    if (offset + length > end) return runtime.failTruncated(state, "authCode", offset, end, length);
    const authCodeEnd = offset + length;
    const authCode2 = runtime.readText(bytes, offset, authCodeEnd, "gbk", "none");
    runtime.addSecretRange(state, offset, authCodeEnd);
    offset = authCodeEnd;
    authCode = authCode2;
  } else {
    const authCode3 = runtime.readText(bytes, offset, end, "gbk", "none");
    runtime.addSecretRange(state, offset, end);
    offset = end;
    authCode = authCode3;
  }
  if (state.edition === "2019") {
    if (offset + 35 > end) {
      return runtime.failTruncatedFields(state, "", offset, end, { imei: 15, softwareVersion: 20 });
    }
    const imei2 = runtime.readText(bytes, offset, offset + 15, "gbk", "nul");
    imei = imei2;
    const softwareVersion2 = runtime.readText(bytes, offset + 15, offset + 35, "gbk", "nul");
    softwareVersion = softwareVersion2;
    offset += 35;
  }
  state.offset = offset;
  return { authCode, imei, softwareVersion };
}

/** 终端心跳 · JT/T 808, 终端心跳 */
export function readHeartbeat(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.Heartbeat | undefined {
  state.offset = offset;
  return {};
}

/** 链路检测 · JT/T 808, 链路检测 */
export function readLinkCheck(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.LinkCheck | undefined {
  state.offset = offset;
  return {};
}

/** 终端注销 · JT/T 808, 终端注销 */
export function readLogout(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.Logout | undefined {
  state.offset = offset;
  return {};
}

/** 平台 RSA 公钥 · JT/T 808, 平台 RSA 公钥 */
export function readPlatformKey(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PlatformKey | undefined {
  if (offset + 132 > end) return runtime.failTruncatedFields(state, "", offset, end, { exponent: 4, modulus: 128 });
  const exponent = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const modulus = runtime.toHex(bytes, offset + 4, offset + 132);
  runtime.addSecretRange(state, offset + 4, offset + 132);
  offset += 132;
  state.offset = offset;
  return { exponent, modulus };
}

/** 平台通用应答 · JT/T 808, 平台通用应答 */
export function readPlatformReply(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PlatformReply | undefined {
  if (offset + 5 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { replySerial: 2, messageId: 2, result: 1 });
  }
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  const messageId = bytes[offset + 2] << 8 | bytes[offset + 3];
  const resultRaw = bytes[offset + 4];
  offset += 5;
  state.offset = offset;
  return { replySerial, messageId, result: nameTables.RESULT_SUCCESS_2.byCode[resultRaw] ?? resultRaw };
}

/** 终端注册 · JT/T 808, 终端注册 */
export function readRegister(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Register | undefined {
  if (offset + 4 > end) return runtime.failTruncatedFields(state, "", offset, end, { province: 2, city: 2 });
  const province = bytes[offset] << 8 | bytes[offset + 1];
  const city = bytes[offset + 2] << 8 | bytes[offset + 3];
  offset += 4;
  let maker: runtime.DecodedText;
  if (state.edition === "2019") {
    if (offset + 11 > end) return runtime.failTruncated(state, "maker", offset, end, 11);
    const maker2 = runtime.readText(bytes, offset, offset + 11, "gbk", "nul");
    offset += 11;
    maker = maker2;
  } else {
    if (offset + 5 > end) return runtime.failTruncated(state, "maker", offset, end, 5);
    const maker3 = runtime.readText(bytes, offset, offset + 5, "gbk", "nul");
    offset += 5;
    maker = maker3;
  }
  let model: runtime.DecodedText;
  if (state.edition === "2011") {
    if (offset + 8 > end) return runtime.failTruncated(state, "model", offset, end, 8);
    const model2 = runtime.readText(bytes, offset, offset + 8, "gbk", "space");
    offset += 8;
    model = model2;
  } else if (state.edition === "2013") {
    if (offset + 20 > end) return runtime.failTruncated(state, "model", offset, end, 20);
    const model3 = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
    offset += 20;
    model = model3;
  } else if (state.edition === "2019") {
    if (offset + 30 > end) return runtime.failTruncated(state, "model", offset, end, 30);
    const model4 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
    offset += 30;
    model = model4;
  } else {return runtime.setDecodeError(
      state,
      "bad_value",
      "model",
      offset,
      "has a layout only when the edition is 2011, or the edition is 2013, or the edition is 2019",
    );}
  let terminalId: runtime.DecodedText;
  if (state.edition === "2019") {
    if (offset + 30 > end) return runtime.failTruncated(state, "terminalId", offset, end, 30);
    const terminalId2 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
    offset += 30;
    terminalId = terminalId2;
  } else {
    if (offset + 7 > end) return runtime.failTruncated(state, "terminalId", offset, end, 7);
    const terminalId3 = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
    offset += 7;
    terminalId = terminalId3;
  }
  if (offset + 1 > end) return runtime.failTruncated(state, "plateColor", offset, end, 1);
  const plateColorRaw = bytes[offset];
  offset += 1;
  const plate = runtime.readText(bytes, offset, end, "gbk", "none");
  offset = end;
  state.offset = offset;
  return {
    province,
    city,
    maker,
    model,
    terminalId,
    plateColor: nameTables.PLATE_COLOR.byCode[plateColorRaw] ?? plateColorRaw,
    plate,
  };
}

/** 终端注册应答 · JT/T 808, 终端注册应答 */
export function readRegisterReply(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.RegisterReply | undefined {
  let authCode: runtime.DecodedText | undefined;
  if (offset + 3 > end) return runtime.failTruncatedFields(state, "", offset, end, { replySerial: 2, result: 1 });
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  const resultRaw = bytes[offset + 2];
  offset += 3;
  if (resultRaw === 0) {
    const authCode2 = runtime.readText(bytes, offset, end, "gbk", "none");
    runtime.addSecretRange(state, offset, end);
    offset = end;
    authCode = authCode2;
  }
  state.offset = offset;
  return { replySerial, result: nameTables.RESULT_SUCCESS_3.byCode[resultRaw] ?? resultRaw, authCode };
}

/** 服务器补传分包请求 · JT/T 808, 服务器补传分包请求 */
export function readResendRequest(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ResendRequest | undefined {
  let resendRequest: types.ResendRequest;
  if (state.edition === "2019") {
    const start = offset;
    let resendRequest2: { layout?: "count16"; firstSerial: number; packetNumbers: number[] } | {
      layout?: "count8";
      firstSerial: number;
      packetNumbers: number[];
    } | undefined;
    // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
    for (let attempt = 0;; attempt++) {
      layout: {
        if (attempt % 2 === 0) {
          if (offset + 2 > end) {
            runtime.failTruncated(state, "firstSerial", offset, end, 2);
            break layout;
          }
          const firstSerial = bytes[offset] << 8 | bytes[offset + 1];
          offset += 2;
          if (offset + 2 > end) {
            runtime.failTruncated(state, "packetNumbers", offset, end, 2);
            break layout;
          }
          const count = bytes[offset] << 8 | bytes[offset + 1];
          offset += 2;
          if (offset + count * 2 > end) {
            runtime.failTruncatedList(state, "packetNumbers", offset, end, 2);
            break layout;
          }
          const packetNumbers = new Array<number>(count);
          for (let index = 0; index < count; index++, offset += 2) {
            const element = bytes[offset] << 8 | bytes[offset + 1];
            packetNumbers[index] = element;
          }
          resendRequest2 = { layout: "count16", firstSerial, packetNumbers };
        } else if (attempt % 2 === 1) {
          if (offset + 2 > end) {
            runtime.failTruncated(state, "firstSerial", offset, end, 2);
            break layout;
          }
          const firstSerial2 = bytes[offset] << 8 | bytes[offset + 1];
          offset += 2;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "packetNumbers", offset, end, 1);
            break layout;
          }
          const count2 = bytes[offset];
          offset += 1;
          if (offset + count2 * 2 > end) {
            runtime.failTruncatedList(state, "packetNumbers", offset, end, 2);
            break layout;
          }
          const packetNumbers2 = new Array<number>(count2);
          for (let index2 = 0; index2 < count2; index2++, offset += 2) {
            const element2 = bytes[offset] << 8 | bytes[offset + 1];
            packetNumbers2[index2] = element2;
          }
          resendRequest2 = { layout: "count8", firstSerial: firstSerial2, packetNumbers: packetNumbers2 };
        }
      }
      if (resendRequest2 !== undefined && (offset === end || attempt >= 2)) break;
      if (attempt === 4) return undefined;
      resendRequest2 = undefined;
      offset = start;
    }
    resendRequest = resendRequest2;
  } else {
    if (offset + 2 > end) return runtime.failTruncated(state, "firstSerial", offset, end, 2);
    const firstSerial3 = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    if (offset + 1 > end) return runtime.failTruncated(state, "packetNumbers", offset, end, 1);
    const count3 = bytes[offset];
    offset += 1;
    if (offset + count3 * 2 > end) return runtime.failTruncatedList(state, "packetNumbers", offset, end, 2);
    const packetNumbers3 = new Array<number>(count3);
    for (let index3 = 0; index3 < count3; index3++, offset += 2) {
      const element3 = bytes[offset] << 8 | bytes[offset + 1];
      packetNumbers3[index3] = element3;
    }
    resendRequest = { firstSerial: firstSerial3, packetNumbers: packetNumbers3 };
  }
  state.offset = offset;
  return resendRequest;
}

/** 终端 RSA 公钥 · JT/T 808, 终端 RSA 公钥 */
export function readTerminalKey(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.TerminalKey | undefined {
  if (offset + 132 > end) return runtime.failTruncatedFields(state, "", offset, end, { exponent: 4, modulus: 128 });
  const exponent = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  const modulus = runtime.toHex(bytes, offset + 4, offset + 132);
  runtime.addSecretRange(state, offset + 4, offset + 132);
  offset += 132;
  state.offset = offset;
  return { exponent, modulus };
}

/** 终端通用应答 · JT/T 808, 终端通用应答 */
export function readTerminalReply(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.TerminalReply | undefined {
  if (offset + 5 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { replySerial: 2, messageId: 2, result: 1 });
  }
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  const messageId = bytes[offset + 2] << 8 | bytes[offset + 3];
  const resultRaw = bytes[offset + 4];
  offset += 5;
  state.offset = offset;
  return { replySerial, messageId, result: nameTables.RESULT_SUCCESS_2.byCode[resultRaw] ?? resultRaw };
}

/** 终端补传分包请求 · JT/T 808, 终端补传分包请求 */
export function readTerminalResendRequest(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.TerminalResendRequest | undefined {
  const start = offset;
  let terminalResendRequest: types.TerminalResendRequest | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 2 === 0) {
        if (offset + 2 > end) {
          runtime.failTruncated(state, "firstSerial", offset, end, 2);
          break layout;
        }
        const firstSerial = bytes[offset] << 8 | bytes[offset + 1];
        offset += 2;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "packetNumbers", offset, end, 2);
          break layout;
        }
        const count = bytes[offset] << 8 | bytes[offset + 1];
        offset += 2;
        if (offset + count * 2 > end) {
          runtime.failTruncatedList(state, "packetNumbers", offset, end, 2);
          break layout;
        }
        const packetNumbers = new Array<number>(count);
        for (let index = 0; index < count; index++, offset += 2) {
          const element = bytes[offset] << 8 | bytes[offset + 1];
          packetNumbers[index] = element;
        }
        terminalResendRequest = { layout: "count16", firstSerial, packetNumbers };
      } else if (attempt % 2 === 1) {
        if (offset + 2 > end) {
          runtime.failTruncated(state, "firstSerial", offset, end, 2);
          break layout;
        }
        const firstSerial2 = bytes[offset] << 8 | bytes[offset + 1];
        offset += 2;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "packetNumbers", offset, end, 1);
          break layout;
        }
        const count2 = bytes[offset];
        offset += 1;
        if (offset + count2 * 2 > end) {
          runtime.failTruncatedList(state, "packetNumbers", offset, end, 2);
          break layout;
        }
        const packetNumbers2 = new Array<number>(count2);
        for (let index2 = 0; index2 < count2; index2++, offset += 2) {
          const element2 = bytes[offset] << 8 | bytes[offset + 1];
          packetNumbers2[index2] = element2;
        }
        terminalResendRequest = { layout: "count8", firstSerial: firstSerial2, packetNumbers: packetNumbers2 };
      }
    }
    if (terminalResendRequest !== undefined && (offset === end || attempt >= 2)) break;
    if (attempt === 4) return undefined;
    terminalResendRequest = undefined;
    offset = start;
  }
  state.offset = offset;
  return terminalResendRequest;
}

/** 查询服务器时间应答 · JT/T 808, 查询服务器时间应答 */
export function readTimeReply(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.TimeReply | undefined {
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, "+00:00");
  offset += 6;
  state.offset = offset;
  return { time };
}

/** 查询服务器时间请求 · JT/T 808, 查询服务器时间请求 */
export function readTimeRequest(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.TimeRequest | undefined {
  state.offset = offset;
  return {};
}

/** 查询终端属性 · JT/T 808, 查询终端属性 */
export function readQueryAttributes(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.QueryAttributes | undefined {
  state.offset = offset;
  return {};
}

/** 查询终端属性应答 · JT/T 808, 查询终端属性应答 */
export function readTerminalAttributes(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.TerminalAttributes | undefined {
  let terminalAttributes: types.TerminalAttributes;
  if (state.edition === "2019") {
    const start = offset;
    let terminalAttributes2: {
      layout?: "maker5";
      type:
        ("passenger" | "dangerousGoods" | "freight" | "taxi" | "diskRecording" | "splitUnit" | "trailer" | number)[];
      maker: runtime.DecodedText;
      model: runtime.DecodedText;
      terminalId: runtime.DecodedText;
      iccid: string;
      hardwareVersion: runtime.DecodedText;
      firmwareVersion: runtime.DecodedText;
      gnss: ("gps" | "beidou" | "glonass" | "galileo" | number)[];
      radio: ("gprs" | "cdma" | "tdScdma" | "wcdma" | "cdma2000" | "tdLte" | "other" | number)[];
    } | {
      layout?: "maker11";
      type:
        ("passenger" | "dangerousGoods" | "freight" | "taxi" | "diskRecording" | "splitUnit" | "trailer" | number)[];
      maker: runtime.DecodedText;
      model: runtime.DecodedText;
      terminalId: runtime.DecodedText;
      iccid: string;
      hardwareVersion: runtime.DecodedText;
      firmwareVersion: runtime.DecodedText;
      gnss: ("gps" | "beidou" | "glonass" | "galileo" | number)[];
      radio: ("gprs" | "cdma" | "tdScdma" | "wcdma" | "cdma2000" | "tdLte" | "other" | number)[];
    } | undefined;
    // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
    for (let attempt = 0;; attempt++) {
      layout: {
        if (attempt % 2 === 0) {
          if (offset + 77 > end) {
            runtime.failTruncatedFields(state, "", offset, end, {
              type: 2,
              maker: 5,
              model: 30,
              terminalId: 30,
              iccid: 10,
            });
            break layout;
          }
          const typeRaw = bytes[offset] << 8 | bytes[offset + 1];
          const maker = runtime.readText(bytes, offset + 2, offset + 7, "gbk", "nul");
          const model = runtime.readText(bytes, offset + 7, offset + 37, "gbk", "nul");
          const terminalId = runtime.readText(bytes, offset + 37, offset + 67, "gbk", "nul");
          const iccid = runtime.toHex(bytes, offset + 67, offset + 77);
          offset += 77;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "hardwareVersion", offset, end, 1);
            break layout;
          }
          const length = bytes[offset];
          offset += 1;
          if (offset + length > end) {
            runtime.failTruncated(state, "hardwareVersion", offset, end, length);
            break layout;
          }
          const hardwareVersionEnd = offset + length;
          const hardwareVersion = runtime.readText(bytes, offset, hardwareVersionEnd, "gbk", "none");
          offset = hardwareVersionEnd;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "firmwareVersion", offset, end, 1);
            break layout;
          }
          const length2 = bytes[offset];
          offset += 1;
          if (offset + length2 > end) {
            runtime.failTruncated(state, "firmwareVersion", offset, end, length2);
            break layout;
          }
          const firmwareVersionEnd = offset + length2;
          const firmwareVersion = runtime.readText(bytes, offset, firmwareVersionEnd, "gbk", "none");
          offset = firmwareVersionEnd;
          if (offset + 2 > end) {
            runtime.failTruncatedFields(state, "", offset, end, { gnss: 1, radio: 1 });
            break layout;
          }
          const gnssRaw = bytes[offset];
          const radioRaw = bytes[offset + 1];
          offset += 2;
          terminalAttributes2 = {
            layout: "maker5",
            type: runtime.listSetBits(typeRaw, nameTables.TYPE_PASSENGER),
            maker,
            model,
            terminalId,
            iccid,
            hardwareVersion,
            firmwareVersion,
            gnss: runtime.listSetBits(gnssRaw, nameTables.GNSS),
            radio: runtime.listSetBits(radioRaw, nameTables.RADIO),
          };
        } else if (attempt % 2 === 1) {
          if (offset + 83 > end) {
            runtime.failTruncatedFields(state, "", offset, end, {
              type: 2,
              maker: 11,
              model: 30,
              terminalId: 30,
              iccid: 10,
            });
            break layout;
          }
          const typeRaw2 = bytes[offset] << 8 | bytes[offset + 1];
          const maker2 = runtime.readText(bytes, offset + 2, offset + 13, "gbk", "nul");
          const model2 = runtime.readText(bytes, offset + 13, offset + 43, "gbk", "nul");
          const terminalId2 = runtime.readText(bytes, offset + 43, offset + 73, "gbk", "nul");
          const iccid2 = runtime.toHex(bytes, offset + 73, offset + 83);
          offset += 83;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "hardwareVersion", offset, end, 1);
            break layout;
          }
          const length3 = bytes[offset];
          offset += 1;
          if (offset + length3 > end) {
            runtime.failTruncated(state, "hardwareVersion", offset, end, length3);
            break layout;
          }
          const hardwareVersionEnd2 = offset + length3;
          const hardwareVersion2 = runtime.readText(bytes, offset, hardwareVersionEnd2, "gbk", "none");
          offset = hardwareVersionEnd2;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "firmwareVersion", offset, end, 1);
            break layout;
          }
          const length4 = bytes[offset];
          offset += 1;
          if (offset + length4 > end) {
            runtime.failTruncated(state, "firmwareVersion", offset, end, length4);
            break layout;
          }
          const firmwareVersionEnd2 = offset + length4;
          const firmwareVersion2 = runtime.readText(bytes, offset, firmwareVersionEnd2, "gbk", "none");
          offset = firmwareVersionEnd2;
          if (offset + 2 > end) {
            runtime.failTruncatedFields(state, "", offset, end, { gnss: 1, radio: 1 });
            break layout;
          }
          const gnssRaw2 = bytes[offset];
          const radioRaw2 = bytes[offset + 1];
          offset += 2;
          terminalAttributes2 = {
            layout: "maker11",
            type: runtime.listSetBits(typeRaw2, nameTables.TYPE_PASSENGER),
            maker: maker2,
            model: model2,
            terminalId: terminalId2,
            iccid: iccid2,
            hardwareVersion: hardwareVersion2,
            firmwareVersion: firmwareVersion2,
            gnss: runtime.listSetBits(gnssRaw2, nameTables.GNSS),
            radio: runtime.listSetBits(radioRaw2, nameTables.RADIO),
          };
        }
      }
      if (terminalAttributes2 !== undefined && (offset === end || attempt >= 2)) break;
      if (attempt === 4) return undefined;
      terminalAttributes2 = undefined;
      offset = start;
    }
    terminalAttributes = terminalAttributes2;
  } else {
    if (offset + 44 > end) {
      return runtime.failTruncatedFields(state, "", offset, end, {
        type: 2,
        maker: 5,
        model: 20,
        terminalId: 7,
        iccid: 10,
      });
    }
    const typeRaw3 = bytes[offset] << 8 | bytes[offset + 1];
    const maker3 = runtime.readText(bytes, offset + 2, offset + 7, "gbk", "nul");
    const model3 = runtime.readText(bytes, offset + 7, offset + 27, "gbk", "nul");
    const terminalId3 = runtime.readText(bytes, offset + 27, offset + 34, "gbk", "nul");
    const iccid3 = runtime.toHex(bytes, offset + 34, offset + 44);
    offset += 44;
    if (offset + 1 > end) return runtime.failTruncated(state, "hardwareVersion", offset, end, 1);
    const length5 = bytes[offset];
    offset += 1;
    if (offset + length5 > end) return runtime.failTruncated(state, "hardwareVersion", offset, end, length5);
    const hardwareVersionEnd3 = offset + length5;
    const hardwareVersion3 = runtime.readText(bytes, offset, hardwareVersionEnd3, "gbk", "none");
    offset = hardwareVersionEnd3;
    if (offset + 1 > end) return runtime.failTruncated(state, "firmwareVersion", offset, end, 1);
    const length6 = bytes[offset];
    offset += 1;
    if (offset + length6 > end) return runtime.failTruncated(state, "firmwareVersion", offset, end, length6);
    const firmwareVersionEnd3 = offset + length6;
    const firmwareVersion3 = runtime.readText(bytes, offset, firmwareVersionEnd3, "gbk", "none");
    offset = firmwareVersionEnd3;
    if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { gnss: 1, radio: 1 });
    const gnssRaw3 = bytes[offset];
    const radioRaw3 = bytes[offset + 1];
    offset += 2;
    terminalAttributes = {
      type: runtime.listSetBits(typeRaw3, nameTables.TYPE_PASSENGER),
      maker: maker3,
      model: model3,
      terminalId: terminalId3,
      iccid: iccid3,
      hardwareVersion: hardwareVersion3,
      firmwareVersion: firmwareVersion3,
      gnss: runtime.listSetBits(gnssRaw3, nameTables.GNSS),
      radio: runtime.listSetBits(radioRaw3, nameTables.RADIO),
    };
  }
  state.offset = offset;
  return terminalAttributes;
}

/** 终端控制 · JT/T 808, 终端控制 */
export function readTerminalControl(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.TerminalControl | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "command", offset, end, 1);
  const commandRaw = bytes[offset];
  offset += 1;
  const arguments2 = runtime.readText(bytes, offset, end, "gbk", "none");
  runtime.addSecretRange(state, offset, end);
  offset = end;
  state.offset = offset;
  return { command: nameTables.COMMAND_UPGRADE.byCode[commandRaw] ?? commandRaw, arguments: arguments2 };
}

/** 下发终端升级包 · JT/T 808, 下发终端升级包 */
export function readUpgrade(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Upgrade | undefined {
  if (offset + 6 > end) return runtime.failTruncatedFields(state, "", offset, end, { target: 1, maker: 5 });
  const targetRaw = bytes[offset];
  const maker = runtime.readText(bytes, offset + 1, offset + 6, "gbk", "nul");
  offset += 6;
  if (offset + 1 > end) return runtime.failTruncated(state, "version", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "version", offset, end, length);
  const versionEnd = offset + length;
  const version = runtime.readText(bytes, offset, versionEnd, "gbk", "none");
  offset = versionEnd;
  if (offset + 4 > end) return runtime.failTruncated(state, "data", offset, end, 4);
  const length2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  offset += 4;
  if (offset + length2 > end) return runtime.failTruncated(state, "data", offset, end, length2);
  const dataEnd = offset + length2;
  const data = runtime.toHex(bytes, offset, dataEnd);
  offset = dataEnd;
  state.offset = offset;
  return { target: nameTables.TARGET.byCode[targetRaw] ?? targetRaw, maker, version, data };
}

/** 终端升级结果通知 · JT/T 808, 终端升级结果通知 */
export function readUpgradeResult(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.UpgradeResult | undefined {
  if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { target: 1, result: 1 });
  const targetRaw = bytes[offset];
  const resultRaw = bytes[offset + 1];
  offset += 2;
  state.offset = offset;
  return {
    target: nameTables.TARGET.byCode[targetRaw] ?? targetRaw,
    result: nameTables.RESULT_DONE_2.byCode[resultRaw] ?? resultRaw,
  };
}

/** CAN 总线数据上传 · JT/T 808, CAN 总线数据上传 */
export function readCanData(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.CanData | undefined {
  if (offset + 7 > end) return runtime.failTruncatedFields(state, "", offset, end, { count: 2, time: 5 });
  const count = bytes[offset] << 8 | bytes[offset + 1];
  const time = runtime.toHex(bytes, offset + 2, offset + 7);
  offset += 7;
  const frames: Array<{ can: types.CanWord; data: string }> = new Array(
    Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
  );
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `frames[${index}]`, offset);
    if (offset + 12 > end) {
      return runtime.failTruncatedFields(state, `frames[${index}]`, offset, end, { can: 4, data: 8 });
    }
    const canRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    const data = runtime.toHex(bytes, offset + 4, offset + 12);
    offset += 12;
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `frames[${index}]`, offset, "is empty");
    frames[index] = {
      can: {
        id: canRaw & 0x1fffffff,
        averaged: (canRaw & 0x20000000) !== 0,
        extended: (canRaw & 0x40000000) !== 0,
        channel: nameTables.CHANNEL.byCode[canRaw >>> 31 & 0x01] ?? (canRaw >>> 31 & 0x01),
      },
      data,
    };
  }
  state.offset = offset;
  return { count, time, frames };
}

/** 数据压缩上报 · JT/T 808, 数据压缩上报 */
export function readCompressedReport(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.CompressedReport | undefined {
  if (offset + 4 > end) return runtime.failTruncated(state, "data", offset, end, 4);
  const length = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  offset += 4;
  if (offset + length > end) return runtime.failTruncated(state, "data", offset, end, length);
  const dataEnd = offset + length;
  const data = runtime.toHex(bytes, offset, dataEnd);
  offset = dataEnd;
  state.offset = offset;
  return { data };
}

/** 数据下行透传 · JT/T 808, 数据下行透传 */
export function readPassDown(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PassDown | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const typeRaw = bytes[offset];
  offset += 1;
  let data: { layout?: "peripherals"; peripherals: ("adas" | "driver" | "tyres" | "blindSpot" | number)[] } | {
    layout?: "bytes";
    data: string;
  } | string;
  if (typeRaw === 247 || typeRaw === 248) {
    const start = offset;
    let data2: { layout?: "peripherals"; peripherals: ("adas" | "driver" | "tyres" | "blindSpot" | number)[] } | {
      layout?: "bytes";
      data: string;
    } | undefined;
    // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
    for (let attempt = 0;; attempt++) {
      layout: {
        if (attempt % 2 === 0) {
          if (offset + 1 > end) {
            runtime.failTruncated(state, "data.peripherals", offset, end, 1);
            break layout;
          }
          const count = bytes[offset];
          offset += 1;
          if (offset + count * 1 > end) {
            runtime.failTruncatedList(state, "data.peripherals", offset, end, 1);
            break layout;
          }
          const peripherals = new Array<"adas" | "driver" | "tyres" | "blindSpot" | number>(count);
          for (let index = 0; index < count; index++, offset += 1) {
            const elementRaw = bytes[offset];
            peripherals[index] = nameTables.ELEMENT.byCode[elementRaw] ?? elementRaw;
          }
          data2 = { layout: "peripherals", peripherals };
        } else if (attempt % 2 === 1) {
          const data3 = runtime.toHex(bytes, offset, end);
          offset = end;
          data2 = { layout: "bytes", data: data3 };
        }
      }
      if (data2 !== undefined && (offset === end || attempt >= 2)) break;
      if (attempt === 4) return undefined;
      data2 = undefined;
      offset = start;
    }
    data = data2;
  } else {
    const data4 = runtime.toHex(bytes, offset, end);
    offset = end;
    data = data4;
  }
  state.offset = offset;
  return { type: nameTables.TYPE_GNSS_DETAIL.byCode[typeRaw] ?? typeRaw, data };
}

/** 数据上行透传 · JT/T 808, 数据上行透传 */
export function readPassUp(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PassUp | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const typeRaw = bytes[offset];
  offset += 1;
  let data:
    | {
      layout?: "peripherals";
      peripherals: ({
        peripheral: "adas" | "driver" | "tyres" | "blindSpot" | number;
        value: { state: "working" | "standby" | "upgrading" | "faulty" | "disconnected" | number; faults: number[] };
      })[];
    }
    | { layout?: "bytes"; data: string }
    | {
      layout?: "peripherals";
      peripherals: ({
        peripheral: "adas" | "driver" | "tyres" | "blindSpot" | number;
        value: {
          company: runtime.DecodedText;
          model: runtime.DecodedText;
          hardwareVersion: runtime.DecodedText;
          softwareVersion: runtime.DecodedText;
          deviceId: runtime.DecodedText;
          customerCode: runtime.DecodedText;
        };
      })[];
    }
    | { layout?: "bytes"; data: string }
    | string;
  if (typeRaw === 247) {
    const start = offset;
    let data2:
      | {
        layout?: "peripherals";
        peripherals: ({
          peripheral: "adas" | "driver" | "tyres" | "blindSpot" | number;
          value: {
            state: "working" | "standby" | "upgrading" | "faulty" | "disconnected" | number;
            faults: number[];
          };
        })[];
      }
      | { layout?: "bytes"; data: string }
      | undefined;
    // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
    for (let attempt = 0;; attempt++) {
      layout: {
        if (attempt % 2 === 0) {
          if (offset + 1 > end) {
            runtime.failTruncated(state, "data.peripherals", offset, end, 1);
            break layout;
          }
          const count = bytes[offset];
          offset += 1;
          const peripherals: Array<
            {
              peripheral: "adas" | "driver" | "tyres" | "blindSpot" | number;
              value: {
                state: "working" | "standby" | "upgrading" | "faulty" | "disconnected" | number;
                faults: number[];
              };
            }
          > = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
          for (let index = 0; index < count; index++) {
            const start2 = offset;
            if (index === runtime.LIST_ELEMENTS_MAX) {
              runtime.failTooManyElements(state, `data.peripherals[${index}]`, offset);
              break layout;
            }
            if (offset + 1 > end) {
              runtime.failTruncated(state, `data.peripherals[${index}].peripheral`, offset, end, 1);
              break layout;
            }
            const peripheralRaw = bytes[offset];
            offset += 1;
            if (offset + 1 > end) {
              runtime.failTruncated(state, `data.peripherals[${index}].value`, offset, end, 1);
              break layout;
            }
            const length = bytes[offset];
            offset += 1;
            if (offset + length > end) {
              runtime.failTruncated(state, `data.peripherals[${index}].value`, offset, end, length);
              break layout;
            }
            const valueEnd = offset + length;
            const start3 = offset;
            if (offset + 5 > valueEnd) {
              runtime.failTruncatedFields(state, `data.peripherals[${index}].value`, offset, valueEnd, {
                state: 1,
                faults: 4,
              });
              break layout;
            }
            const stateRaw = bytes[offset];
            const faultsRaw =
              (bytes[offset + 1] << 24 | bytes[offset + 2] << 16 | bytes[offset + 3] << 8 | bytes[offset + 4]) >>> 0;
            offset += 5;
            if (offset !== valueEnd) {
              runtime.failBadLength(
                state,
                `data.peripherals[${index}].value`,
                start3,
                valueEnd - start3,
                offset - start3,
              );
              break layout;
            }
            if (offset === start2) {
              runtime.setDecodeError(state, "bad_length", `data.peripherals[${index}]`, offset, "is empty");
              break layout;
            }
            peripherals[index] = {
              peripheral: nameTables.PERIPHERAL.byCode[peripheralRaw] ?? peripheralRaw,
              value: {
                state: nameTables.STATE_WORKING.byCode[stateRaw] ?? stateRaw,
                faults: runtime.listSetBits(faultsRaw, nameTables.UNNAMED),
              },
            };
          }
          data2 = { layout: "peripherals", peripherals };
        } else if (attempt % 2 === 1) {
          const data3 = runtime.toHex(bytes, offset, end);
          offset = end;
          data2 = { layout: "bytes", data: data3 };
        }
      }
      if (data2 !== undefined && (offset === end || attempt >= 2)) break;
      if (attempt === 4) return undefined;
      data2 = undefined;
      offset = start;
    }
    data = data2;
  } else if (typeRaw === 248) {
    const start4 = offset;
    let data4:
      | {
        layout?: "peripherals";
        peripherals: ({
          peripheral: "adas" | "driver" | "tyres" | "blindSpot" | number;
          value: {
            company: runtime.DecodedText;
            model: runtime.DecodedText;
            hardwareVersion: runtime.DecodedText;
            softwareVersion: runtime.DecodedText;
            deviceId: runtime.DecodedText;
            customerCode: runtime.DecodedText;
          };
        })[];
      }
      | { layout?: "bytes"; data: string }
      | undefined;
    // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
    for (let attempt2 = 0;; attempt2++) {
      layout2: {
        if (attempt2 % 2 === 0) {
          if (offset + 1 > end) {
            runtime.failTruncated(state, "data.peripherals", offset, end, 1);
            break layout2;
          }
          const count2 = bytes[offset];
          offset += 1;
          const peripherals2: Array<
            {
              peripheral: "adas" | "driver" | "tyres" | "blindSpot" | number;
              value: {
                company: runtime.DecodedText;
                model: runtime.DecodedText;
                hardwareVersion: runtime.DecodedText;
                softwareVersion: runtime.DecodedText;
                deviceId: runtime.DecodedText;
                customerCode: runtime.DecodedText;
              };
            }
          > = new Array(Math.min(count2, end - offset, runtime.LIST_ELEMENTS_MAX));
          for (let index2 = 0; index2 < count2; index2++) {
            const start5 = offset;
            if (index2 === runtime.LIST_ELEMENTS_MAX) {
              runtime.failTooManyElements(state, `data.peripherals[${index2}]`, offset);
              break layout2;
            }
            if (offset + 1 > end) {
              runtime.failTruncated(state, `data.peripherals[${index2}].peripheral`, offset, end, 1);
              break layout2;
            }
            const peripheralRaw2 = bytes[offset];
            offset += 1;
            if (offset + 1 > end) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value`, offset, end, 1);
              break layout2;
            }
            const length2 = bytes[offset];
            offset += 1;
            if (offset + length2 > end) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value`, offset, end, length2);
              break layout2;
            }
            const valueEnd2 = offset + length2;
            const start6 = offset;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.company`, offset, valueEnd2, 1);
              break layout2;
            }
            const length3 = bytes[offset];
            offset += 1;
            if (offset + length3 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.company`, offset, valueEnd2, length3);
              break layout2;
            }
            const companyEnd = offset + length3;
            const company = runtime.readText(bytes, offset, companyEnd, "gbk", "none");
            offset = companyEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.model`, offset, valueEnd2, 1);
              break layout2;
            }
            const length4 = bytes[offset];
            offset += 1;
            if (offset + length4 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.model`, offset, valueEnd2, length4);
              break layout2;
            }
            const modelEnd = offset + length4;
            const model = runtime.readText(bytes, offset, modelEnd, "gbk", "none");
            offset = modelEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.hardwareVersion`, offset, valueEnd2, 1);
              break layout2;
            }
            const length5 = bytes[offset];
            offset += 1;
            if (offset + length5 > valueEnd2) {
              runtime.failTruncated(
                state,
                `data.peripherals[${index2}].value.hardwareVersion`,
                offset,
                valueEnd2,
                length5,
              );
              break layout2;
            }
            const hardwareVersionEnd = offset + length5;
            const hardwareVersion = runtime.readText(bytes, offset, hardwareVersionEnd, "gbk", "none");
            offset = hardwareVersionEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.softwareVersion`, offset, valueEnd2, 1);
              break layout2;
            }
            const length6 = bytes[offset];
            offset += 1;
            if (offset + length6 > valueEnd2) {
              runtime.failTruncated(
                state,
                `data.peripherals[${index2}].value.softwareVersion`,
                offset,
                valueEnd2,
                length6,
              );
              break layout2;
            }
            const softwareVersionEnd = offset + length6;
            const softwareVersion = runtime.readText(bytes, offset, softwareVersionEnd, "gbk", "none");
            offset = softwareVersionEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.deviceId`, offset, valueEnd2, 1);
              break layout2;
            }
            const length7 = bytes[offset];
            offset += 1;
            if (offset + length7 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.deviceId`, offset, valueEnd2, length7);
              break layout2;
            }
            const deviceIdEnd = offset + length7;
            const deviceId = runtime.readText(bytes, offset, deviceIdEnd, "gbk", "none");
            offset = deviceIdEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.customerCode`, offset, valueEnd2, 1);
              break layout2;
            }
            const length8 = bytes[offset];
            offset += 1;
            if (offset + length8 > valueEnd2) {
              runtime.failTruncated(
                state,
                `data.peripherals[${index2}].value.customerCode`,
                offset,
                valueEnd2,
                length8,
              );
              break layout2;
            }
            const customerCodeEnd = offset + length8;
            const customerCode = runtime.readText(bytes, offset, customerCodeEnd, "gbk", "none");
            offset = customerCodeEnd;
            if (offset !== valueEnd2) {
              runtime.failBadLength(
                state,
                `data.peripherals[${index2}].value`,
                start6,
                valueEnd2 - start6,
                offset - start6,
              );
              break layout2;
            }
            if (offset === start5) {
              runtime.setDecodeError(state, "bad_length", `data.peripherals[${index2}]`, offset, "is empty");
              break layout2;
            }
            peripherals2[index2] = {
              peripheral: nameTables.PERIPHERAL.byCode[peripheralRaw2] ?? peripheralRaw2,
              value: { company, model, hardwareVersion, softwareVersion, deviceId, customerCode },
            };
          }
          data4 = { layout: "peripherals", peripherals: peripherals2 };
        } else if (attempt2 % 2 === 1) {
          const data5 = runtime.toHex(bytes, offset, end);
          offset = end;
          data4 = { layout: "bytes", data: data5 };
        }
      }
      if (data4 !== undefined && (offset === end || attempt2 >= 2)) break;
      if (attempt2 === 4) return undefined;
      data4 = undefined;
      offset = start4;
    }
    data = data4;
  } else {
    const data6 = runtime.toHex(bytes, offset, end);
    offset = end;
    data = data6;
  }
  state.offset = offset;
  return { type: nameTables.TYPE_GNSS_DETAIL.byCode[typeRaw] ?? typeRaw, data };
}

/** 行驶记录数据采集命令 · JT/T 808, 行驶记录数据采集命令 */
export function readReadTachograph(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ReadTachograph | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "command", offset, end, 1);
  const command = bytes[offset];
  offset += 1;
  const data = runtime.toHex(bytes, offset, end);
  offset = end;
  state.offset = offset;
  return { command, data };
}

/** 行驶记录参数下传命令 · JT/T 808, 行驶记录参数下传命令 */
export function readSetTachograph(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.SetTachograph | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "command", offset, end, 1);
  const command = bytes[offset];
  offset += 1;
  const data = runtime.toHex(bytes, offset, end);
  offset = end;
  state.offset = offset;
  return { command, data };
}

/** 行驶记录数据上传 · JT/T 808, 行驶记录数据上传 */
export function readTachographData(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.TachographData | undefined {
  if (offset + 3 > end) return runtime.failTruncatedFields(state, "", offset, end, { replySerial: 2, command: 1 });
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  const command = bytes[offset + 2];
  offset += 3;
  const data = runtime.toHex(bytes, offset, end);
  offset = end;
  state.offset = offset;
  return { replySerial, command, data };
}

/** 车辆控制 · JT/T 808, 车辆控制 */
export function readVehicleControl(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.VehicleControl | undefined {
  let vehicleControl: types.VehicleControl;
  if (state.edition === "2019") {
    if (offset + 2 > end) return runtime.failTruncated(state, "count", offset, end, 2);
    const count = bytes[offset] << 8 | bytes[offset + 1];
    offset += 2;
    const savepoint = state.annotations.length;
    const controls = readVehicleControls(state, bytes, offset, end, count);
    if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
      runtime.prefixAnnotationPaths(state, savepoint, "controls");
    }
    if (controls === undefined) return runtime.prefixErrorPath(state, "controls");
    offset = state.offset;
    vehicleControl = { count, controls };
  } else {
    if (offset + 1 > end) return runtime.failTruncated(state, "control", offset, end, 1);
    const controlRaw = bytes[offset];
    offset += 1;
    vehicleControl = {
      control: {
        doors: nameTables.DOORS.byCode[controlRaw & 0x01] ?? (controlRaw & 0x01),
        reserved: (controlRaw & 0xfe) >>> 0 || undefined,
      },
    };
  }
  state.offset = offset;
  return vehicleControl;
}

/** 车辆控制应答 · JT/T 808, 车辆控制应答 */
export function readVehicleControlAnswer(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.VehicleControlAnswer | undefined {
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  const savepoint = state.annotations.length;
  const report = readEmbeddedReport(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "report");
  }
  if (report === undefined) return runtime.prefixErrorPath(state, "report");
  offset = state.offset;
  state.offset = offset;
  return { replySerial, report };
}

/** 控制类型 */
export function readVehicleControls(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
  outerCount: number,
): types.VehicleControls | undefined {
  const paddingStart = runtime.findPaddingStart(bytes, offset, end);
  const entriesMax = Math.min(runtime.LIST_ENTRIES_MAX, state.remainingEntries);
  const listStart = offset;
  const vehicleControls: types.VehicleControls = [];
  let entryCount = 0;
  while (offset < paddingStart && entryCount < outerCount) {
    const start = offset;
    readEntry: {
      if (entryCount >= entriesMax) {
        runtime.failTooManyEntries(state, `[${entryCount}]`, offset);
        break readEntry;
      }
      if (offset + 2 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 2);
        break readEntry;
      }
      const id = bytes[offset] << 8 | bytes[offset + 1];
      offset += 2;
      switch (id) {
        case 0x01: {
          if (offset + 1 > end) {
            runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
            break readEntry;
          }
          const doorsRaw = bytes[offset];
          offset += 1;
          vehicleControls[entryCount++] = {
            id: 0x01,
            name: "doors",
            value: nameTables.DOORS_LOCK.byCode[doorsRaw] ?? doorsRaw,
          };
          continue;
        }
      }
      runtime.failUnknownTag(state, `[${entryCount}]`, start, id);
    }
    vehicleControls[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end && entryCount < outerCount) {
    vehicleControls[entryCount] = { id: null, name: "padding", value: end - offset };
    offset = end;
  }
  if (entryCount < outerCount) {
    runtime.addWarning(state, "short_list", "", offset, `has ${entryCount} of ${outerCount} entries`);
  }
  state.offset = offset;
  return vehicleControls;
}

/** 电子运单上报 · JT/T 808, 电子运单上报 */
export function readWaybill(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Waybill | undefined {
  if (offset + 4 > end) return runtime.failTruncated(state, "data", offset, end, 4);
  const length = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  offset += 4;
  if (offset + length > end) return runtime.failTruncated(state, "data", offset, end, length);
  const dataEnd = offset + length;
  const data = runtime.toHex(bytes, offset, dataEnd);
  offset = dataEnd;
  state.offset = offset;
  return { data };
}

/** 音视频实时传输控制 · JT/T 1078, 音视频实时传输控制 */
export function readControlLive(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ControlLive | undefined {
  if (offset + 4 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { channel: 1, command: 1, close: 1, stream: 1 });
  }
  const channel = bytes[offset];
  const commandRaw = bytes[offset + 1];
  const closeRaw = bytes[offset + 2];
  const streamRaw = bytes[offset + 3];
  offset += 4;
  state.offset = offset;
  return {
    channel,
    command: nameTables.COMMAND_CLOSE.byCode[commandRaw] ?? commandRaw,
    close: nameTables.CLOSE.byCode[closeRaw] ?? closeRaw,
    stream: nameTables.STREAM.byCode[streamRaw] ?? streamRaw,
  };
}

/** 平台下发远程录像回放控制 · JT/T 1078, 平台下发远程录像回放控制 */
export function readControlPlayback(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ControlPlayback | undefined {
  if (offset + 9 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { channel: 1, command: 1, rate: 1, seekTime: 6 });
  }
  const channel = bytes[offset];
  const commandRaw = bytes[offset + 1];
  const rateRaw = bytes[offset + 2];
  const seekTime = runtime.readBcdTime(bytes, offset + 3, state.zone);
  offset += 9;
  state.offset = offset;
  return {
    channel,
    command: nameTables.COMMAND_PLAY.byCode[commandRaw] ?? commandRaw,
    rate: nameTables.RATE.byCode[rateRaw] ?? rateRaw,
    seekTime,
  };
}

/** 文件上传控制 · JT/T 1078, 文件上传控制 */
export function readControlUpload(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ControlUpload | undefined {
  if (offset + 3 > end) return runtime.failTruncatedFields(state, "", offset, end, { replySerial: 2, command: 1 });
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  const commandRaw = bytes[offset + 2];
  offset += 3;
  state.offset = offset;
  return { replySerial, command: nameTables.COMMAND_PAUSE.byCode[commandRaw] ?? commandRaw };
}

/** 云台调整焦距控制 · JT/T 1078, 云台调整焦距控制 */
export function readFocus(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Focus | undefined {
  if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { channel: 1, change: 1 });
  const channel = bytes[offset];
  const changeRaw = bytes[offset + 1];
  offset += 2;
  state.offset = offset;
  return { channel, change: nameTables.CHANGE.byCode[changeRaw] ?? changeRaw };
}

/** 红外补光控制 · JT/T 1078, 红外补光控制 */
export function readInfraredLamp(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.InfraredLamp | undefined {
  if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { channel: 1, state: 1 });
  const channel = bytes[offset];
  const stateRaw = bytes[offset + 1];
  offset += 2;
  state.offset = offset;
  return { channel, state: nameTables.STATE_OFF.byCode[stateRaw] ?? stateRaw };
}

/** 云台调整光圈控制 · JT/T 1078, 云台调整光圈控制 */
export function readIris(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Iris | undefined {
  if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { channel: 1, change: 1 });
  const channel = bytes[offset];
  const changeRaw = bytes[offset + 1];
  offset += 2;
  state.offset = offset;
  return { channel, change: nameTables.CHANGE.byCode[changeRaw] ?? changeRaw };
}

/** 查询资源列表 · JT/T 1078, 查询资源列表 */
export function readListRecordings(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.ListRecordings | undefined {
  if (offset + 24 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      channel: 1,
      startTime: 6,
      endTime: 6,
      videoAlarms: 4,
      alarms: 4,
      media: 1,
      stream: 1,
      store: 1,
    });
  }
  const channel = bytes[offset];
  const startTime = runtime.readBcdTime(bytes, offset + 1, state.zone);
  const endTime = runtime.readBcdTime(bytes, offset + 7, state.zone);
  const videoAlarmsRaw =
    (bytes[offset + 13] << 24 | bytes[offset + 14] << 16 | bytes[offset + 15] << 8 | bytes[offset + 16]) >>> 0;
  const alarmsRaw =
    (bytes[offset + 17] << 24 | bytes[offset + 18] << 16 | bytes[offset + 19] << 8 | bytes[offset + 20]) >>> 0;
  const mediaRaw = bytes[offset + 21];
  const streamRaw = bytes[offset + 22];
  const storeRaw = bytes[offset + 23];
  offset += 24;
  state.offset = offset;
  return {
    channel,
    startTime,
    endTime,
    videoAlarms: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
    alarms: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    media: nameTables.MEDIA.byCode[mediaRaw] ?? mediaRaw,
    stream: nameTables.STREAM_ANY.byCode[streamRaw] ?? streamRaw,
    store: nameTables.STORE.byCode[storeRaw] ?? storeRaw,
  };
}

/** 实时音视频传输状态通知 · JT/T 1078, 实时音视频传输状态通知 */
export function readLiveStatus(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.LiveStatus | undefined {
  if (offset + 2 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { channel: 1, packetLossPercent: 1 });
  }
  const channel = bytes[offset];
  const packetLossPercent = bytes[offset + 1];
  offset += 2;
  state.offset = offset;
  return { channel, packetLossPercent };
}

/** 云台旋转 · JT/T 1078, 云台旋转 */
export function readPanTilt(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PanTilt | undefined {
  if (offset + 3 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { channel: 1, direction: 1, speed: 1 });
  }
  const channel = bytes[offset];
  const directionRaw = bytes[offset + 1];
  const speed = bytes[offset + 2];
  offset += 3;
  state.offset = offset;
  return { channel, direction: nameTables.DIRECTION_STOP.byCode[directionRaw] ?? directionRaw, speed };
}

/** 终端上传乘客流量 · JT/T 1078, 终端上传乘客流量 */
export function readPassengerCount(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.PassengerCount | undefined {
  if (offset + 16 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, { startTime: 6, endTime: 6, boarded: 2, alighted: 2 });
  }
  const startTime = runtime.readBcdTime(bytes, offset, state.zone);
  const endTime = runtime.readBcdTime(bytes, offset + 6, state.zone);
  const boarded = bytes[offset + 12] << 8 | bytes[offset + 13];
  const alighted = bytes[offset + 14] << 8 | bytes[offset + 15];
  offset += 16;
  state.offset = offset;
  return { startTime, endTime, boarded, alighted };
}

/** 查询终端音视频属性 · JT/T 1078, 查询终端音视频属性 */
export function readQueryVideoAttributes(
  state: runtime.DecoderState,
  _bytes: Uint8Array,
  offset: number,
  _end: number,
): types.QueryVideoAttributes | undefined {
  state.offset = offset;
  return {};
}

/** 终端上传音视频资源列表 · JT/T 1078, 终端上传音视频资源列表 */
export function readRecordingList(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.RecordingList | undefined {
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (offset + 4 > end) return runtime.failTruncated(state, "recordings", offset, end, 4);
  const count = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  offset += 4;
  const recordings: Array<
    {
      channel: types.Channel;
      startTime: runtime.DecodedTime;
      endTime: runtime.DecodedTime;
      videoAlarms: (
        | "videoLost"
        | "videoBlocked"
        | "storageFault"
        | "otherVideoFault"
        | "busOverloaded"
        | "abnormalDriving"
        | "alarmRecordingsFull"
        | number
      )[];
      alarms: types.Alarms;
      media: "audioVideo" | "audio" | "video" | "anyVideo" | number;
      stream: "any" | "main" | "sub" | number;
      store: "any" | "main" | "backup" | number;
      sizeBytes: number;
    }
  > = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `recordings[${index}]`, offset);
    if (offset + 28 > end) {
      return runtime.failTruncatedFields(state, `recordings[${index}]`, offset, end, {
        channel: 1,
        startTime: 6,
        endTime: 6,
        videoAlarms: 4,
        alarms: 4,
        media: 1,
        stream: 1,
        store: 1,
        sizeBytes: 4,
      });
    }
    const channel = bytes[offset];
    const startTime = runtime.readBcdTime(bytes, offset + 1, state.zone);
    const endTime = runtime.readBcdTime(bytes, offset + 7, state.zone);
    const videoAlarmsRaw =
      (bytes[offset + 13] << 24 | bytes[offset + 14] << 16 | bytes[offset + 15] << 8 | bytes[offset + 16]) >>> 0;
    const alarmsRaw =
      (bytes[offset + 17] << 24 | bytes[offset + 18] << 16 | bytes[offset + 19] << 8 | bytes[offset + 20]) >>> 0;
    const mediaRaw = bytes[offset + 21];
    const streamRaw = bytes[offset + 22];
    const storeRaw = bytes[offset + 23];
    const sizeBytes =
      (bytes[offset + 24] << 24 | bytes[offset + 25] << 16 | bytes[offset + 26] << 8 | bytes[offset + 27]) >>> 0;
    offset += 28;
    if (offset === start) {
      return runtime.setDecodeError(state, "bad_length", `recordings[${index}]`, offset, "is empty");
    }
    recordings[index] = {
      channel,
      startTime,
      endTime,
      videoAlarms: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
      alarms: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
      media: nameTables.MEDIA.byCode[mediaRaw] ?? mediaRaw,
      stream: nameTables.STREAM_ANY.byCode[streamRaw] ?? streamRaw,
      store: nameTables.STORE.byCode[storeRaw] ?? storeRaw,
      sizeBytes,
    };
  }
  state.offset = offset;
  return { replySerial, recordings };
}

/** 实时音视频传输请求 · JT/T 1078, 实时音视频传输请求 */
export function readStartLive(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.StartLive | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "host", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "host", offset, end, length);
  const hostEnd = offset + length;
  const host = runtime.readText(bytes, offset, hostEnd, "gbk", "none");
  offset = hostEnd;
  if (offset + 7 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      tcpPort: 2,
      udpPort: 2,
      channel: 1,
      kind: 1,
      stream: 1,
    });
  }
  const tcpPort = bytes[offset] << 8 | bytes[offset + 1];
  const udpPort = bytes[offset + 2] << 8 | bytes[offset + 3];
  const channel = bytes[offset + 4];
  const kindRaw = bytes[offset + 5];
  const streamRaw = bytes[offset + 6];
  offset += 7;
  state.offset = offset;
  return {
    host,
    tcpPort,
    udpPort,
    channel,
    kind: nameTables.KIND_AUDIO_VIDEO_2.byCode[kindRaw] ?? kindRaw,
    stream: nameTables.STREAM.byCode[streamRaw] ?? streamRaw,
  };
}

/** 平台下发远程录像回放请求 · JT/T 1078, 平台下发远程录像回放请求 */
export function readStartPlayback(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.StartPlayback | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "host", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "host", offset, end, length);
  const hostEnd = offset + length;
  const host = runtime.readText(bytes, offset, hostEnd, "gbk", "none");
  offset = hostEnd;
  if (offset + 22 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      tcpPort: 2,
      udpPort: 2,
      channel: 1,
      media: 1,
      stream: 1,
      store: 1,
      mode: 1,
      rate: 1,
      startTime: 6,
      endTime: 6,
    });
  }
  const tcpPort = bytes[offset] << 8 | bytes[offset + 1];
  const udpPort = bytes[offset + 2] << 8 | bytes[offset + 3];
  const channel = bytes[offset + 4];
  const mediaRaw = bytes[offset + 5];
  const streamRaw = bytes[offset + 6];
  const storeRaw = bytes[offset + 7];
  const modeRaw = bytes[offset + 8];
  const rateRaw = bytes[offset + 9];
  const startTime = runtime.readBcdTime(bytes, offset + 10, state.zone);
  const endTime = runtime.readBcdTime(bytes, offset + 16, state.zone);
  offset += 22;
  state.offset = offset;
  return {
    host,
    tcpPort,
    udpPort,
    channel,
    media: nameTables.MEDIA.byCode[mediaRaw] ?? mediaRaw,
    stream: nameTables.STREAM_ANY.byCode[streamRaw] ?? streamRaw,
    store: nameTables.STORE.byCode[storeRaw] ?? storeRaw,
    mode: nameTables.MODE.byCode[modeRaw] ?? modeRaw,
    rate: nameTables.RATE.byCode[rateRaw] ?? rateRaw,
    startTime,
    endTime,
  };
}

/** 文件上传完成通知 · JT/T 1078, 文件上传完成通知 */
export function readUploadFinished(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.UploadFinished | undefined {
  if (offset + 3 > end) return runtime.failTruncatedFields(state, "", offset, end, { replySerial: 2, result: 1 });
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  const resultRaw = bytes[offset + 2];
  offset += 3;
  state.offset = offset;
  return { replySerial, result: nameTables.RESULT_DONE_3.byCode[resultRaw] ?? resultRaw };
}

/** 文件上传指令 · JT/T 1078, 文件上传指令 */
export function readUploadRecordings(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.UploadRecordings | undefined {
  if (offset + 1 > end) return runtime.failTruncated(state, "host", offset, end, 1);
  const length = bytes[offset];
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "host", offset, end, length);
  const hostEnd = offset + length;
  const host = runtime.readText(bytes, offset, hostEnd, "gbk", "none");
  offset = hostEnd;
  if (offset + 2 > end) return runtime.failTruncated(state, "port", offset, end, 2);
  const port = bytes[offset] << 8 | bytes[offset + 1];
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "user", offset, end, 1);
  const length2 = bytes[offset];
  offset += 1;
  if (offset + length2 > end) return runtime.failTruncated(state, "user", offset, end, length2);
  const userEnd = offset + length2;
  const user = runtime.readText(bytes, offset, userEnd, "gbk", "none");
  offset = userEnd;
  if (offset + 1 > end) return runtime.failTruncated(state, "password", offset, end, 1);
  const length3 = bytes[offset];
  offset += 1;
  if (offset + length3 > end) return runtime.failTruncated(state, "password", offset, end, length3);
  const passwordEnd = offset + length3;
  const password = runtime.readText(bytes, offset, passwordEnd, "gbk", "none");
  runtime.addSecretRange(state, offset, passwordEnd);
  offset = passwordEnd;
  if (offset + 1 > end) return runtime.failTruncated(state, "path", offset, end, 1);
  const length4 = bytes[offset];
  offset += 1;
  if (offset + length4 > end) return runtime.failTruncated(state, "path", offset, end, length4);
  const pathEnd = offset + length4;
  const path2 = runtime.readText(bytes, offset, pathEnd, "gbk", "none");
  offset = pathEnd;
  if (offset + 25 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      channel: 1,
      startTime: 6,
      endTime: 6,
      videoAlarms: 4,
      alarms: 4,
      media: 1,
      stream: 1,
      store: 1,
      links: 1,
    });
  }
  const channel = bytes[offset];
  const startTime = runtime.readBcdTime(bytes, offset + 1, state.zone);
  const endTime = runtime.readBcdTime(bytes, offset + 7, state.zone);
  const videoAlarmsRaw =
    (bytes[offset + 13] << 24 | bytes[offset + 14] << 16 | bytes[offset + 15] << 8 | bytes[offset + 16]) >>> 0;
  const alarmsRaw =
    (bytes[offset + 17] << 24 | bytes[offset + 18] << 16 | bytes[offset + 19] << 8 | bytes[offset + 20]) >>> 0;
  const mediaRaw = bytes[offset + 21];
  const streamRaw = bytes[offset + 22];
  const storeRaw = bytes[offset + 23];
  const linksRaw = bytes[offset + 24];
  offset += 25;
  state.offset = offset;
  return {
    host,
    port,
    user,
    password,
    path: path2,
    channel,
    startTime,
    endTime,
    videoAlarms: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
    alarms: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    media: nameTables.MEDIA.byCode[mediaRaw] ?? mediaRaw,
    stream: nameTables.STREAM_ANY.byCode[streamRaw] ?? streamRaw,
    store: nameTables.STORE.byCode[storeRaw] ?? storeRaw,
    links: runtime.listSetBits(linksRaw, nameTables.LINKS),
  };
}

/** 终端上传音视频属性 · JT/T 1078, 终端上传音视频属性 */
export function readVideoAttributes(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.VideoAttributes | undefined {
  if (offset + 10 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      audioCodec: 1,
      audioChannels: 1,
      sampleRate: 1,
      sampleSize: 1,
      audioFrameLength: 2,
      audioOutput: 1,
      videoCodec: 1,
      maxAudioChannels: 1,
      maxVideoChannels: 1,
    });
  }
  const audioCodecRaw = bytes[offset];
  const audioChannels = bytes[offset + 1];
  const sampleRateRaw = bytes[offset + 2];
  const sampleSizeRaw = bytes[offset + 3];
  const audioFrameLength = bytes[offset + 4] << 8 | bytes[offset + 5];
  const audioOutputRaw = bytes[offset + 6];
  const videoCodecRaw = bytes[offset + 7];
  const maxAudioChannels = bytes[offset + 8];
  const maxVideoChannels = bytes[offset + 9];
  offset += 10;
  state.offset = offset;
  return {
    audioCodec: nameTables.AUDIO_CODEC.byCode[audioCodecRaw] ?? audioCodecRaw,
    audioChannels,
    sampleRate: nameTables.SAMPLE_RATE_8K_HZ.byCode[sampleRateRaw] ?? sampleRateRaw,
    sampleSize: nameTables.SAMPLE_SIZE.byCode[sampleSizeRaw] ?? sampleSizeRaw,
    audioFrameLength,
    audioOutput: nameTables.AUDIO_OUTPUT_NO.byCode[audioOutputRaw] ?? audioOutputRaw,
    videoCodec: nameTables.VIDEO_CODEC.byCode[videoCodecRaw] ?? videoCodecRaw,
    maxAudioChannels,
    maxVideoChannels,
  };
}

/** 云台雨刷控制 · JT/T 1078, 云台雨刷控制 */
export function readWiper(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Wiper | undefined {
  if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { channel: 1, state: 1 });
  const channel = bytes[offset];
  const stateRaw = bytes[offset + 1];
  offset += 2;
  state.offset = offset;
  return { channel, state: nameTables.STATE_OFF.byCode[stateRaw] ?? stateRaw };
}

/** 云台变倍控制 · JT/T 1078, 云台变倍控制 */
export function readZoom(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.Zoom | undefined {
  if (offset + 2 > end) return runtime.failTruncatedFields(state, "", offset, end, { channel: 1, change: 1 });
  const channel = bytes[offset];
  const changeRaw = bytes[offset + 1];
  offset += 2;
  state.offset = offset;
  return { channel, change: nameTables.CHANGE.byCode[changeRaw] ?? changeRaw };
}

/** 编码参数 */
export function readVideoEncoding(
  state: runtime.DecoderState,
  bytes: Uint8Array,
  offset: number,
  end: number,
): types.VideoEncoding | undefined {
  if (offset + 9 > end) {
    return runtime.failTruncatedFields(state, "", offset, end, {
      rateControl: 1,
      resolution: 1,
      keyFrameInterval: 2,
      framesPerS: 1,
      bitRateKbps: 4,
    });
  }
  const rateControlRaw = bytes[offset];
  const resolutionRaw = bytes[offset + 1];
  const keyFrameInterval = bytes[offset + 2] << 8 | bytes[offset + 3];
  const framesPerS = bytes[offset + 4];
  const bitRateKbps =
    (bytes[offset + 5] << 24 | bytes[offset + 6] << 16 | bytes[offset + 7] << 8 | bytes[offset + 8]) >>> 0;
  offset += 9;
  state.offset = offset;
  return {
    rateControl: nameTables.RATE_CONTROL.byCode[rateControlRaw] ?? rateControlRaw,
    resolution: nameTables.RESOLUTION_QCIF.byCode[resolutionRaw] ?? resolutionRaw,
    keyFrameInterval,
    framesPerS,
    bitRateKbps,
  };
}
