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
  const savepoint = state.annotations.length;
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "kind",
          original: "查询类型",
          value: nameTables.KIND.byCode[kindRaw] ?? kindRaw,
          raw: kindRaw,
        });
        offset += 1;
        if (offset + 4 > end) {
          runtime.failTruncated(state, "records", offset, end, 4);
          break layout;
        }
        const count = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
          0;
        runtime.addExplanationRow(state, bytes, offset, offset + 4, {
          path: "records.count",
          value: count,
          raw: count,
        });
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
            const savepoint2 = state.annotations.length;
            const element2 = readSetCircles(state, bytes, offset, end);
            if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
              runtime.prefixAnnotationPaths(state, savepoint2, `records[${index}]`);
            }
            if (element2 === undefined) {
              runtime.prefixErrorPath(state, `records[${index}]`);
              break layout;
            }
            offset = state.offset;
            element = element2;
          } else if (kindRaw === 2) {
            const savepoint3 = state.annotations.length;
            const element3 = readSetRectangles(state, bytes, offset, end);
            if (state.annotations.length > savepoint3 && runtime.hasAnnotationPaths(state, savepoint3)) {
              runtime.prefixAnnotationPaths(state, savepoint3, `records[${index}]`);
            }
            if (element3 === undefined) {
              runtime.prefixErrorPath(state, `records[${index}]`);
              break layout;
            }
            offset = state.offset;
            element = element3;
          } else if (kindRaw === 3) {
            const savepoint4 = state.annotations.length;
            const element4 = readSetPolygon(state, bytes, offset, end);
            if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
              runtime.prefixAnnotationPaths(state, savepoint4, `records[${index}]`);
            }
            if (element4 === undefined) {
              runtime.prefixErrorPath(state, `records[${index}]`);
              break layout;
            }
            offset = state.offset;
            element = element4;
          } else if (kindRaw === 4) {
            const savepoint5 = state.annotations.length;
            const element5 = readSetRoute(state, bytes, offset, end);
            if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
              runtime.prefixAnnotationPaths(state, savepoint5, `records[${index}]`);
            }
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
        if (offset + 1 > end) {
          runtime.failTruncated(state, "kind", offset, end, 1);
          break layout;
        }
        const kindRaw2 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "kind",
          original: "查询类型",
          value: nameTables.KIND.byCode[kindRaw2] ?? kindRaw2,
          raw: kindRaw2,
        });
        offset += 1;
        if (offset + 4 > end) {
          runtime.failTruncated(state, "count", offset, end, 4);
          break layout;
        }
        const count2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
          0;
        runtime.addExplanationRow(state, bytes, offset, offset + 4, {
          path: "count",
          original: "查询的区域或线路的 ID 数量",
          value: count2,
          raw: count2,
        });
        offset += 4;
        const data = runtime.toHex(bytes, offset, end);
        runtime.addExplanationRow(state, bytes, offset, end, { path: "data", original: "区域或线路数据", value: data });
        offset = end;
        areaAnswer = { layout: "bytes", kind: nameTables.KIND.byCode[kindRaw2] ?? kindRaw2, count: count2, data };
      }
    }
    if (areaAnswer !== undefined && (offset === end || attempt >= 2)) break;
    if (attempt === 4) return undefined;
    areaAnswer = undefined;
    offset = start;
    state.annotations.length = savepoint;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "ids.count", value: count, raw: count });
  offset += 1;
  const ids: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    if (offset + 4 > end) return runtime.failTruncated(state, `ids[${index}]`, offset, end, 4);
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `ids[${index}]`,
      original: "区域 ID",
      value: element,
      raw: element,
    });
    offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "ids.count", value: count, raw: count });
  offset += 1;
  const ids: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    if (offset + 4 > end) return runtime.failTruncated(state, `ids[${index}]`, offset, end, 4);
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `ids[${index}]`,
      original: "区域 ID",
      value: element,
      raw: element,
    });
    offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "ids.count", value: count, raw: count });
  offset += 1;
  const ids: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    if (offset + 4 > end) return runtime.failTruncated(state, `ids[${index}]`, offset, end, 4);
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `ids[${index}]`,
      original: "区域 ID",
      value: element,
      raw: element,
    });
    offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "ids.count", value: count, raw: count });
  offset += 1;
  const ids: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    if (offset + 4 > end) return runtime.failTruncated(state, `ids[${index}]`, offset, end, 4);
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `ids[${index}]`,
      original: "区域 ID",
      value: element,
      raw: element,
    });
    offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "kind",
    original: "查询类型",
    value: nameTables.KIND.byCode[kindRaw] ?? kindRaw,
    raw: kindRaw,
  });
  offset += 1;
  if (offset + 4 > end) return runtime.failTruncated(state, "ids", offset, end, 4);
  const count = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, { path: "ids.count", value: count, raw: count });
  offset += 4;
  const ids: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    if (offset + 4 > end) return runtime.failTruncated(state, `ids[${index}]`, offset, end, 4);
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `ids[${index}]`,
      original: "区域 ID",
      value: element,
      raw: element,
    });
    offset += 4;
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
  if (offset + 4 > end) return runtime.failTruncated(state, "pointId", offset, end, 4);
  const pointId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "pointId",
    original: "拐点 ID",
    value: pointId,
    raw: pointId,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "segmentId", offset, end, 4);
  const segmentId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "segmentId",
    original: "路段 ID",
    value: segmentId,
    raw: segmentId,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "latitude", offset, end, 4);
  const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "latitude",
    original: "纬度",
    value: latitudeRaw / 1000000,
    raw: latitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "longitude", offset, end, 4);
  const longitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "longitude",
    original: "经度",
    value: longitudeRaw / 1000000,
    raw: longitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "widthM", offset, end, 1);
  const widthM = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "widthM",
    original: "路段宽度",
    value: widthM,
    raw: widthM,
    unit: "m",
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "attributes", offset, end, 1);
  const attributesRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "attributes",
    original: "路段属性",
    value: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES),
    raw: attributesRaw,
  });
  offset += 1;
  if ((attributesRaw & 0x01) !== 0) {
    if (offset + 2 > end) return runtime.failTruncated(state, "tooLongS", offset, end, 2);
    const tooLongS2 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "tooLongS",
      original: "路段行驶过长阈值",
      value: tooLongS2,
      raw: tooLongS2,
      unit: "s",
    });
    offset += 2;
    tooLongS = tooLongS2;
    if (offset + 2 > end) return runtime.failTruncated(state, "tooShortS", offset, end, 2);
    const tooShortS2 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "tooShortS",
      original: "路段行驶不足阈值",
      value: tooShortS2,
      raw: tooShortS2,
      unit: "s",
    });
    offset += 2;
    tooShortS = tooShortS2;
  }
  if ((attributesRaw & 0x02) !== 0) {
    if (offset + 2 > end) return runtime.failTruncated(state, "maxSpeedKmh", offset, end, 2);
    const maxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "maxSpeedKmh",
      original: "最高速度",
      value: maxSpeedKmh2,
      raw: maxSpeedKmh2,
      unit: "km/h",
    });
    offset += 2;
    maxSpeedKmh = maxSpeedKmh2;
    if (offset + 1 > end) return runtime.failTruncated(state, "overspeedDurationS", offset, end, 1);
    const overspeedDurationS2 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "overspeedDurationS",
      original: "超速持续时间",
      value: overspeedDurationS2,
      raw: overspeedDurationS2,
      unit: "s",
    });
    offset += 1;
    overspeedDurationS = overspeedDurationS2;
    if (state.edition === "2019") {
      if (offset + 2 > end) return runtime.failTruncated(state, "nightMaxSpeedKmh", offset, end, 2);
      const nightMaxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: "nightMaxSpeedKmh",
        original: "夜间最高速度",
        value: nightMaxSpeedKmh2,
        raw: nightMaxSpeedKmh2,
        unit: "km/h",
      });
      offset += 2;
      nightMaxSpeedKmh = nightMaxSpeedKmh2;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "action",
    original: "设置属性",
    value: nameTables.ACTION.byCode[actionRaw] ?? actionRaw,
    raw: actionRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "areas", offset, end, 1);
  const count = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "areas.count", value: count, raw: count });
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
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].id`, offset, end, 4);
    const id = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `areas[${index}].id`,
      original: "区域 ID",
      value: id,
      raw: id,
    });
    offset += 4;
    if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].attributes`, offset, end, 2);
    const attributesRaw = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: `areas[${index}].attributes`,
      original: "区域属性",
      value: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES_TIME_WINDOW),
      raw: attributesRaw,
    });
    offset += 2;
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].center.latitude`, offset, end, 4);
    const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `areas[${index}].center.latitude`,
      original: "纬度",
      value: latitudeRaw / 1000000,
      raw: latitudeRaw,
      unit: "°",
    });
    offset += 4;
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].center.longitude`, offset, end, 4);
    const longitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `areas[${index}].center.longitude`,
      original: "经度",
      value: longitudeRaw / 1000000,
      raw: longitudeRaw,
      unit: "°",
    });
    offset += 4;
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].radiusM`, offset, end, 4);
    const radiusM = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `areas[${index}].radiusM`,
      original: "半径",
      value: radiusM,
      raw: radiusM,
      unit: "m",
    });
    offset += 4;
    if ((attributesRaw & 0x01) !== 0) {
      if (offset + 6 > end) return runtime.failTruncated(state, `areas[${index}].startTime`, offset, end, 6);
      const startTime2 = runtime.readBcdTime(bytes, offset, state.zone);
      runtime.addExplanationRow(state, bytes, offset, offset + 6, {
        path: `areas[${index}].startTime`,
        original: "开始时间",
        value: startTime2,
      });
      offset += 6;
      startTime = startTime2;
      if (offset + 6 > end) return runtime.failTruncated(state, `areas[${index}].endTime`, offset, end, 6);
      const endTime2 = runtime.readBcdTime(bytes, offset, state.zone);
      runtime.addExplanationRow(state, bytes, offset, offset + 6, {
        path: `areas[${index}].endTime`,
        original: "结束时间",
        value: endTime2,
      });
      offset += 6;
      endTime = endTime2;
    }
    if ((attributesRaw & 0x02) !== 0) {
      if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].maxSpeedKmh`, offset, end, 2);
      const maxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `areas[${index}].maxSpeedKmh`,
        original: "最高速度",
        value: maxSpeedKmh2,
        raw: maxSpeedKmh2,
        unit: "km/h",
      });
      offset += 2;
      maxSpeedKmh = maxSpeedKmh2;
      if (offset + 1 > end) return runtime.failTruncated(state, `areas[${index}].overspeedDurationS`, offset, end, 1);
      const overspeedDurationS2 = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `areas[${index}].overspeedDurationS`,
        original: "超速持续时间",
        value: overspeedDurationS2,
        raw: overspeedDurationS2,
        unit: "s",
      });
      offset += 1;
      overspeedDurationS = overspeedDurationS2;
      if (state.edition === "2019") {
        if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].nightMaxSpeedKmh`, offset, end, 2);
        const nightMaxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: `areas[${index}].nightMaxSpeedKmh`,
          original: "夜间最高速度",
          value: nightMaxSpeedKmh2,
          raw: nightMaxSpeedKmh2,
          unit: "km/h",
        });
        offset += 2;
        nightMaxSpeedKmh = nightMaxSpeedKmh2;
      }
    }
    if (state.edition === "2019") {
      if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].name`, offset, end, 2);
      const length = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `areas[${index}].name.length`,
        value: length,
        raw: length,
      });
      offset += 2;
      if (offset + length > end) return runtime.failTruncated(state, `areas[${index}].name`, offset, end, length);
      const nameEnd = offset + length;
      const name2 = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
      runtime.addExplanationRow(state, bytes, offset, nameEnd, {
        path: `areas[${index}].name`,
        original: "名称",
        value: name2,
      });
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
  if (offset + 4 > end) return runtime.failTruncated(state, "id", offset, end, 4);
  const id = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, { path: "id", original: "区域 ID", value: id, raw: id });
  offset += 4;
  if (offset + 2 > end) return runtime.failTruncated(state, "attributes", offset, end, 2);
  const attributesRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "attributes",
    original: "区域属性",
    value: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES_TIME_WINDOW),
    raw: attributesRaw,
  });
  offset += 2;
  if ((attributesRaw & 0x01) !== 0) {
    if (offset + 6 > end) return runtime.failTruncated(state, "startTime", offset, end, 6);
    const startTime2 = runtime.readBcdTime(bytes, offset, state.zone);
    runtime.addExplanationRow(state, bytes, offset, offset + 6, {
      path: "startTime",
      original: "开始时间",
      value: startTime2,
    });
    offset += 6;
    startTime = startTime2;
    if (offset + 6 > end) return runtime.failTruncated(state, "endTime", offset, end, 6);
    const endTime2 = runtime.readBcdTime(bytes, offset, state.zone);
    runtime.addExplanationRow(state, bytes, offset, offset + 6, {
      path: "endTime",
      original: "结束时间",
      value: endTime2,
    });
    offset += 6;
    endTime = endTime2;
  }
  if ((attributesRaw & 0x02) !== 0) {
    if (offset + 2 > end) return runtime.failTruncated(state, "maxSpeedKmh", offset, end, 2);
    const maxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "maxSpeedKmh",
      original: "最高速度",
      value: maxSpeedKmh2,
      raw: maxSpeedKmh2,
      unit: "km/h",
    });
    offset += 2;
    maxSpeedKmh = maxSpeedKmh2;
    if (offset + 1 > end) return runtime.failTruncated(state, "overspeedDurationS", offset, end, 1);
    const overspeedDurationS2 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "overspeedDurationS",
      original: "超速持续时间",
      value: overspeedDurationS2,
      raw: overspeedDurationS2,
      unit: "s",
    });
    offset += 1;
    overspeedDurationS = overspeedDurationS2;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "vertices", offset, end, 2);
  const count = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, { path: "vertices.count", value: count, raw: count });
  offset += 2;
  const vertices: Array<{ latitude: number; longitude: number }> = new Array(
    Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
  );
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `vertices[${index}]`, offset);
    if (offset + 4 > end) return runtime.failTruncated(state, `vertices[${index}].latitude`, offset, end, 4);
    const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `vertices[${index}].latitude`,
      original: "纬度",
      value: latitudeRaw / 1000000,
      raw: latitudeRaw,
      unit: "°",
    });
    offset += 4;
    if (offset + 4 > end) return runtime.failTruncated(state, `vertices[${index}].longitude`, offset, end, 4);
    const longitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `vertices[${index}].longitude`,
      original: "经度",
      value: longitudeRaw / 1000000,
      raw: longitudeRaw,
      unit: "°",
    });
    offset += 4;
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `vertices[${index}]`, offset, "is empty");
    vertices[index] = { latitude: latitudeRaw / 1000000, longitude: longitudeRaw / 1000000 };
  }
  if ((attributesRaw & 0x02) !== 0) {
    if (state.edition === "2019") {
      if (offset + 2 > end) return runtime.failTruncated(state, "nightMaxSpeedKmh", offset, end, 2);
      const nightMaxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: "nightMaxSpeedKmh",
        original: "夜间最高速度",
        value: nightMaxSpeedKmh2,
        raw: nightMaxSpeedKmh2,
        unit: "km/h",
      });
      offset += 2;
      nightMaxSpeedKmh = nightMaxSpeedKmh2;
    }
  }
  if (state.edition === "2019") {
    if (offset + 2 > end) return runtime.failTruncated(state, "name", offset, end, 2);
    const length = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, { path: "name.length", value: length, raw: length });
    offset += 2;
    if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
    const nameEnd = offset + length;
    const name2 = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, nameEnd, { path: "name", original: "名称", value: name2 });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "action",
    original: "设置属性",
    value: nameTables.ACTION.byCode[actionRaw] ?? actionRaw,
    raw: actionRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "areas", offset, end, 1);
  const count = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "areas.count", value: count, raw: count });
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
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].id`, offset, end, 4);
    const id = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `areas[${index}].id`,
      original: "区域 ID",
      value: id,
      raw: id,
    });
    offset += 4;
    if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].attributes`, offset, end, 2);
    const attributesRaw = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: `areas[${index}].attributes`,
      original: "区域属性",
      value: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES_TIME_WINDOW),
      raw: attributesRaw,
    });
    offset += 2;
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].topLeft.latitude`, offset, end, 4);
    const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `areas[${index}].topLeft.latitude`,
      original: "纬度",
      value: latitudeRaw / 1000000,
      raw: latitudeRaw,
      unit: "°",
    });
    offset += 4;
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].topLeft.longitude`, offset, end, 4);
    const longitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `areas[${index}].topLeft.longitude`,
      original: "经度",
      value: longitudeRaw / 1000000,
      raw: longitudeRaw,
      unit: "°",
    });
    offset += 4;
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].bottomRight.latitude`, offset, end, 4);
    const latitudeRaw2 = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `areas[${index}].bottomRight.latitude`,
      original: "纬度",
      value: latitudeRaw2 / 1000000,
      raw: latitudeRaw2,
      unit: "°",
    });
    offset += 4;
    if (offset + 4 > end) return runtime.failTruncated(state, `areas[${index}].bottomRight.longitude`, offset, end, 4);
    const longitudeRaw2 = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `areas[${index}].bottomRight.longitude`,
      original: "经度",
      value: longitudeRaw2 / 1000000,
      raw: longitudeRaw2,
      unit: "°",
    });
    offset += 4;
    if ((attributesRaw & 0x01) !== 0) {
      if (offset + 6 > end) return runtime.failTruncated(state, `areas[${index}].startTime`, offset, end, 6);
      const startTime2 = runtime.readBcdTime(bytes, offset, state.zone);
      runtime.addExplanationRow(state, bytes, offset, offset + 6, {
        path: `areas[${index}].startTime`,
        original: "开始时间",
        value: startTime2,
      });
      offset += 6;
      startTime = startTime2;
      if (offset + 6 > end) return runtime.failTruncated(state, `areas[${index}].endTime`, offset, end, 6);
      const endTime2 = runtime.readBcdTime(bytes, offset, state.zone);
      runtime.addExplanationRow(state, bytes, offset, offset + 6, {
        path: `areas[${index}].endTime`,
        original: "结束时间",
        value: endTime2,
      });
      offset += 6;
      endTime = endTime2;
    }
    if ((attributesRaw & 0x02) !== 0) {
      if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].maxSpeedKmh`, offset, end, 2);
      const maxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `areas[${index}].maxSpeedKmh`,
        original: "最高速度",
        value: maxSpeedKmh2,
        raw: maxSpeedKmh2,
        unit: "km/h",
      });
      offset += 2;
      maxSpeedKmh = maxSpeedKmh2;
      if (offset + 1 > end) return runtime.failTruncated(state, `areas[${index}].overspeedDurationS`, offset, end, 1);
      const overspeedDurationS2 = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `areas[${index}].overspeedDurationS`,
        original: "超速持续时间",
        value: overspeedDurationS2,
        raw: overspeedDurationS2,
        unit: "s",
      });
      offset += 1;
      overspeedDurationS = overspeedDurationS2;
      if (state.edition === "2019") {
        if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].nightMaxSpeedKmh`, offset, end, 2);
        const nightMaxSpeedKmh2 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: `areas[${index}].nightMaxSpeedKmh`,
          original: "夜间最高速度",
          value: nightMaxSpeedKmh2,
          raw: nightMaxSpeedKmh2,
          unit: "km/h",
        });
        offset += 2;
        nightMaxSpeedKmh = nightMaxSpeedKmh2;
      }
    }
    if (state.edition === "2019") {
      if (offset + 2 > end) return runtime.failTruncated(state, `areas[${index}].name`, offset, end, 2);
      const length = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `areas[${index}].name.length`,
        value: length,
        raw: length,
      });
      offset += 2;
      if (offset + length > end) return runtime.failTruncated(state, `areas[${index}].name`, offset, end, length);
      const nameEnd = offset + length;
      const name2 = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
      runtime.addExplanationRow(state, bytes, offset, nameEnd, {
        path: `areas[${index}].name`,
        original: "名称",
        value: name2,
      });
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
  if (offset + 4 > end) return runtime.failTruncated(state, "id", offset, end, 4);
  const id = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, { path: "id", original: "路线 ID", value: id, raw: id });
  offset += 4;
  if (offset + 2 > end) return runtime.failTruncated(state, "attributes", offset, end, 2);
  const attributesRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "attributes",
    original: "路线属性",
    value: runtime.listSetBits(attributesRaw, nameTables.ATTRIBUTES_TIME_WINDOW_2),
    raw: attributesRaw,
  });
  offset += 2;
  if ((attributesRaw & 0x01) !== 0) {
    if (offset + 6 > end) return runtime.failTruncated(state, "startTime", offset, end, 6);
    const startTime2 = runtime.readBcdTime(bytes, offset, state.zone);
    runtime.addExplanationRow(state, bytes, offset, offset + 6, {
      path: "startTime",
      original: "开始时间",
      value: startTime2,
    });
    offset += 6;
    startTime = startTime2;
    if (offset + 6 > end) return runtime.failTruncated(state, "endTime", offset, end, 6);
    const endTime2 = runtime.readBcdTime(bytes, offset, state.zone);
    runtime.addExplanationRow(state, bytes, offset, offset + 6, {
      path: "endTime",
      original: "结束时间",
      value: endTime2,
    });
    offset += 6;
    endTime = endTime2;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "points", offset, end, 2);
  const count = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, { path: "points.count", value: count, raw: count });
  offset += 2;
  const points: Array<types.RoutePoint> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `points[${index}]`, offset);
    const savepoint = state.annotations.length;
    const element = readRoutePoint(state, bytes, offset, end);
    if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
      runtime.prefixAnnotationPaths(state, savepoint, `points[${index}]`);
    }
    if (element === undefined) return runtime.prefixErrorPath(state, `points[${index}]`);
    offset = state.offset;
    if (offset === start) return runtime.setDecodeError(state, "bad_length", `points[${index}]`, offset, "is empty");
    points[index] = element;
  }
  if (state.edition === "2019") {
    if (offset + 2 > end) return runtime.failTruncated(state, "name", offset, end, 2);
    const length = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, { path: "name.length", value: length, raw: length });
    offset += 2;
    if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
    const nameEnd = offset + length;
    const name2 = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, nameEnd, { path: "name", original: "名称", value: name2 });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "name.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, nameEnd, { path: "name", original: "文件名称", value: name });
  offset = nameEnd;
  if (offset + 1 > end) return runtime.failTruncated(state, "fileType", offset, end, 1);
  const fileTypeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "fileType",
    original: "文件类型",
    value: nameTables.FILE_TYPE.byCode[fileTypeRaw] ?? fileTypeRaw,
    raw: fileTypeRaw,
  });
  offset += 1;
  if (offset + 4 > end) return runtime.failTruncated(state, "sizeBytes", offset, end, 4);
  const sizeBytes = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "sizeBytes",
    original: "文件大小",
    value: sizeBytes,
    raw: sizeBytes,
    unit: "bytes",
  });
  offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "name.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, nameEnd, { path: "name", original: "文件名称", value: name });
  offset = nameEnd;
  if (offset + 1 > end) return runtime.failTruncated(state, "fileType", offset, end, 1);
  const fileTypeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "fileType",
    original: "文件类型",
    value: nameTables.FILE_TYPE.byCode[fileTypeRaw] ?? fileTypeRaw,
    raw: fileTypeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "result", offset, end, 1);
  const resultRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "result",
    original: "上传结果",
    value: nameTables.RESULT.byCode[resultRaw] ?? resultRaw,
    raw: resultRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "gaps", offset, end, 1);
  const count = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "gaps.count", value: count, raw: count });
  offset += 1;
  const gaps: Array<{ offset: number; length: number }> = new Array(
    Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
  );
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `gaps[${index}]`, offset);
    if (offset + 4 > end) return runtime.failTruncated(state, `gaps[${index}].offset`, offset, end, 4);
    const offset2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `gaps[${index}].offset`,
      original: "数据偏移量",
      value: offset2,
      raw: offset2,
    });
    offset += 4;
    if (offset + 4 > end) return runtime.failTruncated(state, `gaps[${index}].length`, offset, end, 4);
    const length2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `gaps[${index}].length`,
      original: "数据长度",
      value: length2,
      raw: length2,
    });
    offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "name.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, nameEnd, { path: "name", original: "文件名称", value: name });
  offset = nameEnd;
  if (offset + 4 > end) return runtime.failTruncated(state, "sizeBytes", offset, end, 4);
  const sizeBytes = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "sizeBytes",
    original: "文件大小",
    value: sizeBytes,
    raw: sizeBytes,
    unit: "bytes",
  });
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
  const savepoint = state.annotations.length;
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
        runtime.addExplanationRow(state, bytes, offset, offset + 7, {
          path: "terminalId",
          original: "终端 ID",
          value: terminalId,
        });
        offset += 7;
        const savepoint2 = state.annotations.length;
        const mark = readJiangsuMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
          runtime.prefixAnnotationPaths(state, savepoint2, "mark");
        }
        if (mark === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber,
        });
        offset += 32;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "kind", offset, end, 1);
          break layout;
        }
        const kindRaw = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "kind",
          original: "信息类型",
          value: nameTables.KIND_FIRST.byCode[kindRaw] ?? kindRaw,
          raw: kindRaw,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "files.count", value: count, raw: count });
        offset += 1;
        const files: Array<types.AttachmentFile> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index = 0; index < count; index++) {
          const start2 = offset;
          if (index === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `files[${index}]`, offset);
            break layout;
          }
          const savepoint3 = state.annotations.length;
          const element = readAttachmentFile(state, bytes, offset, end);
          if (state.annotations.length > savepoint3 && runtime.hasAnnotationPaths(state, savepoint3)) {
            runtime.prefixAnnotationPaths(state, savepoint3, `files[${index}]`);
          }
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
        runtime.addExplanationRow(state, bytes, offset, offset + 30, {
          path: "terminalId",
          original: "终端 ID",
          value: terminalId2,
        });
        offset += 30;
        const savepoint4 = state.annotations.length;
        const mark2 = readGuangdongMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
          runtime.prefixAnnotationPaths(state, savepoint4, "mark");
        }
        if (mark2 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber2 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber2,
        });
        offset += 32;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "kind", offset, end, 1);
          break layout;
        }
        const kindRaw2 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "kind",
          original: "信息类型",
          value: nameTables.KIND_FIRST.byCode[kindRaw2] ?? kindRaw2,
          raw: kindRaw2,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count2 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "files.count",
          value: count2,
          raw: count2,
        });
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
          const savepoint5 = state.annotations.length;
          const element2 = readAttachmentFile(state, bytes, offset, end);
          if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
            runtime.prefixAnnotationPaths(state, savepoint5, `files[${index2}]`);
          }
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
        runtime.addExplanationRow(state, bytes, offset, offset + 30, {
          path: "terminalId",
          original: "终端 ID",
          value: terminalId3,
        });
        offset += 30;
        const savepoint6 = state.annotations.length;
        const mark3 = readSichuanMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
          runtime.prefixAnnotationPaths(state, savepoint6, "mark");
        }
        if (mark3 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber3 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber3,
        });
        offset += 32;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "kind", offset, end, 1);
          break layout;
        }
        const kindRaw3 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "kind",
          original: "信息类型",
          value: nameTables.KIND_FIRST.byCode[kindRaw3] ?? kindRaw3,
          raw: kindRaw3,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count3 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "files.count",
          value: count3,
          raw: count3,
        });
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
          const savepoint7 = state.annotations.length;
          const element3 = readAttachmentFile(state, bytes, offset, end);
          if (state.annotations.length > savepoint7 && runtime.hasAnnotationPaths(state, savepoint7)) {
            runtime.prefixAnnotationPaths(state, savepoint7, `files[${index3}]`);
          }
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
        const savepoint8 = state.annotations.length;
        const mark4 = readHeilongjiangMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint8 && runtime.hasAnnotationPaths(state, savepoint8)) {
          runtime.prefixAnnotationPaths(state, savepoint8, "mark");
        }
        if (mark4 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber4 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber4,
        });
        offset += 32;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "kind", offset, end, 1);
          break layout;
        }
        const kindRaw4 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "kind",
          original: "信息类型",
          value: nameTables.KIND_FIRST.byCode[kindRaw4] ?? kindRaw4,
          raw: kindRaw4,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count4 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "files.count",
          value: count4,
          raw: count4,
        });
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
          const savepoint9 = state.annotations.length;
          const element4 = readAttachmentFile(state, bytes, offset, end);
          if (state.annotations.length > savepoint9 && runtime.hasAnnotationPaths(state, savepoint9)) {
            runtime.prefixAnnotationPaths(state, savepoint9, `files[${index4}]`);
          }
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
        runtime.addExplanationRow(state, bytes, offset, offset + 7, {
          path: "terminalId",
          original: "终端 ID",
          value: terminalId4,
        });
        offset += 7;
        const savepoint10 = state.annotations.length;
        const mark5 = readHunanMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint10 && runtime.hasAnnotationPaths(state, savepoint10)) {
          runtime.prefixAnnotationPaths(state, savepoint10, "mark");
        }
        if (mark5 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber5 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber5,
        });
        offset += 32;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "kind", offset, end, 1);
          break layout;
        }
        const kindRaw5 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "kind",
          original: "信息类型",
          value: nameTables.KIND_FIRST.byCode[kindRaw5] ?? kindRaw5,
          raw: kindRaw5,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "files", offset, end, 1);
          break layout;
        }
        const count5 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "files.count",
          value: count5,
          raw: count5,
        });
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
          const savepoint11 = state.annotations.length;
          const element5 = readAttachmentFile(state, bytes, offset, end);
          if (state.annotations.length > savepoint11 && runtime.hasAnnotationPaths(state, savepoint11)) {
            runtime.prefixAnnotationPaths(state, savepoint11, `files[${index5}]`);
          }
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
    state.annotations.length = savepoint;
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
  const savepoint = state.annotations.length;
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "host.length",
          value: length,
          raw: length,
        });
        offset += 1;
        if (offset + length > end) {
          runtime.failTruncated(state, "host", offset, end, length);
          break layout;
        }
        const hostEnd = offset + length;
        const host = runtime.readText(bytes, offset, hostEnd, "gbk", "none");
        runtime.addExplanationRow(state, bytes, offset, hostEnd, { path: "host", original: "服务器地址", value: host });
        offset = hostEnd;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "tcpPort", offset, end, 2);
          break layout;
        }
        const tcpPort = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "tcpPort",
          original: "TCP 端口",
          value: tcpPort,
          raw: tcpPort,
        });
        offset += 2;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "udpPort", offset, end, 2);
          break layout;
        }
        const udpPort = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "udpPort",
          original: "UDP 端口",
          value: udpPort,
          raw: udpPort,
        });
        offset += 2;
        const savepoint2 = state.annotations.length;
        const mark = readJiangsuMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
          runtime.prefixAnnotationPaths(state, savepoint2, "mark");
        }
        if (mark === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber,
        });
        offset += 32;
        if (offset + 16 > end) {
          runtime.failTruncated(state, "reserved", offset, end, 16);
          break layout;
        }
        const reserved = runtime.readReserved(bytes, offset, offset + 16);
        runtime.addExplanationRow(state, bytes, offset, offset + 16, {
          path: "reserved",
          original: "预留",
          value: reserved,
        });
        offset += 16;
        attachmentRequest = { layout: "jiangsu", host, tcpPort, udpPort, mark, alarmNumber, reserved };
      } else if (attempt % 5 === 1) {
        if (offset + 1 > end) {
          runtime.failTruncated(state, "host", offset, end, 1);
          break layout;
        }
        const length2 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "host.length",
          value: length2,
          raw: length2,
        });
        offset += 1;
        if (offset + length2 > end) {
          runtime.failTruncated(state, "host", offset, end, length2);
          break layout;
        }
        const hostEnd2 = offset + length2;
        const host2 = runtime.readText(bytes, offset, hostEnd2, "gbk", "none");
        runtime.addExplanationRow(state, bytes, offset, hostEnd2, {
          path: "host",
          original: "服务器地址",
          value: host2,
        });
        offset = hostEnd2;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "tcpPort", offset, end, 2);
          break layout;
        }
        const tcpPort2 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "tcpPort",
          original: "TCP 端口",
          value: tcpPort2,
          raw: tcpPort2,
        });
        offset += 2;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "udpPort", offset, end, 2);
          break layout;
        }
        const udpPort2 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "udpPort",
          original: "UDP 端口",
          value: udpPort2,
          raw: udpPort2,
        });
        offset += 2;
        const savepoint3 = state.annotations.length;
        const mark2 = readGuangdongMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint3 && runtime.hasAnnotationPaths(state, savepoint3)) {
          runtime.prefixAnnotationPaths(state, savepoint3, "mark");
        }
        if (mark2 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber2 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber2,
        });
        offset += 32;
        if (offset + 16 > end) {
          runtime.failTruncated(state, "reserved", offset, end, 16);
          break layout;
        }
        const reserved2 = runtime.readReserved(bytes, offset, offset + 16);
        runtime.addExplanationRow(state, bytes, offset, offset + 16, {
          path: "reserved",
          original: "预留",
          value: reserved2,
        });
        offset += 16;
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "host.length",
          value: length3,
          raw: length3,
        });
        offset += 1;
        if (offset + length3 > end) {
          runtime.failTruncated(state, "host", offset, end, length3);
          break layout;
        }
        const hostEnd3 = offset + length3;
        const host3 = runtime.readText(bytes, offset, hostEnd3, "gbk", "none");
        runtime.addExplanationRow(state, bytes, offset, hostEnd3, {
          path: "host",
          original: "服务器地址",
          value: host3,
        });
        offset = hostEnd3;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "tcpPort", offset, end, 2);
          break layout;
        }
        const tcpPort3 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "tcpPort",
          original: "TCP 端口",
          value: tcpPort3,
          raw: tcpPort3,
        });
        offset += 2;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "udpPort", offset, end, 2);
          break layout;
        }
        const udpPort3 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "udpPort",
          original: "UDP 端口",
          value: udpPort3,
          raw: udpPort3,
        });
        offset += 2;
        const savepoint4 = state.annotations.length;
        const mark3 = readSichuanMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
          runtime.prefixAnnotationPaths(state, savepoint4, "mark");
        }
        if (mark3 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber3 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber3,
        });
        offset += 32;
        if (offset + 16 > end) {
          runtime.failTruncated(state, "reserved", offset, end, 16);
          break layout;
        }
        const reserved3 = runtime.readReserved(bytes, offset, offset + 16);
        runtime.addExplanationRow(state, bytes, offset, offset + 16, {
          path: "reserved",
          original: "预留",
          value: reserved3,
        });
        offset += 16;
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "host.length",
          value: length4,
          raw: length4,
        });
        offset += 1;
        if (offset + length4 > end) {
          runtime.failTruncated(state, "host", offset, end, length4);
          break layout;
        }
        const hostEnd4 = offset + length4;
        const host4 = runtime.readText(bytes, offset, hostEnd4, "gbk", "none");
        runtime.addExplanationRow(state, bytes, offset, hostEnd4, {
          path: "host",
          original: "服务器地址",
          value: host4,
        });
        offset = hostEnd4;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "tcpPort", offset, end, 2);
          break layout;
        }
        const tcpPort4 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "tcpPort",
          original: "TCP 端口",
          value: tcpPort4,
          raw: tcpPort4,
        });
        offset += 2;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "udpPort", offset, end, 2);
          break layout;
        }
        const udpPort4 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "udpPort",
          original: "UDP 端口",
          value: udpPort4,
          raw: udpPort4,
        });
        offset += 2;
        const savepoint5 = state.annotations.length;
        const mark4 = readHeilongjiangMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
          runtime.prefixAnnotationPaths(state, savepoint5, "mark");
        }
        if (mark4 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber4 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber4,
        });
        offset += 32;
        if (offset + 16 > end) {
          runtime.failTruncated(state, "reserved", offset, end, 16);
          break layout;
        }
        const reserved4 = runtime.readReserved(bytes, offset, offset + 16);
        runtime.addExplanationRow(state, bytes, offset, offset + 16, {
          path: "reserved",
          original: "预留",
          value: reserved4,
        });
        offset += 16;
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "host.length",
          value: length5,
          raw: length5,
        });
        offset += 1;
        if (offset + length5 > end) {
          runtime.failTruncated(state, "host", offset, end, length5);
          break layout;
        }
        const hostEnd5 = offset + length5;
        const host5 = runtime.readText(bytes, offset, hostEnd5, "gbk", "none");
        runtime.addExplanationRow(state, bytes, offset, hostEnd5, {
          path: "host",
          original: "服务器地址",
          value: host5,
        });
        offset = hostEnd5;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "tcpPort", offset, end, 2);
          break layout;
        }
        const tcpPort5 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "tcpPort",
          original: "TCP 端口",
          value: tcpPort5,
          raw: tcpPort5,
        });
        offset += 2;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "udpPort", offset, end, 2);
          break layout;
        }
        const udpPort5 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "udpPort",
          original: "UDP 端口",
          value: udpPort5,
          raw: udpPort5,
        });
        offset += 2;
        const savepoint6 = state.annotations.length;
        const mark5 = readHunanMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
          runtime.prefixAnnotationPaths(state, savepoint6, "mark");
        }
        if (mark5 === undefined) {
          runtime.prefixErrorPath(state, "mark");
          break layout;
        }
        offset = state.offset;
        if (offset + 32 > end) {
          runtime.failTruncated(state, "alarmNumber", offset, end, 32);
          break layout;
        }
        const alarmNumber5 = runtime.readText(bytes, offset, offset + 32, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 32, {
          path: "alarmNumber",
          original: "报警编号",
          value: alarmNumber5,
        });
        offset += 32;
        if (offset + 16 > end) {
          runtime.failTruncated(state, "reserved", offset, end, 16);
          break layout;
        }
        const reserved5 = runtime.readReserved(bytes, offset, offset + 16);
        runtime.addExplanationRow(state, bytes, offset, offset + 16, {
          path: "reserved",
          original: "预留",
          value: reserved5,
        });
        offset += 16;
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
    state.annotations.length = savepoint;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "name.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, nameEnd, { path: "name", original: "文件名称", value: name });
  offset = nameEnd;
  if (offset + 1 > end) return runtime.failTruncated(state, "fileType", offset, end, 1);
  const fileTypeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "fileType",
    original: "文件类型",
    value: nameTables.FILE_TYPE.byCode[fileTypeRaw] ?? fileTypeRaw,
    raw: fileTypeRaw,
  });
  offset += 1;
  if (offset + 4 > end) return runtime.failTruncated(state, "sizeBytes", offset, end, 4);
  const sizeBytes = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "sizeBytes",
    original: "文件大小",
    value: sizeBytes,
    raw: sizeBytes,
    unit: "bytes",
  });
  offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "magic",
    original: "帧头标识",
    value: "30316364",
  });
  offset += 4;
  if (offset + 50 > end) return runtime.failTruncated(state, "name", offset, end, 50);
  const name = runtime.readText(bytes, offset, offset + 50, "gbk", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 50, { path: "name", original: "文件名称", value: name });
  offset += 50;
  if (offset + 4 > end) return runtime.failTruncated(state, "offset", offset, end, 4);
  const offset2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "offset",
    original: "数据偏移量",
    value: offset2,
    raw: offset2,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "length", offset, end, 4);
  const length = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "length",
    original: "数据长度",
    value: length,
    raw: length,
  });
  offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "magic",
    original: "帧头标识",
    value: "30316364",
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "name", offset, end, 1);
  const length = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "name.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
  const nameEnd = offset + length;
  const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, nameEnd, { path: "name", original: "文件名称", value: name });
  offset = nameEnd;
  if (offset + 4 > end) return runtime.failTruncated(state, "offset", offset, end, 4);
  const offset2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "offset",
    original: "数据偏移量",
    value: offset2,
    raw: offset2,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "length", offset, end, 4);
  const length2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "length",
    original: "数据长度",
    value: length2,
    raw: length2,
  });
  offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "kind",
    original: "标志",
    value: nameTables.KIND_CALL.byCode[kindRaw] ?? kindRaw,
    raw: kindRaw,
  });
  offset += 1;
  const number = runtime.readText(bytes, offset, end, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, end, { path: "number", original: "电话号码", value: number });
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
    runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "name.length", value: length, raw: length });
    offset += 1;
    if (offset + length > end) return runtime.failTruncated(state, "name", offset, end, length);
    const nameEnd = offset + length;
    const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, nameEnd, { path: "name", original: "驾驶员姓名", value: name });
    offset = nameEnd;
    if (offset + 20 > end) return runtime.failTruncated(state, "nationalId", offset, end, 20);
    const nationalId = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 20, {
      path: "nationalId",
      original: "驾驶员身份证号",
      value: nationalId,
    });
    runtime.addSecretRange(state, offset, offset + 20);
    offset += 20;
    if (offset + 40 > end) return runtime.failTruncated(state, "licence", offset, end, 40);
    const licence = runtime.readText(bytes, offset, offset + 40, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 40, {
      path: "licence",
      original: "从业资格证编码",
      value: licence,
    });
    runtime.addSecretRange(state, offset, offset + 40);
    offset += 40;
    if (offset + 1 > end) return runtime.failTruncated(state, "issuer", offset, end, 1);
    const length2 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "issuer.length",
      value: length2,
      raw: length2,
    });
    offset += 1;
    if (offset + length2 > end) return runtime.failTruncated(state, "issuer", offset, end, length2);
    const issuerEnd = offset + length2;
    const issuer = runtime.readText(bytes, offset, issuerEnd, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, issuerEnd, {
      path: "issuer",
      original: "发证机构名称",
      value: issuer,
    });
    offset = issuerEnd;
    driverIdentity = { name, nationalId, licence, issuer };
  } else {
    let readResult: "good" | "keyCheckFailed" | "cardLocked" | "cardPulledOut" | "dataCheckFailed" | number | undefined;
    let name2: runtime.DecodedText | undefined;
    let licence2: runtime.DecodedText | undefined;
    let issuer2: runtime.DecodedText | undefined;
    let expiry: string | undefined;
    let nationalId2: runtime.DecodedText | undefined;
    if (offset + 1 > end) return runtime.failTruncated(state, "state", offset, end, 1);
    const stateRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "state",
      original: "状态",
      value: nameTables.STATE.byCode[stateRaw] ?? stateRaw,
      raw: stateRaw,
    });
    offset += 1;
    if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
    const time = runtime.readBcdTime(bytes, offset, state.zone);
    runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
    offset += 6;
    if (stateRaw === 1) {
      if (offset < end) {
        if (offset + 1 > end) return runtime.failTruncated(state, "readResult", offset, end, 1);
        const readResultRaw = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "readResult",
          original: "IC 卡读取结果",
          value: nameTables.READ_RESULT.byCode[readResultRaw] ?? readResultRaw,
          raw: readResultRaw,
        });
        offset += 1;
        readResult = nameTables.READ_RESULT.byCode[readResultRaw] ?? readResultRaw;
        if (readResultRaw === 0) {
          if (offset < end) {
            if (offset + 1 > end) return runtime.failTruncated(state, "name", offset, end, 1);
            const length3 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: "name.length",
              value: length3,
              raw: length3,
            });
            offset += 1;
            if (offset + length3 > end) return runtime.failTruncated(state, "name", offset, end, length3);
            const nameEnd2 = offset + length3;
            const name3 = runtime.readText(bytes, offset, nameEnd2, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, nameEnd2, {
              path: "name",
              original: "驾驶员姓名",
              value: name3,
            });
            offset = nameEnd2;
            name2 = name3;
            if (offset + 20 > end) return runtime.failTruncated(state, "licence", offset, end, 20);
            const licence3 = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
            runtime.addExplanationRow(state, bytes, offset, offset + 20, {
              path: "licence",
              original: "从业资格证编码",
              value: licence3,
            });
            runtime.addSecretRange(state, offset, offset + 20);
            offset += 20;
            licence2 = licence3;
            if (offset + 1 > end) return runtime.failTruncated(state, "issuer", offset, end, 1);
            const length4 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: "issuer.length",
              value: length4,
              raw: length4,
            });
            offset += 1;
            if (offset + length4 > end) return runtime.failTruncated(state, "issuer", offset, end, length4);
            const issuerEnd2 = offset + length4;
            const issuer3 = runtime.readText(bytes, offset, issuerEnd2, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, issuerEnd2, {
              path: "issuer",
              original: "发证机构名称",
              value: issuer3,
            });
            offset = issuerEnd2;
            issuer2 = issuer3;
            if (offset + 4 > end) return runtime.failTruncated(state, "expiry", offset, end, 4);
            const expiry2 = runtime.toHex(bytes, offset, offset + 4);
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: "expiry",
              original: "证件有效期",
              value: expiry2,
            });
            offset += 4;
            expiry = expiry2;
            if (state.edition === "2019") {
              if (offset < end) {
                if (offset + 20 > end) return runtime.failTruncated(state, "nationalId", offset, end, 20);
                const nationalId3 = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
                runtime.addExplanationRow(state, bytes, offset, offset + 20, {
                  path: "nationalId",
                  original: "驾驶员身份证号",
                  value: nationalId3,
                });
                runtime.addSecretRange(state, offset, offset + 20);
                offset += 20;
                nationalId2 = nationalId3;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "eventId",
    original: "事件 ID",
    value: eventId,
    raw: eventId,
  });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "infoType",
    original: "信息类型",
    value: infoType,
    raw: infoType,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "text", offset, end, 2);
  const length = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, { path: "text.length", value: length, raw: length });
  offset += 2;
  if (offset + length > end) return runtime.failTruncated(state, "text", offset, end, length);
  const textEnd = offset + length;
  const text = runtime.readText(bytes, offset, textEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, textEnd, { path: "text", original: "信息内容", value: text });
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
  if (offset + 1 > end) return runtime.failTruncated(state, "infoType", offset, end, 1);
  const infoType = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "infoType",
    original: "信息类型",
    value: infoType,
    raw: infoType,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "action", offset, end, 1);
  const actionRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "action",
    original: "点播/取消标志",
    value: nameTables.ACTION_CANCEL.byCode[actionRaw] ?? actionRaw,
    raw: actionRaw,
  });
  offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "flags",
    original: "标志",
    value: runtime.listSetBits(flagsRaw, nameTables.FLAGS),
    raw: flagsRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "question", offset, end, 1);
  const length = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "question.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "question", offset, end, length);
  const questionEnd = offset + length;
  const question = runtime.readText(bytes, offset, questionEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, questionEnd, { path: "question", original: "问题", value: question });
  offset = questionEnd;
  const answers: Array<{ id: number; text: runtime.DecodedText }> = [];
  for (let index = 0; offset < end; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `answers[${index}]`, offset);
    if (offset + 1 > end) return runtime.failTruncated(state, `answers[${index}].id`, offset, end, 1);
    const id = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: `answers[${index}].id`,
      original: "答案 ID",
      value: id,
      raw: id,
    });
    offset += 1;
    if (offset + 2 > end) return runtime.failTruncated(state, `answers[${index}].text`, offset, end, 2);
    const length2 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: `answers[${index}].text.length`,
      value: length2,
      raw: length2,
    });
    offset += 2;
    if (offset + length2 > end) return runtime.failTruncated(state, `answers[${index}].text`, offset, end, length2);
    const textEnd = offset + length2;
    const text = runtime.readText(bytes, offset, textEnd, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, textEnd, {
      path: `answers[${index}].text`,
      original: "答案内容",
      value: text,
    });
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
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "answerId", offset, end, 1);
  const answerId = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "answerId",
    original: "答案 ID",
    value: answerId,
    raw: answerId,
  });
  offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "action",
    original: "设置类型",
    value: nameTables.ACTION_CLEAR.byCode[actionRaw] ?? actionRaw,
    raw: actionRaw,
  });
  offset += 1;
  if (offset < end) {
    if (offset + 1 > end) return runtime.failTruncated(state, "events", offset, end, 1);
    const count = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "events.count", value: count, raw: count });
    offset += 1;
    const events2: Array<{ id: number; text: runtime.DecodedText }> = new Array(
      Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < count; index++) {
      const start = offset;
      if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `events[${index}]`, offset);
      if (offset + 1 > end) return runtime.failTruncated(state, `events[${index}].id`, offset, end, 1);
      const id = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `events[${index}].id`,
        original: "事件 ID",
        value: id,
        raw: id,
      });
      offset += 1;
      if (offset + 1 > end) return runtime.failTruncated(state, `events[${index}].text`, offset, end, 1);
      const length = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `events[${index}].text.length`,
        value: length,
        raw: length,
      });
      offset += 1;
      if (offset + length > end) return runtime.failTruncated(state, `events[${index}].text`, offset, end, length);
      const textEnd = offset + length;
      const text = runtime.readText(bytes, offset, textEnd, "gbk", "none");
      runtime.addExplanationRow(state, bytes, offset, textEnd, {
        path: `events[${index}].text`,
        original: "事件内容",
        value: text,
      });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "action",
    original: "设置类型",
    value: nameTables.ACTION_CLEAR_2.byCode[actionRaw] ?? actionRaw,
    raw: actionRaw,
  });
  offset += 1;
  if (offset < end) {
    if (offset + 1 > end) return runtime.failTruncated(state, "entries", offset, end, 1);
    const count = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "entries.count", value: count, raw: count });
    offset += 1;
    const entries2: Array<{ infoType: number; name: runtime.DecodedText }> = new Array(
      Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
    );
    for (let index = 0; index < count; index++) {
      const start = offset;
      if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `entries[${index}]`, offset);
      if (offset + 1 > end) return runtime.failTruncated(state, `entries[${index}].infoType`, offset, end, 1);
      const infoType = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `entries[${index}].infoType`,
        original: "信息类型",
        value: infoType,
        raw: infoType,
      });
      offset += 1;
      if (offset + 2 > end) return runtime.failTruncated(state, `entries[${index}].name`, offset, end, 2);
      const length = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `entries[${index}].name.length`,
        value: length,
        raw: length,
      });
      offset += 2;
      if (offset + length > end) return runtime.failTruncated(state, `entries[${index}].name`, offset, end, length);
      const nameEnd = offset + length;
      const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
      runtime.addExplanationRow(state, bytes, offset, nameEnd, {
        path: `entries[${index}].name`,
        original: "信息名称",
        value: name,
      });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "action",
    original: "设置类型",
    value: nameTables.ACTION_CLEAR_2.byCode[actionRaw] ?? actionRaw,
    raw: actionRaw,
  });
  offset += 1;
  if (offset < end) {
    if (offset + 1 > end) return runtime.failTruncated(state, "contacts", offset, end, 1);
    const count = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "contacts.count", value: count, raw: count });
    offset += 1;
    const contacts2: Array<
      { calls: "in" | "out" | "both" | number; number: runtime.DecodedText; name: runtime.DecodedText }
    > = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index = 0; index < count; index++) {
      const start = offset;
      if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `contacts[${index}]`, offset);
      if (offset + 1 > end) return runtime.failTruncated(state, `contacts[${index}].calls`, offset, end, 1);
      const callsRaw = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `contacts[${index}].calls`,
        original: "标志",
        value: nameTables.CALLS.byCode[callsRaw] ?? callsRaw,
        raw: callsRaw,
      });
      offset += 1;
      if (offset + 1 > end) return runtime.failTruncated(state, `contacts[${index}].number`, offset, end, 1);
      const length = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `contacts[${index}].number.length`,
        value: length,
        raw: length,
      });
      offset += 1;
      if (offset + length > end) return runtime.failTruncated(state, `contacts[${index}].number`, offset, end, length);
      const numberEnd = offset + length;
      const number = runtime.readText(bytes, offset, numberEnd, "gbk", "none");
      runtime.addExplanationRow(state, bytes, offset, numberEnd, {
        path: `contacts[${index}].number`,
        original: "电话号码",
        value: number,
      });
      offset = numberEnd;
      if (offset + 1 > end) return runtime.failTruncated(state, `contacts[${index}].name`, offset, end, 1);
      const length2 = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `contacts[${index}].name.length`,
        value: length2,
        raw: length2,
      });
      offset += 1;
      if (offset + length2 > end) return runtime.failTruncated(state, `contacts[${index}].name`, offset, end, length2);
      const nameEnd = offset + length2;
      const name = runtime.readText(bytes, offset, nameEnd, "gbk", "none");
      runtime.addExplanationRow(state, bytes, offset, nameEnd, {
        path: `contacts[${index}].name`,
        original: "联系人",
        value: name,
      });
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
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "flags",
      original: "标志",
      value: {
        priority: nameTables.PRIORITY.byCode[flagsRaw & 0x03] ?? (flagsRaw & 0x03),
        flags: runtime.listSetBits(flagsRaw & 0xfc, nameTables.FLAGS_SHOW),
      },
      raw: flagsRaw,
    });
    offset += 1;
    flags = {
      priority: nameTables.PRIORITY.byCode[flagsRaw & 0x03] ?? (flagsRaw & 0x03),
      flags: runtime.listSetBits(flagsRaw & 0xfc, nameTables.FLAGS_SHOW),
    };
  } else {
    if (offset + 1 > end) return runtime.failTruncated(state, "flags", offset, end, 1);
    const flagsRaw2 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "flags",
      original: "标志",
      value: runtime.listSetBits(flagsRaw2, nameTables.FLAGS_URGENT),
      raw: flagsRaw2,
    });
    offset += 1;
    flags = runtime.listSetBits(flagsRaw2, nameTables.FLAGS_URGENT);
  }
  if (state.edition === "2019") {
    if (offset + 1 > end) return runtime.failTruncated(state, "kind", offset, end, 1);
    const kindRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "kind",
      original: "文本类型",
      value: nameTables.KIND_NOTICE.byCode[kindRaw] ?? kindRaw,
      raw: kindRaw,
    });
    offset += 1;
    kind = nameTables.KIND_NOTICE.byCode[kindRaw] ?? kindRaw;
  }
  const text = runtime.readText(bytes, offset, end, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, end, { path: "text", original: "文本信息", value: text });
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
  if (offset + 2 > end) return runtime.failTruncated(state, "alarmSerial", offset, end, 2);
  const alarmSerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "alarmSerial",
    original: "报警消息流水号",
    value: alarmSerial,
    raw: alarmSerial,
  });
  offset += 2;
  if (offset + 4 > end) return runtime.failTruncated(state, "alarms", offset, end, 4);
  const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarms",
    original: "人工确认报警类型",
    value: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    raw: alarmsRaw,
  });
  offset += 4;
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
  if (offset + 4 > end) return runtime.failTruncated(state, "alarms", offset, end, 4);
  const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarms",
    original: "报警标志",
    value: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    raw: alarmsRaw,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "status", offset, end, 4);
  const statusRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "status",
    original: "状态",
    value: {
      flags: runtime.listSetBits(statusRaw & 0xfffffcff, nameTables.STATUS),
      load: nameTables.LOAD.byCode[statusRaw >>> 8 & 0x03] ?? (statusRaw >>> 8 & 0x03),
    },
    raw: statusRaw,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "latitude", offset, end, 4);
  const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "latitude",
    original: "纬度",
    value: latitudeRaw / 1000000,
    raw: latitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "longitude", offset, end, 4);
  const longitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "longitude",
    original: "经度",
    value: longitudeRaw / 1000000,
    raw: longitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 2 > end) return runtime.failTruncated(state, "altitudeM", offset, end, 2);
  const altitudeM = (bytes[offset] << 8 | bytes[offset + 1]) << 16 >> 16;
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "altitudeM",
    original: "高程",
    value: altitudeM,
    raw: altitudeM,
    unit: "m",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "speedKmh", offset, end, 2);
  const speedKmhRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "speedKmh",
    original: "速度",
    value: speedKmhRaw / 10,
    raw: speedKmhRaw,
    unit: "km/h",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "directionDeg", offset, end, 2);
  const directionDeg = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "directionDeg",
    original: "方向",
    value: directionDeg,
    raw: directionDeg,
    unit: "°",
  });
  offset += 2;
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
  offset += 6;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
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
  if (offset + 2 > end) return runtime.failTruncated(state, "count", offset, end, 2);
  const count = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "count",
    original: "数据项个数",
    value: count,
    raw: count,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "kind", offset, end, 1);
  const kindRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "kind",
    original: "位置数据类型",
    value: nameTables.KIND_NORMAL.byCode[kindRaw] ?? kindRaw,
    raw: kindRaw,
  });
  offset += 1;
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
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `reports[${index}].length`,
        value: length,
        raw: length,
      });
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
  if (offset + 4 > end) return runtime.failTruncated(state, "alarms", offset, end, 4);
  const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarms",
    original: "报警标志",
    value: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    raw: alarmsRaw,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "status", offset, end, 4);
  const statusRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "status",
    original: "状态",
    value: {
      flags: runtime.listSetBits(statusRaw & 0xfffffcff, nameTables.STATUS),
      load: nameTables.LOAD.byCode[statusRaw >>> 8 & 0x03] ?? (statusRaw >>> 8 & 0x03),
    },
    raw: statusRaw,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "latitude", offset, end, 4);
  const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "latitude",
    original: "纬度",
    value: latitudeRaw / 1000000,
    raw: latitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "longitude", offset, end, 4);
  const longitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "longitude",
    original: "经度",
    value: longitudeRaw / 1000000,
    raw: longitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 2 > end) return runtime.failTruncated(state, "altitudeM", offset, end, 2);
  const altitudeM = (bytes[offset] << 8 | bytes[offset + 1]) << 16 >> 16;
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "altitudeM",
    original: "高程",
    value: altitudeM,
    raw: altitudeM,
    unit: "m",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "speedKmh", offset, end, 2);
  const speedKmhRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "speedKmh",
    original: "速度",
    value: speedKmhRaw / 10,
    raw: speedKmhRaw,
    unit: "km/h",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "directionDeg", offset, end, 2);
  const directionDeg = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "directionDeg",
    original: "方向",
    value: directionDeg,
    raw: directionDeg,
    unit: "°",
  });
  offset += 2;
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
  offset += 6;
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
  if (offset + 4 > end) return runtime.failTruncated(state, "alarms", offset, end, 4);
  const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarms",
    original: "报警标志",
    value: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    raw: alarmsRaw,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "status", offset, end, 4);
  const statusRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "status",
    original: "状态",
    value: {
      flags: runtime.listSetBits(statusRaw & 0xfffffcff, nameTables.STATUS),
      load: nameTables.LOAD.byCode[statusRaw >>> 8 & 0x03] ?? (statusRaw >>> 8 & 0x03),
    },
    raw: statusRaw,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "latitude", offset, end, 4);
  const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "latitude",
    original: "纬度",
    value: latitudeRaw / 1000000,
    raw: latitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "longitude", offset, end, 4);
  const longitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "longitude",
    original: "经度",
    value: longitudeRaw / 1000000,
    raw: longitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 2 > end) return runtime.failTruncated(state, "altitudeM", offset, end, 2);
  const altitudeM = (bytes[offset] << 8 | bytes[offset + 1]) << 16 >> 16;
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "altitudeM",
    original: "高程",
    value: altitudeM,
    raw: altitudeM,
    unit: "m",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "speedKmh", offset, end, 2);
  const speedKmhRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "speedKmh",
    original: "速度",
    value: speedKmhRaw / 10,
    raw: speedKmhRaw,
    unit: "km/h",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "directionDeg", offset, end, 2);
  const directionDeg = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "directionDeg",
    original: "方向",
    value: directionDeg,
    raw: directionDeg,
    unit: "°",
  });
  offset += 2;
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
  offset += 6;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "intervalS",
    original: "时间间隔",
    value: intervalS,
    raw: intervalS,
    unit: "s",
  });
  offset += 2;
  if (offset < end) {
    if (offset + 4 > end) return runtime.failTruncated(state, "durationS", offset, end, 4);
    const durationS2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
      0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: "durationS",
      original: "位置跟踪有效期",
      value: durationS2,
      raw: durationS2,
      unit: "s",
    });
    offset += 4;
    durationS = durationS2;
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
    const savepoint = state.annotations.length;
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
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].id`,
        original: "附加信息 ID",
        value: runtime.formatHexId(id, 1),
        raw: id,
      });
      offset += 1;
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const length = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].length`,
        original: "附加信息长度",
        value: length,
        raw: length,
      });
      offset += 1;
      if (offset + length > end) {
        runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
        break readEntry;
      }
      const entryEnd = offset + length;
      const savepoint2 = state.annotations.length;
      readValue: {
        switch (id) {
          case 0x01: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const odometerKmRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "里程",
              value: odometerKmRaw < 0xfffffffe
                ? odometerKmRaw / 10
                : odometerKmRaw === 0xfffffffe
                ? "abnormal"
                : "invalid",
              raw: odometerKmRaw,
              unit: "km",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "油量",
              value: fuelLRaw < 0xfffe ? fuelLRaw / 10 : fuelLRaw === 0xfffe ? "abnormal" : "invalid",
              raw: fuelLRaw,
              unit: "L",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "行驶记录功能获取的速度",
              value: tachographSpeedKmhRaw < 0xfffe
                ? tachographSpeedKmhRaw / 10
                : tachographSpeedKmhRaw === 0xfffe
                ? "abnormal"
                : "invalid",
              raw: tachographSpeedKmhRaw,
              unit: "km/h",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "需要人工确认报警事件的 ID",
              value: alarmToConfirm,
              raw: alarmToConfirm,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 30, {
              path: `[${entryCount}].value`,
              original: "胎压",
              value: tyrePressures,
            });
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x05, name: "tyrePressures", value: tyrePressures };
            continue;
          }
          case 0x06: {
            const start2 = offset;
            const start3 = offset;
            const savepoint3 = state.annotations.length;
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
                  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                    path: `[${entryCount}].value.celsius`,
                    original: "车厢温度",
                    value: celsius,
                    raw: celsius,
                    unit: "°C",
                  });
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
                  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                    path: `[${entryCount}].value.celsius`,
                    original: "车厢温度",
                    value: celsius2,
                    raw: celsius2,
                    unit: "°C",
                  });
                  offset += 2;
                  cargoTemperature = { layout: "twosComplement", celsius: celsius2 };
                }
              }
              if (cargoTemperature !== undefined && (offset === entryEnd || attempt >= 2)) break;
              if (attempt === 4) break readValue;
              cargoTemperature = undefined;
              offset = start3;
              state.annotations.length = savepoint3;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.place`,
              original: "位置类型",
              value: nameTables.PLACE.byCode[placeRaw] ?? placeRaw,
              raw: placeRaw,
            });
            offset += 1;
            if (!(placeRaw === 0)) {
              if (offset + 4 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.placeId`, offset, entryEnd, 4);
                break readValue;
              }
              const placeId2 =
                (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
              runtime.addExplanationRow(state, bytes, offset, offset + 4, {
                path: `[${entryCount}].value.placeId`,
                original: "区域或路段 ID",
                value: placeId2,
                raw: placeId2,
              });
              offset += 4;
              placeId = placeId2;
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
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.place`, offset, entryEnd, 1);
              break readValue;
            }
            const placeRaw2 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.place`,
              original: "位置类型",
              value: nameTables.PLACE_CIRCLE.byCode[placeRaw2] ?? placeRaw2,
              raw: placeRaw2,
            });
            offset += 1;
            if (offset + 4 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.placeId`, offset, entryEnd, 4);
              break readValue;
            }
            const placeId3 =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value.placeId`,
              original: "区域或线路 ID",
              value: placeId3,
              raw: placeId3,
            });
            offset += 4;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.direction`, offset, entryEnd, 1);
              break readValue;
            }
            const directionRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.direction`,
              original: "方向",
              value: nameTables.DIRECTION.byCode[directionRaw] ?? directionRaw,
              raw: directionRaw,
            });
            offset += 1;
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
            if (offset + 4 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.segmentId`, offset, entryEnd, 4);
              break readValue;
            }
            const segmentId =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value.segmentId`,
              original: "路段 ID",
              value: segmentId,
              raw: segmentId,
            });
            offset += 4;
            if (offset + 2 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.drivingTimeS`, offset, entryEnd, 2);
              break readValue;
            }
            const drivingTimeS = bytes[offset] << 8 | bytes[offset + 1];
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value.drivingTimeS`,
              original: "路段行驶时间",
              value: drivingTimeS,
              raw: drivingTimeS,
              unit: "s",
            });
            offset += 2;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.result`, offset, entryEnd, 1);
              break readValue;
            }
            const resultRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.result`,
              original: "结果",
              value: nameTables.RESULT_TOO_SHORT.byCode[resultRaw] ?? resultRaw,
              raw: resultRaw,
            });
            offset += 1;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "视频相关报警",
              value: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
              raw: videoAlarmsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "视频信号丢失报警状态",
              value: runtime.listSetBits(videoLostRaw, nameTables.UNNAMED),
              raw: videoLostRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "视频信号遮挡报警状态",
              value: runtime.listSetBits(videoBlockedRaw, nameTables.UNNAMED),
              raw: videoBlockedRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "存储器故障报警状态",
              value: runtime.listSetBits(storageFaultsRaw, nameTables.UNNAMED),
              raw: storageFaultsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value.kinds`,
              original: "异常驾驶行为类型",
              value: runtime.listSetBits(kindsRaw, nameTables.KINDS),
              raw: kindsRaw,
            });
            offset += 2;
            if (offset < entryEnd) {
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.fatigue`, offset, entryEnd, 1);
                break readValue;
              }
              const fatigue2 = bytes[offset];
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value.fatigue`,
                original: "疲劳程度",
                value: fatigue2,
                raw: fatigue2,
              });
              offset += 1;
              fatigue = fatigue2;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "扩展车辆信号状态位",
              value: runtime.listSetBits(signalsRaw, nameTables.SIGNALS),
              raw: signalsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "IO 状态位",
              value: runtime.listSetBits(ioRaw, nameTables.IO),
              raw: ioRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "模拟量",
              value: { ad0: analogRaw & 0xffff, ad1: analogRaw >>> 16 & 0xffff },
              raw: analogRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "无线通信网络信号强度",
              value: signalStrength,
              raw: signalStrength,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "GNSS 定位卫星数",
              value: satellites,
              raw: satellites,
            });
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x31, name: "satellites", value: satellites };
            continue;
          }
          case 0x64: {
            const start8 = offset;
            const savepoint4 = state.annotations.length;
            const adas = readAdasAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
              runtime.prefixAnnotationPaths(state, savepoint4, `[${entryCount}].value`);
            }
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
            const savepoint5 = state.annotations.length;
            const driver = readDriverAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
              runtime.prefixAnnotationPaths(state, savepoint5, `[${entryCount}].value`);
            }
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
            const savepoint6 = state.annotations.length;
            const tyres = readTyreAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
              runtime.prefixAnnotationPaths(state, savepoint6, `[${entryCount}].value`);
            }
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
            const savepoint7 = state.annotations.length;
            const blindSpot = readBlindSpotAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint7 && runtime.hasAnnotationPaths(state, savepoint7)) {
              runtime.prefixAnnotationPaths(state, savepoint7, `[${entryCount}].value`);
            }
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
            const savepoint8 = state.annotations.length;
            const harshDriving = readHarshDrivingAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint8 && runtime.hasAnnotationPaths(state, savepoint8)) {
              runtime.prefixAnnotationPaths(state, savepoint8, `[${entryCount}].value`);
            }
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
          runtime.addExplanationRow(state, bytes, offset, entryEnd, {
            path: `[${entryCount}].value`,
            original: "自定义信息",
            value: vendor,
          });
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
      state.annotations.length = savepoint2;
      runtime.addExplanationRow(state, bytes, entryEnd - length, entryEnd, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, entryEnd - length, entryEnd),
      });
      locationItems[entryCount++] = runtime.createUnknownEntry(state, bytes, entryEnd - length, entryEnd, id);
      offset = entryEnd;
      continue;
    }
    const explainedEnd = runtime.rollBackExceptRows(state, savepoint, start);
    if (explainedEnd < end) {
      runtime.addExplanationRow(state, bytes, explainedEnd, end, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, explainedEnd, end),
      });
    }
    locationItems[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    runtime.addExplanationRow(state, bytes, offset, end, { path: `[${entryCount}].value`, value: end - offset });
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
    const savepoint = state.annotations.length;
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
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].id`,
        original: "附加信息 ID",
        value: runtime.formatHexId(id, 1),
        raw: id,
      });
      offset += 1;
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const length = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].length`,
        original: "附加信息长度",
        value: length,
        raw: length,
      });
      offset += 1;
      if (offset + length > end) {
        runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
        break readEntry;
      }
      const entryEnd = offset + length;
      const savepoint2 = state.annotations.length;
      readValue: {
        switch (id) {
          case 0x01: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const odometerKmRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "里程",
              value: odometerKmRaw < 0xfffffffe
                ? odometerKmRaw / 10
                : odometerKmRaw === 0xfffffffe
                ? "abnormal"
                : "invalid",
              raw: odometerKmRaw,
              unit: "km",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "油量",
              value: fuelLRaw < 0xfffe ? fuelLRaw / 10 : fuelLRaw === 0xfffe ? "abnormal" : "invalid",
              raw: fuelLRaw,
              unit: "L",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "行驶记录功能获取的速度",
              value: tachographSpeedKmhRaw < 0xfffe
                ? tachographSpeedKmhRaw / 10
                : tachographSpeedKmhRaw === 0xfffe
                ? "abnormal"
                : "invalid",
              raw: tachographSpeedKmhRaw,
              unit: "km/h",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "需要人工确认报警事件的 ID",
              value: alarmToConfirm,
              raw: alarmToConfirm,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 30, {
              path: `[${entryCount}].value`,
              original: "胎压",
              value: tyrePressures,
            });
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x05, name: "tyrePressures", value: tyrePressures };
            continue;
          }
          case 0x06: {
            const start2 = offset;
            const start3 = offset;
            const savepoint3 = state.annotations.length;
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
                  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                    path: `[${entryCount}].value.celsius`,
                    original: "车厢温度",
                    value: celsius,
                    raw: celsius,
                    unit: "°C",
                  });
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
                  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                    path: `[${entryCount}].value.celsius`,
                    original: "车厢温度",
                    value: celsius2,
                    raw: celsius2,
                    unit: "°C",
                  });
                  offset += 2;
                  cargoTemperature = { layout: "twosComplement", celsius: celsius2 };
                }
              }
              if (cargoTemperature !== undefined && (offset === entryEnd || attempt >= 2)) break;
              if (attempt === 4) break readValue;
              cargoTemperature = undefined;
              offset = start3;
              state.annotations.length = savepoint3;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.place`,
              original: "位置类型",
              value: nameTables.PLACE.byCode[placeRaw] ?? placeRaw,
              raw: placeRaw,
            });
            offset += 1;
            if (!(placeRaw === 0)) {
              if (offset + 4 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.placeId`, offset, entryEnd, 4);
                break readValue;
              }
              const placeId2 =
                (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
              runtime.addExplanationRow(state, bytes, offset, offset + 4, {
                path: `[${entryCount}].value.placeId`,
                original: "区域或路段 ID",
                value: placeId2,
                raw: placeId2,
              });
              offset += 4;
              placeId = placeId2;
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
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.place`, offset, entryEnd, 1);
              break readValue;
            }
            const placeRaw2 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.place`,
              original: "位置类型",
              value: nameTables.PLACE_CIRCLE.byCode[placeRaw2] ?? placeRaw2,
              raw: placeRaw2,
            });
            offset += 1;
            if (offset + 4 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.placeId`, offset, entryEnd, 4);
              break readValue;
            }
            const placeId3 =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value.placeId`,
              original: "区域或线路 ID",
              value: placeId3,
              raw: placeId3,
            });
            offset += 4;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.direction`, offset, entryEnd, 1);
              break readValue;
            }
            const directionRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.direction`,
              original: "方向",
              value: nameTables.DIRECTION.byCode[directionRaw] ?? directionRaw,
              raw: directionRaw,
            });
            offset += 1;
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
            if (offset + 4 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.segmentId`, offset, entryEnd, 4);
              break readValue;
            }
            const segmentId =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value.segmentId`,
              original: "路段 ID",
              value: segmentId,
              raw: segmentId,
            });
            offset += 4;
            if (offset + 2 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.drivingTimeS`, offset, entryEnd, 2);
              break readValue;
            }
            const drivingTimeS = bytes[offset] << 8 | bytes[offset + 1];
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value.drivingTimeS`,
              original: "路段行驶时间",
              value: drivingTimeS,
              raw: drivingTimeS,
              unit: "s",
            });
            offset += 2;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.result`, offset, entryEnd, 1);
              break readValue;
            }
            const resultRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.result`,
              original: "结果",
              value: nameTables.RESULT_TOO_SHORT.byCode[resultRaw] ?? resultRaw,
              raw: resultRaw,
            });
            offset += 1;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "视频相关报警",
              value: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
              raw: videoAlarmsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "视频信号丢失报警状态",
              value: runtime.listSetBits(videoLostRaw, nameTables.UNNAMED),
              raw: videoLostRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "视频信号遮挡报警状态",
              value: runtime.listSetBits(videoBlockedRaw, nameTables.UNNAMED),
              raw: videoBlockedRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "存储器故障报警状态",
              value: runtime.listSetBits(storageFaultsRaw, nameTables.UNNAMED),
              raw: storageFaultsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value.kinds`,
              original: "异常驾驶行为类型",
              value: runtime.listSetBits(kindsRaw, nameTables.KINDS),
              raw: kindsRaw,
            });
            offset += 2;
            if (offset < entryEnd) {
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.fatigue`, offset, entryEnd, 1);
                break readValue;
              }
              const fatigue2 = bytes[offset];
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value.fatigue`,
                original: "疲劳程度",
                value: fatigue2,
                raw: fatigue2,
              });
              offset += 1;
              fatigue = fatigue2;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "扩展车辆信号状态位",
              value: runtime.listSetBits(signalsRaw, nameTables.SIGNALS),
              raw: signalsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "IO 状态位",
              value: runtime.listSetBits(ioRaw, nameTables.IO),
              raw: ioRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "模拟量",
              value: { ad0: analogRaw & 0xffff, ad1: analogRaw >>> 16 & 0xffff },
              raw: analogRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "无线通信网络信号强度",
              value: signalStrength,
              raw: signalStrength,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "GNSS 定位卫星数",
              value: satellites,
              raw: satellites,
            });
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
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value[${index}]`,
                value: element,
                raw: element,
              });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "正反转",
              value: nameTables.DRUM.byCode[drumRaw] ?? drumRaw,
              raw: drumRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.count`,
              value: count,
              raw: count,
            });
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
              if (offset + 6 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value[${index2}].mac`, offset, entryEnd, 6);
                break readValue;
              }
              const mac = runtime.toHex(bytes, offset, offset + 6);
              runtime.addExplanationRow(state, bytes, offset, offset + 6, {
                path: `[${entryCount}].value[${index2}].mac`,
                original: "MAC",
                value: mac,
              });
              offset += 6;
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value[${index2}].signal`, offset, entryEnd, 1);
                break readValue;
              }
              const signal = bytes[offset];
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value[${index2}].signal`,
                original: "信号强度",
                value: signal,
                raw: signal,
              });
              offset += 1;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 8, {
              path: `[${entryCount}].value`,
              original: "载重扩展",
              value: load,
            });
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
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value[${index3}]`,
                value: elementRaw !== 0x0fff ? elementRaw / 10 : "invalid",
                raw: elementRaw,
                unit: "%",
              });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "电压",
              value: supplyVoltageVRaw / 100,
              raw: supplyVoltageVRaw,
              unit: "V",
            });
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x61, name: "supplyVoltageV", value: supplyVoltageVRaw / 100 };
            continue;
          }
          case 0x64: {
            const start12 = offset;
            const savepoint4 = state.annotations.length;
            const adas = readAdasAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
              runtime.prefixAnnotationPaths(state, savepoint4, `[${entryCount}].value`);
            }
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
            const savepoint5 = state.annotations.length;
            const driver = readDriverAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
              runtime.prefixAnnotationPaths(state, savepoint5, `[${entryCount}].value`);
            }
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
            const savepoint6 = state.annotations.length;
            const tyres = readTyreAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
              runtime.prefixAnnotationPaths(state, savepoint6, `[${entryCount}].value`);
            }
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
            const savepoint7 = state.annotations.length;
            const blindSpot = readBlindSpotAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint7 && runtime.hasAnnotationPaths(state, savepoint7)) {
              runtime.prefixAnnotationPaths(state, savepoint7, `[${entryCount}].value`);
            }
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
            const savepoint8 = state.annotations.length;
            const harshDriving = readHarshDrivingAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint8 && runtime.hasAnnotationPaths(state, savepoint8)) {
              runtime.prefixAnnotationPaths(state, savepoint8, `[${entryCount}].value`);
            }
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
            if (offset + 2 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.mcc`, offset, entryEnd, 2);
              break readValue;
            }
            const mcc = bytes[offset] << 8 | bytes[offset + 1];
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value.mcc`,
              original: "国家编码",
              value: mcc,
              raw: mcc,
            });
            offset += 2;
            if (offset + 2 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.mnc`, offset, entryEnd, 2);
              break readValue;
            }
            const mnc = bytes[offset] << 8 | bytes[offset + 1];
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value.mnc`,
              original: "网络编码",
              value: mnc,
              raw: mnc,
            });
            offset += 2;
            const towers: Array<{ lac: number; cellId: number; signal?: number }> = [];
            for (let index4 = 0; offset < entryEnd; index4++) {
              const start18 = offset;
              if (index4 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value.towers[${index4}]`, offset);
                break readValue;
              }
              let signal2: number | undefined;
              if (offset + 2 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.towers[${index4}].lac`, offset, entryEnd, 2);
                break readValue;
              }
              const lac = bytes[offset] << 8 | bytes[offset + 1];
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value.towers[${index4}].lac`,
                original: "地区编码",
                value: lac,
                raw: lac,
              });
              offset += 2;
              if (offset + 4 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.towers[${index4}].cellId`, offset, entryEnd, 4);
                break readValue;
              }
              const cellId =
                (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
              runtime.addExplanationRow(state, bytes, offset, offset + 4, {
                path: `[${entryCount}].value.towers[${index4}].cellId`,
                original: "蜂窝 ID",
                value: cellId,
                raw: cellId,
              });
              offset += 4;
              if (offset < entryEnd) {
                if (offset + 1 > entryEnd) {
                  runtime.failTruncated(state, `[${entryCount}].value.towers[${index4}].signal`, offset, entryEnd, 1);
                  break readValue;
                }
                const signal3 = bytes[offset];
                runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                  path: `[${entryCount}].value.towers[${index4}].signal`,
                  original: "信号强度",
                  value: signal3,
                  raw: signal3,
                });
                offset += 1;
                signal2 = signal3;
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "版本号",
              value: firmware,
            });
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
              const savepoint9 = state.annotations.length;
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
                runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                  path: `[${entryCount}].value[${entryCount2}].length`,
                  value: length2,
                  raw: length2,
                });
                offset += 2;
                if (offset + 2 > entryEnd) {
                  runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}]`, offset, entryEnd, 2);
                  break readEntry2;
                }
                const id2 = bytes[offset] << 8 | bytes[offset + 1];
                runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                  path: `[${entryCount}].value[${entryCount2}].id`,
                  value: runtime.formatHexId(id2, 2),
                  raw: id2,
                });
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
                const savepoint10 = state.annotations.length;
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
                      runtime.addExplanationRow(state, bytes, offset, offset + 10, {
                        path: `[${entryCount}].value[${entryCount2}].value`,
                        original: "ICCID",
                        value: iccid,
                      });
                      offset = entryEnd2;
                      extensions[entryCount2++] = { id: 0xb2, name: "iccid", value: iccid };
                      continue;
                    }
                  }
                  runtime.failUnknownTag(state, `[${entryCount}].value[${entryCount2}]`, start21, id2);
                }
                state.annotations.length = savepoint10;
                runtime.addExplanationRow(state, bytes, entryEnd2 - length3, entryEnd2, {
                  path: `[${entryCount}].value[${entryCount2}].value`,
                  value: runtime.toHex(bytes, entryEnd2 - length3, entryEnd2),
                });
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
              const explainedEnd = runtime.rollBackExceptRows(state, savepoint9, start21);
              if (explainedEnd < entryEnd) {
                runtime.addExplanationRow(state, bytes, explainedEnd, entryEnd, {
                  path: `[${entryCount}].value[${entryCount2}].value`,
                  value: runtime.toHex(bytes, explainedEnd, entryEnd),
                });
              }
              extensions[entryCount2++] = runtime.createUnreadEntry(state, bytes, start21, entryEnd);
              offset = entryEnd;
            }
            runtime.consumeEntries(state, entryCount2, offset - listStart2);
            if (offset < entryEnd) {
              runtime.addExplanationRow(state, bytes, offset, entryEnd, {
                path: `[${entryCount}].value[${entryCount2}].value`,
                value: entryEnd - offset,
              });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 20, {
              path: `[${entryCount}].value`,
              original: "ICCID",
              value: iccid2,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 8, {
              path: `[${entryCount}].value`,
              original: "IMEI",
              value: imei,
            });
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0xf6, name: "imei", value: imei };
            continue;
          }
        }
        if (id >= 0xe0 && id <= 0xff) {
          const start22 = offset;
          const vendor = runtime.toHex(bytes, offset, entryEnd);
          runtime.addExplanationRow(state, bytes, offset, entryEnd, {
            path: `[${entryCount}].value`,
            original: "自定义信息",
            value: vendor,
          });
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
      state.annotations.length = savepoint2;
      runtime.addExplanationRow(state, bytes, entryEnd - length, entryEnd, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, entryEnd - length, entryEnd),
      });
      locationItems[entryCount++] = runtime.createUnknownEntry(state, bytes, entryEnd - length, entryEnd, id);
      offset = entryEnd;
      continue;
    }
    const explainedEnd2 = runtime.rollBackExceptRows(state, savepoint, start);
    if (explainedEnd2 < end) {
      runtime.addExplanationRow(state, bytes, explainedEnd2, end, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, explainedEnd2, end),
      });
    }
    locationItems[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    runtime.addExplanationRow(state, bytes, offset, end, { path: `[${entryCount}].value`, value: end - offset });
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
    const savepoint = state.annotations.length;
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
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].id`,
        original: "附加信息 ID",
        value: runtime.formatHexId(id, 1),
        raw: id,
      });
      offset += 1;
      if (offset + 1 > end) {
        runtime.failTruncated(state, `[${entryCount}]`, offset, end, 1);
        break readEntry;
      }
      const length = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].length`,
        original: "附加信息长度",
        value: length,
        raw: length,
      });
      offset += 1;
      if (offset + length > end) {
        runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
        break readEntry;
      }
      const entryEnd = offset + length;
      const savepoint2 = state.annotations.length;
      readValue: {
        switch (id) {
          case 0x01: {
            if (length !== 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const odometerKmRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "里程",
              value: odometerKmRaw < 0xfffffffe
                ? odometerKmRaw / 10
                : odometerKmRaw === 0xfffffffe
                ? "abnormal"
                : "invalid",
              raw: odometerKmRaw,
              unit: "km",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "油量",
              value: fuelLRaw < 0xfffe ? fuelLRaw / 10 : fuelLRaw === 0xfffe ? "abnormal" : "invalid",
              raw: fuelLRaw,
              unit: "L",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "行驶记录功能获取的速度",
              value: tachographSpeedKmhRaw < 0xfffe
                ? tachographSpeedKmhRaw / 10
                : tachographSpeedKmhRaw === 0xfffe
                ? "abnormal"
                : "invalid",
              raw: tachographSpeedKmhRaw,
              unit: "km/h",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "需要人工确认报警事件的 ID",
              value: alarmToConfirm,
              raw: alarmToConfirm,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 30, {
              path: `[${entryCount}].value`,
              original: "胎压",
              value: tyrePressures,
            });
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x05, name: "tyrePressures", value: tyrePressures };
            continue;
          }
          case 0x06: {
            const start2 = offset;
            const start3 = offset;
            const savepoint3 = state.annotations.length;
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
                  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                    path: `[${entryCount}].value.celsius`,
                    original: "车厢温度",
                    value: celsius,
                    raw: celsius,
                    unit: "°C",
                  });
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
                  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                    path: `[${entryCount}].value.celsius`,
                    original: "车厢温度",
                    value: celsius2,
                    raw: celsius2,
                    unit: "°C",
                  });
                  offset += 2;
                  cargoTemperature = { layout: "twosComplement", celsius: celsius2 };
                }
              }
              if (cargoTemperature !== undefined && (offset === entryEnd || attempt >= 2)) break;
              if (attempt === 4) break readValue;
              cargoTemperature = undefined;
              offset = start3;
              state.annotations.length = savepoint3;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.place`,
              original: "位置类型",
              value: nameTables.PLACE.byCode[placeRaw] ?? placeRaw,
              raw: placeRaw,
            });
            offset += 1;
            if (!(placeRaw === 0)) {
              if (offset + 4 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.placeId`, offset, entryEnd, 4);
                break readValue;
              }
              const placeId2 =
                (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
              runtime.addExplanationRow(state, bytes, offset, offset + 4, {
                path: `[${entryCount}].value.placeId`,
                original: "区域或路段 ID",
                value: placeId2,
                raw: placeId2,
              });
              offset += 4;
              placeId = placeId2;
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
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.place`, offset, entryEnd, 1);
              break readValue;
            }
            const placeRaw2 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.place`,
              original: "位置类型",
              value: nameTables.PLACE_CIRCLE.byCode[placeRaw2] ?? placeRaw2,
              raw: placeRaw2,
            });
            offset += 1;
            if (offset + 4 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.placeId`, offset, entryEnd, 4);
              break readValue;
            }
            const placeId3 =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value.placeId`,
              original: "区域或线路 ID",
              value: placeId3,
              raw: placeId3,
            });
            offset += 4;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.direction`, offset, entryEnd, 1);
              break readValue;
            }
            const directionRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.direction`,
              original: "方向",
              value: nameTables.DIRECTION.byCode[directionRaw] ?? directionRaw,
              raw: directionRaw,
            });
            offset += 1;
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
            if (offset + 4 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.segmentId`, offset, entryEnd, 4);
              break readValue;
            }
            const segmentId =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value.segmentId`,
              original: "路段 ID",
              value: segmentId,
              raw: segmentId,
            });
            offset += 4;
            if (offset + 2 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.drivingTimeS`, offset, entryEnd, 2);
              break readValue;
            }
            const drivingTimeS = bytes[offset] << 8 | bytes[offset + 1];
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value.drivingTimeS`,
              original: "路段行驶时间",
              value: drivingTimeS,
              raw: drivingTimeS,
              unit: "s",
            });
            offset += 2;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.result`, offset, entryEnd, 1);
              break readValue;
            }
            const resultRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.result`,
              original: "结果",
              value: nameTables.RESULT_TOO_SHORT.byCode[resultRaw] ?? resultRaw,
              raw: resultRaw,
            });
            offset += 1;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "视频相关报警",
              value: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
              raw: videoAlarmsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "视频信号丢失报警状态",
              value: runtime.listSetBits(videoLostRaw, nameTables.UNNAMED),
              raw: videoLostRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "视频信号遮挡报警状态",
              value: runtime.listSetBits(videoBlockedRaw, nameTables.UNNAMED),
              raw: videoBlockedRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "存储器故障报警状态",
              value: runtime.listSetBits(storageFaultsRaw, nameTables.UNNAMED),
              raw: storageFaultsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value.kinds`,
              original: "异常驾驶行为类型",
              value: runtime.listSetBits(kindsRaw, nameTables.KINDS),
              raw: kindsRaw,
            });
            offset += 2;
            if (offset < entryEnd) {
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.fatigue`, offset, entryEnd, 1);
                break readValue;
              }
              const fatigue2 = bytes[offset];
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value.fatigue`,
                original: "疲劳程度",
                value: fatigue2,
                raw: fatigue2,
              });
              offset += 1;
              fatigue = fatigue2;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "扩展车辆信号状态位",
              value: runtime.listSetBits(signalsRaw, nameTables.SIGNALS),
              raw: signalsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value`,
              original: "IO 状态位",
              value: runtime.listSetBits(ioRaw, nameTables.IO),
              raw: ioRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "模拟量",
              value: { ad0: analogRaw & 0xffff, ad1: analogRaw >>> 16 & 0xffff },
              raw: analogRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "无线通信网络信号强度",
              value: signalStrength,
              raw: signalStrength,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value`,
              original: "GNSS 定位卫星数",
              value: satellites,
              raw: satellites,
            });
            offset = entryEnd;
            locationItems[entryCount++] = { id: 0x31, name: "satellites", value: satellites };
            continue;
          }
          case 0x64: {
            const start8 = offset;
            const savepoint4 = state.annotations.length;
            const adas = readAdasAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
              runtime.prefixAnnotationPaths(state, savepoint4, `[${entryCount}].value`);
            }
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
            const savepoint5 = state.annotations.length;
            const driver = readDriverAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
              runtime.prefixAnnotationPaths(state, savepoint5, `[${entryCount}].value`);
            }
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
            const savepoint6 = state.annotations.length;
            const tyres = readTyreAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
              runtime.prefixAnnotationPaths(state, savepoint6, `[${entryCount}].value`);
            }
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
            const savepoint7 = state.annotations.length;
            const blindSpot = readBlindSpotAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint7 && runtime.hasAnnotationPaths(state, savepoint7)) {
              runtime.prefixAnnotationPaths(state, savepoint7, `[${entryCount}].value`);
            }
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
            const savepoint8 = state.annotations.length;
            const harshDriving = readHarshDrivingAlarm(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint8 && runtime.hasAnnotationPaths(state, savepoint8)) {
              runtime.prefixAnnotationPaths(state, savepoint8, `[${entryCount}].value`);
            }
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
              const savepoint9 = state.annotations.length;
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
                runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                  path: `[${entryCount}].value[${entryCount2}].id`,
                  value: runtime.formatHexId(id2, 2),
                  raw: id2,
                });
                offset += 2;
                if (offset + 1 > entryEnd) {
                  runtime.failTruncated(state, `[${entryCount}].value[${entryCount2}]`, offset, entryEnd, 1);
                  break readEntry2;
                }
                const length2 = bytes[offset];
                runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                  path: `[${entryCount}].value[${entryCount2}].length`,
                  value: length2,
                  raw: length2,
                });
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
                const savepoint10 = state.annotations.length;
                readValue2: {
                  switch (id2) {
                    case 0x03: {
                      const start15 = offset;
                      if (offset + 1 > entryEnd2) {
                        runtime.failTruncated(
                          state,
                          `[${entryCount}].value[${entryCount2}].value.method`,
                          offset,
                          entryEnd2,
                          1,
                        );
                        break readValue2;
                      }
                      const method = bytes[offset];
                      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                        path: `[${entryCount}].value[${entryCount2}].value.method`,
                        original: "里程类型",
                        value: method,
                        raw: method,
                      });
                      offset += 1;
                      if (offset + 4 > entryEnd2) {
                        runtime.failTruncated(
                          state,
                          `[${entryCount}].value[${entryCount2}].value.totalKm`,
                          offset,
                          entryEnd2,
                          4,
                        );
                        break readValue2;
                      }
                      const totalKmRaw =
                        (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
                        0;
                      runtime.addExplanationRow(state, bytes, offset, offset + 4, {
                        path: `[${entryCount}].value[${entryCount2}].value.totalKm`,
                        original: "总里程",
                        value: totalKmRaw < 0xfffffffe
                          ? totalKmRaw / 1000
                          : totalKmRaw === 0xfffffffe
                          ? "abnormal"
                          : "invalid",
                        raw: totalKmRaw,
                        unit: "km",
                      });
                      offset += 4;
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
                    runtime.addExplanationRow(state, bytes, offset, entryEnd2, {
                      path: `[${entryCount}].value[${entryCount2}].value`,
                      original: "其他数据项",
                      value: other,
                    });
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
                state.annotations.length = savepoint10;
                runtime.addExplanationRow(state, bytes, entryEnd2 - length2, entryEnd2, {
                  path: `[${entryCount}].value[${entryCount2}].value`,
                  value: runtime.toHex(bytes, entryEnd2 - length2, entryEnd2),
                });
                obdData[entryCount2++] = runtime.createUnknownEntry(state, bytes, entryEnd2 - length2, entryEnd2, id2);
                offset = entryEnd2;
                continue;
              }
              const explainedEnd = runtime.rollBackExceptRows(state, savepoint9, start14);
              if (explainedEnd < entryEnd) {
                runtime.addExplanationRow(state, bytes, explainedEnd, entryEnd, {
                  path: `[${entryCount}].value[${entryCount2}].value`,
                  value: runtime.toHex(bytes, explainedEnd, entryEnd),
                });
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
          runtime.addExplanationRow(state, bytes, offset, entryEnd, {
            path: `[${entryCount}].value`,
            original: "自定义信息",
            value: vendor,
          });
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
      state.annotations.length = savepoint2;
      runtime.addExplanationRow(state, bytes, entryEnd - length, entryEnd, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, entryEnd - length, entryEnd),
      });
      locationItems[entryCount++] = runtime.createUnknownEntry(state, bytes, entryEnd - length, entryEnd, id);
      offset = entryEnd;
      continue;
    }
    const explainedEnd2 = runtime.rollBackExceptRows(state, savepoint, start);
    if (explainedEnd2 < end) {
      runtime.addExplanationRow(state, bytes, explainedEnd2, end, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, explainedEnd2, end),
      });
    }
    locationItems[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end) {
    runtime.addExplanationRow(state, bytes, offset, end, { path: `[${entryCount}].value`, value: end - offset });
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
  if (offset + 4 > end) return runtime.failTruncated(state, "mediaId", offset, end, 4);
  const mediaId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "mediaId",
    original: "多媒体数据 ID",
    value: mediaId,
    raw: mediaId,
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const typeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "多媒体类型",
    value: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
    raw: typeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "format", offset, end, 1);
  const formatRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "format",
    original: "多媒体格式编码",
    value: nameTables.FORMAT.byCode[formatRaw] ?? formatRaw,
    raw: formatRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "event", offset, end, 1);
  const eventRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "event",
    original: "事件项编码",
    value: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
    raw: eventRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "通道 ID",
    value: channel,
    raw: channel,
  });
  offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, end, { path: "data", original: "多媒体数据包", value: data });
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
  if (offset + 4 > end) return runtime.failTruncated(state, "mediaId", offset, end, 4);
  const mediaId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "mediaId",
    original: "多媒体数据 ID",
    value: mediaId,
    raw: mediaId,
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const typeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "多媒体类型",
    value: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
    raw: typeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "format", offset, end, 1);
  const formatRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "format",
    original: "多媒体格式编码",
    value: nameTables.FORMAT.byCode[formatRaw] ?? formatRaw,
    raw: formatRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "event", offset, end, 1);
  const eventRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "event",
    original: "事件项编码",
    value: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
    raw: eventRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "通道 ID",
    value: channel,
    raw: channel,
  });
  offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "records", offset, end, 2);
  const count = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, { path: "records.count", value: count, raw: count });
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
      runtime.addExplanationRow(state, bytes, offset, offset + 4, {
        path: `records[${index}].mediaId`,
        original: "多媒体数据 ID",
        value: mediaId2,
        raw: mediaId2,
      });
      offset += 4;
      mediaId = mediaId2;
    }
    if (offset + 1 > end) return runtime.failTruncated(state, `records[${index}].type`, offset, end, 1);
    const typeRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: `records[${index}].type`,
      original: "多媒体类型",
      value: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
      raw: typeRaw,
    });
    offset += 1;
    if (offset + 1 > end) return runtime.failTruncated(state, `records[${index}].channel`, offset, end, 1);
    const channel = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: `records[${index}].channel`,
      original: "通道 ID",
      value: channel,
      raw: channel,
    });
    offset += 1;
    if (offset + 1 > end) return runtime.failTruncated(state, `records[${index}].event`, offset, end, 1);
    const eventRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: `records[${index}].event`,
      original: "事件项编码",
      value: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
      raw: eventRaw,
    });
    offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "mediaId",
    original: "多媒体数据 ID",
    value: mediaId,
    raw: mediaId,
  });
  offset += 4;
  if (offset < end) {
    let packetNumbers2: number[];
    if (state.edition === "2019") {
      if (offset + 1 > end) return runtime.failTruncated(state, "packetNumbers", offset, end, 1);
      const count = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: "packetNumbers.count",
        value: count,
        raw: count,
      });
      offset += 1;
      const packetNumbers3: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
      for (let index = 0; index < count; index++) {
        if (offset + 2 > end) return runtime.failTruncated(state, `packetNumbers[${index}]`, offset, end, 2);
        const element = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: `packetNumbers[${index}]`,
          original: "包序号",
          value: element,
          raw: element,
        });
        offset += 2;
        packetNumbers3[index] = element;
      }
      packetNumbers2 = packetNumbers3;
    } else {
      if (offset + 1 > end) return runtime.failTruncated(state, "packetNumbers", offset, end, 1);
      const count2 = bytes[offset];
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: "packetNumbers.count",
        value: count2,
        raw: count2,
      });
      offset += 1;
      const packetNumbers4: Array<number> = new Array(Math.min(count2, end - offset, runtime.LIST_ELEMENTS_MAX));
      for (let index2 = 0; index2 < count2; index2++) {
        if (offset + 2 > end) return runtime.failTruncated(state, `packetNumbers[${index2}]`, offset, end, 2);
        const element2 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: `packetNumbers[${index2}]`,
          original: "包序号",
          value: element2,
          raw: element2,
        });
        offset += 2;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "command", offset, end, 1);
  const commandRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "command",
    original: "录音命令",
    value: nameTables.COMMAND.byCode[commandRaw] ?? commandRaw,
    raw: commandRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "durationS", offset, end, 2);
  const durationS = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "durationS",
    original: "录音时间",
    value: durationS,
    raw: durationS,
    unit: "s",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "destination", offset, end, 1);
  const destinationRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "destination",
    original: "保存标志",
    value: nameTables.DESTINATION.byCode[destinationRaw] ?? destinationRaw,
    raw: destinationRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "sampleRate", offset, end, 1);
  const sampleRateRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "sampleRate",
    original: "音频采样率",
    value: nameTables.SAMPLE_RATE.byCode[sampleRateRaw] ?? sampleRateRaw,
    raw: sampleRateRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const typeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "多媒体类型",
    value: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
    raw: typeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "通道 ID",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "event", offset, end, 1);
  const eventRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "event",
    original: "事件项编码",
    value: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
    raw: eventRaw,
  });
  offset += 1;
  if (offset + 6 > end) return runtime.failTruncated(state, "startTime", offset, end, 6);
  const startTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "startTime",
    original: "开始时间",
    value: startTime,
  });
  offset += 6;
  if (offset + 6 > end) return runtime.failTruncated(state, "endTime", offset, end, 6);
  const endTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "endTime",
    original: "结束时间",
    value: endTime,
  });
  offset += 6;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "通道 ID",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "command", offset, end, 2);
  const commandRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "command",
    original: "拍摄命令",
    value: nameTables.COMMAND_STOP.byCode[commandRaw] ?? commandRaw,
    raw: commandRaw,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "intervalS", offset, end, 2);
  const intervalS = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "intervalS",
    original: "拍照间隔/录像时间",
    value: intervalS,
    raw: intervalS,
    unit: "s",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "destination", offset, end, 1);
  const destinationRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "destination",
    original: "保存标志",
    value: nameTables.DESTINATION.byCode[destinationRaw] ?? destinationRaw,
    raw: destinationRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "resolution", offset, end, 1);
  const resolutionRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "resolution",
    original: "分辨率",
    value: nameTables.RESOLUTION.byCode[resolutionRaw] ?? resolutionRaw,
    raw: resolutionRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "quality", offset, end, 1);
  const quality = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "quality",
    original: "图像/视频质量",
    value: quality,
    raw: quality,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "brightness", offset, end, 1);
  const brightness = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "brightness",
    original: "亮度",
    value: brightness,
    raw: brightness,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "contrast", offset, end, 1);
  const contrast = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "contrast",
    original: "对比度",
    value: contrast,
    raw: contrast,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "saturation", offset, end, 1);
  const saturation = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "saturation",
    original: "饱和度",
    value: saturation,
    raw: saturation,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "hue", offset, end, 1);
  const hue = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "hue", original: "色度", value: hue, raw: hue });
  offset += 1;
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
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "result", offset, end, 1);
  const resultRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "result",
    original: "结果",
    value: nameTables.RESULT_DONE.byCode[resultRaw] ?? resultRaw,
    raw: resultRaw,
  });
  offset += 1;
  if (resultRaw === 0) {
    if (offset + 2 > end) return runtime.failTruncated(state, "mediaIds", offset, end, 2);
    const count = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, { path: "mediaIds.count", value: count, raw: count });
    offset += 2;
    const mediaIds2: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index = 0; index < count; index++) {
      if (offset + 4 > end) return runtime.failTruncated(state, `mediaIds[${index}]`, offset, end, 4);
      const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
        0;
      runtime.addExplanationRow(state, bytes, offset, offset + 4, {
        path: `mediaIds[${index}]`,
        original: "多媒体数据 ID",
        value: element,
        raw: element,
      });
      offset += 4;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const typeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "多媒体类型",
    value: nameTables.TYPE.byCode[typeRaw] ?? typeRaw,
    raw: typeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "通道 ID",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "event", offset, end, 1);
  const eventRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "event",
    original: "事件项编码",
    value: nameTables.EVENT.byCode[eventRaw] ?? eventRaw,
    raw: eventRaw,
  });
  offset += 1;
  if (offset + 6 > end) return runtime.failTruncated(state, "startTime", offset, end, 6);
  const startTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "startTime",
    original: "开始时间",
    value: startTime,
  });
  offset += 6;
  if (offset + 6 > end) return runtime.failTruncated(state, "endTime", offset, end, 6);
  const endTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "endTime",
    original: "结束时间",
    value: endTime,
  });
  offset += 6;
  if (offset + 1 > end) return runtime.failTruncated(state, "afterwards", offset, end, 1);
  const afterwardsRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "afterwards",
    original: "删除标志",
    value: nameTables.AFTERWARDS.byCode[afterwardsRaw] ?? afterwardsRaw,
    raw: afterwardsRaw,
  });
  offset += 1;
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
  if (offset + 4 > end) return runtime.failTruncated(state, "mediaId", offset, end, 4);
  const mediaId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "mediaId",
    original: "多媒体数据 ID",
    value: mediaId,
    raw: mediaId,
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "afterwards", offset, end, 1);
  const afterwardsRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "afterwards",
    original: "删除标志",
    value: nameTables.AFTERWARDS.byCode[afterwardsRaw] ?? afterwardsRaw,
    raw: afterwardsRaw,
  });
  offset += 1;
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
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `reports[${index}].length`,
        value: length,
        raw: length,
      });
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
  if (offset + 2 > end) return runtime.failTruncated(state, "year", offset, end, 2);
  const year = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, { path: "year", original: "年", value: year, raw: year });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "month", offset, end, 1);
  const month = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "month",
    original: "月",
    value: month,
    raw: month,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "day", offset, end, 1);
  const day = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "day", original: "日", value: day, raw: day });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "hour", offset, end, 1);
  const hour = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "hour", original: "时", value: hour, raw: hour });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "minute", offset, end, 1);
  const minute = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "minute",
    original: "分",
    value: minute,
    raw: minute,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "second", offset, end, 1);
  const second = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "second",
    original: "秒",
    value: second,
    raw: second,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "result", offset, end, 1);
  const resultRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "result",
    original: "结果",
    value: nameTables.RESULT_SUCCESS.byCode[resultRaw] ?? resultRaw,
    raw: resultRaw,
  });
  offset += 1;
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
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "count", offset, end, 1);
  const count = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "count",
    original: "参数总数",
    value: count,
    raw: count,
  });
  offset += 1;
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
    const savepoint = state.annotations.length;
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
      runtime.addExplanationRow(state, bytes, offset, offset + 4, {
        path: `[${entryCount}].id`,
        original: "参数 ID",
        value: runtime.formatHexId(id, 4),
        raw: id,
      });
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
      runtime.addExplanationRow(state, bytes, offset, offset + 1, {
        path: `[${entryCount}].length`,
        original: "参数长度",
        value: length,
        raw: length,
      });
      offset += 1;
      if (offset + length > end) {
        runtime.failTruncated(state, `[${entryCount}].value`, offset, end, length);
        break readEntry;
      }
      const entryEnd = offset + length;
      const savepoint2 = state.annotations.length;
      readValue: {
        switch (id) {
          case 0x01: {
            if (length < 1 || length > 4) {
              runtime.failBadLength(state, `[${entryCount}].value`, offset, length, 4);
              break readValue;
            }
            const heartbeatPeriodS = runtime.readUint(bytes, offset, length);
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "终端心跳发送间隔",
              value: heartbeatPeriodS,
              raw: heartbeatPeriodS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "TCP 消息应答超时时间",
              value: tcpReplyTimeoutS,
              raw: tcpReplyTimeoutS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "TCP 消息重传次数",
              value: tcpRetries,
              raw: tcpRetries,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "UDP 消息应答超时时间",
              value: udpReplyTimeoutS,
              raw: udpReplyTimeoutS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "UDP 消息重传次数",
              value: udpRetries,
              raw: udpRetries,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "SMS 消息应答超时时间",
              value: smsReplyTimeoutS,
              raw: smsReplyTimeoutS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "SMS 消息重传次数",
              value: smsRetries,
              raw: smsRetries,
            });
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x07, name: "smsRetries", value: smsRetries }
              : { id: 0x07, name: "smsRetries", value: smsRetries, length };
            continue;
          }
          case 0x10: {
            const start2 = offset;
            const mainApn = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "主服务器 APN",
              value: mainApn,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "主服务器无线通信拨号用户名",
              value: mainUser,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "主服务器无线通信拨号密码",
              value: mainPassword,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "主服务器地址",
              value: mainHost,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "备份服务器 APN",
              value: backupApn,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "备份服务器无线通信拨号用户名",
              value: backupUser,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "备份服务器无线通信拨号密码",
              value: backupPassword,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "备份服务器地址",
              value: backupHost,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "服务器 TCP 端口",
              value: tcpPort,
              raw: tcpPort,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "服务器 UDP 端口",
              value: udpPort,
              raw: udpPort,
            });
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x19, name: "udpPort", value: udpPort }
              : { id: 0x19, name: "udpPort", value: udpPort, length };
            continue;
          }
          case 0x1a: {
            const start10 = offset;
            const icCardHost = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "道路运输证 IC 卡认证主服务器地址",
              value: icCardHost,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "道路运输证 IC 卡认证主服务器 TCP 端口",
              value: icCardTcpPort,
              raw: icCardTcpPort,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "道路运输证 IC 卡认证主服务器 UDP 端口",
              value: icCardUdpPort,
              raw: icCardUdpPort,
            });
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x1c, name: "icCardUdpPort", value: icCardUdpPort }
              : { id: 0x1c, name: "icCardUdpPort", value: icCardUdpPort, length };
            continue;
          }
          case 0x1d: {
            const start11 = offset;
            const icCardBackupHost = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "道路运输证 IC 卡认证备份服务器地址",
              value: icCardBackupHost,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "位置汇报策略",
              value: nameTables.REPORT_BY.byCode[reportByRaw] ?? reportByRaw,
              raw: reportByRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "位置汇报方案",
              value: nameTables.REPORT_SCHEME.byCode[reportSchemeRaw] ?? reportSchemeRaw,
              raw: reportSchemeRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "驾驶员未登录汇报时间间隔",
              value: noDriverReportPeriodS,
              raw: noDriverReportPeriodS,
              unit: "s",
            });
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x22, name: "noDriverReportPeriodS", value: noDriverReportPeriodS }
              : { id: 0x22, name: "noDriverReportPeriodS", value: noDriverReportPeriodS, length };
            continue;
          }
          case 0x23: {
            const start12 = offset;
            const secondaryApn = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "从服务器 APN",
              value: secondaryApn,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "从服务器无线通信拨号用户名",
              value: secondaryUser,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "从服务器无线通信拨号密码",
              value: secondaryPassword,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "从服务器地址",
              value: secondaryHost,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "休眠时汇报时间间隔",
              value: sleepReportPeriodS,
              raw: sleepReportPeriodS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "紧急报警时汇报时间间隔",
              value: emergencyReportPeriodS,
              raw: emergencyReportPeriodS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "缺省时间汇报间隔",
              value: reportPeriodS,
              raw: reportPeriodS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "缺省距离汇报间隔",
              value: reportDistanceM,
              raw: reportDistanceM,
              unit: "m",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "驾驶员未登录汇报距离间隔",
              value: noDriverReportDistanceM,
              raw: noDriverReportDistanceM,
              unit: "m",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "休眠时汇报距离间隔",
              value: sleepReportDistanceM,
              raw: sleepReportDistanceM,
              unit: "m",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "紧急报警时汇报距离间隔",
              value: emergencyReportDistanceM,
              raw: emergencyReportDistanceM,
              unit: "m",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "拐点补传角度",
              value: turnAngleDeg,
              raw: turnAngleDeg,
              unit: "°",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "电子围栏半径",
              value: movementRadiusM,
              raw: movementRadiusM,
              unit: "m",
            });
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x31, name: "movementRadiusM", value: movementRadiusM }
              : { id: 0x31, name: "movementRadiusM", value: movementRadiusM, length };
            continue;
          }
          case 0x32: {
            const start16 = offset;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.startHour`, offset, entryEnd, 1);
              break readValue;
            }
            const startHour = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.startHour`,
              original: "开始时",
              value: startHour,
              raw: startHour,
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.startMinute`, offset, entryEnd, 1);
              break readValue;
            }
            const startMinute = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.startMinute`,
              original: "开始分",
              value: startMinute,
              raw: startMinute,
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.endHour`, offset, entryEnd, 1);
              break readValue;
            }
            const endHour = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.endHour`,
              original: "结束时",
              value: endHour,
              raw: endHour,
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.endMinute`, offset, entryEnd, 1);
              break readValue;
            }
            const endMinute = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.endMinute`,
              original: "结束分",
              value: endMinute,
              raw: endMinute,
            });
            offset += 1;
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "监控平台电话号码",
              value: platformPhone,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "复位电话号码",
              value: resetPhone,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "恢复出厂设置电话号码",
              value: factoryResetPhone,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "监控平台 SMS 电话号码",
              value: platformSmsPhone,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "接收终端 SMS 文本报警号码",
              value: alarmSmsPhone,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "终端电话接听策略",
              value: nameTables.ANSWER_CALLS.byCode[answerCallsRaw] ?? answerCallsRaw,
              raw: answerCallsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "每次最长通话时间",
              value: nameTables.CALL_LIMIT_S.byCode[callLimitSRaw] ?? callLimitSRaw,
              raw: callLimitSRaw,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "当月最长通话时间",
              value: nameTables.MONTHLY_CALL_LIMIT_S.byCode[monthlyCallLimitSRaw] ?? monthlyCallLimitSRaw,
              raw: monthlyCallLimitSRaw,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "监听电话号码",
              value: listenInPhone,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "监管平台特权短信号码",
              value: regulatorSmsPhone,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "报警屏蔽字",
              value: runtime.listSetBits(suppressedAlarmsRaw, nameTables.SUPPRESSED_ALARMS),
              raw: suppressedAlarmsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "报警发送文本 SMS 开关",
              value: runtime.listSetBits(smsAlarmsRaw, nameTables.SMS_ALARMS),
              raw: smsAlarmsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "报警拍摄开关",
              value: runtime.listSetBits(photoAlarmsRaw, nameTables.PHOTO_ALARMS),
              raw: photoAlarmsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "报警拍摄存储标志",
              value: runtime.listSetBits(storedPhotoAlarmsRaw, nameTables.STORED_PHOTO_ALARMS),
              raw: storedPhotoAlarmsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "关键标志",
              value: runtime.listSetBits(criticalAlarmsRaw, nameTables.CRITICAL_ALARMS),
              raw: criticalAlarmsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "最高速度",
              value: speedLimitKmh,
              raw: speedLimitKmh,
              unit: "km/h",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "超速持续时间",
              value: overspeedDurationS,
              raw: overspeedDurationS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "连续驾驶时间门限",
              value: continuousDrivingLimitS,
              raw: continuousDrivingLimitS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "当天累计驾驶时间门限",
              value: dailyDrivingLimitS,
              raw: dailyDrivingLimitS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "最小休息时间",
              value: leastRestS,
              raw: leastRestS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "最长停车时间",
              value: longestParkingS,
              raw: longestParkingS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "超速报警预警差值",
              value: overspeedMarginKmhRaw / 10,
              raw: overspeedMarginKmhRaw,
              unit: "km/h",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "疲劳驾驶预警差值",
              value: fatigueMarginS,
              raw: fatigueMarginS,
              unit: "s",
            });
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
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value`,
                original: "碰撞报警参数设置",
                value: { durationMs: collisionRaw & 0xff, accelerationG: (collisionRaw >>> 8 & 0xff) / 10 },
                raw: collisionRaw,
              });
              offset += 2;
              collision = { durationMs: collisionRaw & 0xff, accelerationG: (collisionRaw >>> 8 & 0xff) / 10 };
            } else {
              if (offset + 2 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value`, offset, entryEnd, 2);
                break readValue;
              }
              const collisionRaw2 = bytes[offset] << 8 | bytes[offset + 1];
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value`,
                original: "碰撞报警参数设置",
                value: { durationMs: (collisionRaw2 & 0xff) * 4, accelerationG: (collisionRaw2 >>> 8 & 0xff) / 10 },
                raw: collisionRaw2,
              });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "侧翻报警参数设置",
              value: rolloverAngleDeg,
              raw: rolloverAngleDeg,
              unit: "°",
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "定时拍照控制",
              value: {
                cameras: runtime.listSetBits(photosByTimeRaw & 0xffff, nameTables.PHOTOS_BY_TIME),
                unit: nameTables.UNIT.byCode[photosByTimeRaw >>> 16 & 0x01] ?? (photosByTimeRaw >>> 16 & 0x01),
                interval: photosByTimeRaw >>> 17 & 0x7fff,
              },
              raw: photosByTimeRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `[${entryCount}].value`,
              original: "定距拍照控制",
              value: {
                cameras: runtime.listSetBits(photosByDistanceRaw & 0xffff, nameTables.PHOTOS_BY_DISTANCE),
                unit: nameTables.UNIT_M.byCode[photosByDistanceRaw >>> 16 & 0x01] ??
                  (photosByDistanceRaw >>> 16 & 0x01),
                interval: photosByDistanceRaw >>> 17 & 0x7fff,
              },
              raw: photosByDistanceRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "图像/视频质量",
              value: imageQuality,
              raw: imageQuality,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "亮度",
              value: brightness,
              raw: brightness,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "对比度",
              value: contrast,
              raw: contrast,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "饱和度",
              value: saturation,
              raw: saturation,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "色度",
              value: hue,
              raw: hue,
            });
            offset = entryEnd;
            parameters[entryCount++] = length === 4
              ? { id: 0x74, name: "hue", value: hue }
              : { id: 0x74, name: "hue", value: hue, length };
            continue;
          }
          case 0x75: {
            const start25 = offset;
            const savepoint3 = state.annotations.length;
            const live = readVideoEncoding(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint3 && runtime.hasAnnotationPaths(state, savepoint3)) {
              runtime.prefixAnnotationPaths(state, savepoint3, `[${entryCount}].value.live`);
            }
            if (live === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value.live`);
              break readValue;
            }
            offset = state.offset;
            const savepoint4 = state.annotations.length;
            const stored = readVideoEncoding(state, bytes, offset, entryEnd);
            if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
              runtime.prefixAnnotationPaths(state, savepoint4, `[${entryCount}].value.stored`);
            }
            if (stored === undefined) {
              runtime.prefixErrorPath(state, `[${entryCount}].value.stored`);
              break readValue;
            }
            offset = state.offset;
            if (offset + 2 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.overlay`, offset, entryEnd, 2);
              break readValue;
            }
            const overlayRaw = bytes[offset] << 8 | bytes[offset + 1];
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `[${entryCount}].value.overlay`,
              original: "OSD 字幕叠加设置",
              value: runtime.listSetBits(overlayRaw, nameTables.OVERLAY),
              raw: overlayRaw,
            });
            offset += 2;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.audioOutput`, offset, entryEnd, 1);
              break readValue;
            }
            const audioOutputRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.audioOutput`,
              original: "是否启用音频输出",
              value: nameTables.AUDIO_OUTPUT.byCode[audioOutputRaw] ?? audioOutputRaw,
              raw: audioOutputRaw,
            });
            offset += 1;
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
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.audioVideoCount`, offset, entryEnd, 1);
              break readValue;
            }
            const audioVideoCount = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.audioVideoCount`,
              original: "音视频通道总数",
              value: audioVideoCount,
              raw: audioVideoCount,
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.audioCount`, offset, entryEnd, 1);
              break readValue;
            }
            const audioCount = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.audioCount`,
              original: "音频通道总数",
              value: audioCount,
              raw: audioCount,
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.videoCount`, offset, entryEnd, 1);
              break readValue;
            }
            const videoCount = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.videoCount`,
              original: "视频通道总数",
              value: videoCount,
              raw: videoCount,
            });
            offset += 1;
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
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.channels[${index}].physical`, offset, entryEnd, 1);
                break readValue;
              }
              const physical = bytes[offset];
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value.channels[${index}].physical`,
                original: "物理通道号",
                value: physical,
                raw: physical,
              });
              offset += 1;
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.channels[${index}].logical`, offset, entryEnd, 1);
                break readValue;
              }
              const logical = bytes[offset];
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value.channels[${index}].logical`,
                original: "逻辑通道号",
                value: logical,
                raw: logical,
              });
              offset += 1;
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.channels[${index}].kind`, offset, entryEnd, 1);
                break readValue;
              }
              const kindRaw = bytes[offset];
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value.channels[${index}].kind`,
                original: "通道类型",
                value: nameTables.KIND_AUDIO_VIDEO.byCode[kindRaw] ?? kindRaw,
                raw: kindRaw,
              });
              offset += 1;
              if (offset + 1 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.channels[${index}].panTilt`, offset, entryEnd, 1);
                break readValue;
              }
              const panTiltRaw = bytes[offset];
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value.channels[${index}].panTilt`,
                original: "是否连接云台",
                value: nameTables.PAN_TILT.byCode[panTiltRaw] ?? panTiltRaw,
                raw: panTiltRaw,
              });
              offset += 1;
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.count`,
              value: count2,
              raw: count2,
            });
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
              runtime.addExplanationRow(state, bytes, offset, offset + 1, {
                path: `[${entryCount}].value[${index2}].channel`,
                original: "逻辑通道号",
                value: channel,
                raw: channel,
              });
              offset += 1;
              const savepoint5 = state.annotations.length;
              const live2 = readVideoEncoding(state, bytes, offset, entryEnd);
              if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
                runtime.prefixAnnotationPaths(state, savepoint5, `[${entryCount}].value[${index2}].live`);
              }
              if (live2 === undefined) {
                runtime.prefixErrorPath(state, `[${entryCount}].value[${index2}].live`);
                break readValue;
              }
              offset = state.offset;
              const savepoint6 = state.annotations.length;
              const stored2 = readVideoEncoding(state, bytes, offset, entryEnd);
              if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
                runtime.prefixAnnotationPaths(state, savepoint6, `[${entryCount}].value[${index2}].stored`);
              }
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
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value[${index2}].overlay`,
                original: "OSD 字幕叠加设置",
                value: runtime.listSetBits(overlayRaw2, nameTables.OVERLAY),
                raw: overlayRaw2,
              });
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
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.storagePercent`, offset, entryEnd, 1);
              break readValue;
            }
            const storagePercent = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.storagePercent`,
              original: "存储阈值",
              value: storagePercent,
              raw: storagePercent,
              unit: "%",
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.durationMin`, offset, entryEnd, 1);
              break readValue;
            }
            const durationMin = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.durationMin`,
              original: "持续时间",
              value: durationMin,
              raw: durationMin,
              unit: "min",
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.leadInMin`, offset, entryEnd, 1);
              break readValue;
            }
            const leadInMin = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.leadInMin`,
              original: "标识起始时间",
              value: leadInMin,
              raw: leadInMin,
              unit: "min",
            });
            offset += 1;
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "视频相关报警屏蔽字",
              value: runtime.listSetBits(suppressedVideoAlarmsRaw, nameTables.SUPPRESSED_VIDEO_ALARMS),
              raw: suppressedVideoAlarmsRaw,
            });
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
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.passengerCapacity`, offset, entryEnd, 1);
              break readValue;
            }
            const passengerCapacity = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.passengerCapacity`,
              original: "车辆核载人数",
              value: passengerCapacity,
              raw: passengerCapacity,
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.fatigueThreshold`, offset, entryEnd, 1);
              break readValue;
            }
            const fatigueThreshold = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.fatigueThreshold`,
              original: "疲劳程度阈值",
              value: fatigueThreshold,
              raw: fatigueThreshold,
            });
            offset += 1;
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
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.modes`, offset, entryEnd, 1);
              break readValue;
            }
            const modesRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.modes`,
              original: "休眠唤醒模式",
              value: runtime.listSetBits(modesRaw, nameTables.MODES),
              raw: modesRaw,
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.conditions`, offset, entryEnd, 1);
              break readValue;
            }
            const conditionsRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.conditions`,
              original: "唤醒条件类型",
              value: runtime.listSetBits(conditionsRaw, nameTables.CONDITIONS),
              raw: conditionsRaw,
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.weekdays`, offset, entryEnd, 1);
              break readValue;
            }
            const weekdaysRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.weekdays`,
              original: "定时唤醒日设置",
              value: runtime.listSetBits(weekdaysRaw, nameTables.WEEKDAYS),
              raw: weekdaysRaw,
            });
            offset += 1;
            if (offset + 1 > entryEnd) {
              runtime.failTruncated(state, `[${entryCount}].value.enabledSlots`, offset, entryEnd, 1);
              break readValue;
            }
            const enabledSlotsRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `[${entryCount}].value.enabledSlots`,
              original: "定时唤醒启用标志",
              value: runtime.listSetBits(enabledSlotsRaw, nameTables.UNNAMED),
              raw: enabledSlotsRaw,
            });
            offset += 1;
            const slots: Array<{ on: string; off: string }> = new Array(
              Math.min(4, entryEnd - offset, runtime.LIST_ELEMENTS_MAX),
            );
            for (let index3 = 0; index3 < 4; index3++) {
              const start33 = offset;
              if (index3 === runtime.LIST_ELEMENTS_MAX) {
                runtime.failTooManyElements(state, `[${entryCount}].value.slots[${index3}]`, offset);
                break readValue;
              }
              if (offset + 2 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.slots[${index3}].on`, offset, entryEnd, 2);
                break readValue;
              }
              const on = runtime.toHex(bytes, offset, offset + 2);
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value.slots[${index3}].on`,
                original: "唤醒时间",
                value: on,
              });
              offset += 2;
              if (offset + 2 > entryEnd) {
                runtime.failTruncated(state, `[${entryCount}].value.slots[${index3}].off`, offset, entryEnd, 2);
                break readValue;
              }
              const off = runtime.toHex(bytes, offset, offset + 2);
              runtime.addExplanationRow(state, bytes, offset, offset + 2, {
                path: `[${entryCount}].value.slots[${index3}].off`,
                original: "关闭时间",
                value: off,
              });
              offset += 2;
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "车辆里程表读数",
              value: odometerKmRaw / 10,
              raw: odometerKmRaw,
              unit: "km",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "车辆所在的省域 ID",
              value: province,
              raw: province,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "车辆所在的市域 ID",
              value: city,
              raw: city,
            });
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x82, name: "city", value: city }
              : { id: 0x82, name: "city", value: city, length };
            continue;
          }
          case 0x83: {
            const start34 = offset;
            const plate = runtime.readText(bytes, offset, entryEnd, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "机动车号牌",
              value: plate,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "车牌颜色",
              value: nameTables.PLATE_COLOR.byCode[plateColorRaw] ?? plateColorRaw,
              raw: plateColorRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "GNSS 定位模式",
              value: runtime.listSetBits(constellationsRaw, nameTables.CONSTELLATIONS),
              raw: constellationsRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "GNSS 波特率",
              value: nameTables.GNSS_BAUD.byCode[gnssBaudRaw] ?? gnssBaudRaw,
              raw: gnssBaudRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "GNSS 模块详细定位数据输出频率",
              value: nameTables.GNSS_OUTPUT_PERIOD.byCode[gnssOutputPeriodRaw] ?? gnssOutputPeriodRaw,
              raw: gnssOutputPeriodRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "GNSS 模块详细定位数据采集频率",
              value: gnssSamplingPeriodS,
              raw: gnssSamplingPeriodS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "GNSS 模块详细定位数据上传方式",
              value: nameTables.GNSS_UPLOAD.byCode[gnssUploadRaw] ?? gnssUploadRaw,
              raw: gnssUploadRaw,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "GNSS 模块详细定位数据上传设置",
              value: gnssUploadAmount,
              raw: gnssUploadAmount,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "CAN 总线通道 1 采集时间间隔",
              value: can1SamplingPeriodMs,
              raw: can1SamplingPeriodMs,
              unit: "ms",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "CAN 总线通道 1 上传时间间隔",
              value: can1UploadPeriodS,
              raw: can1UploadPeriodS,
              unit: "s",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "CAN 总线通道 2 采集时间间隔",
              value: can2SamplingPeriodMs,
              raw: can2SamplingPeriodMs,
              unit: "ms",
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "CAN 总线通道 2 上传时间间隔",
              value: can2UploadPeriodS,
              raw: can2UploadPeriodS,
              unit: "s",
            });
            offset = entryEnd;
            parameters[entryCount++] = length === 2
              ? { id: 0x0103, name: "can2UploadPeriodS", value: can2UploadPeriodS }
              : { id: 0x0103, name: "can2UploadPeriodS", value: can2UploadPeriodS, length };
            continue;
          }
          case 0xf364: {
            const start35 = offset;
            const adasTuning = runtime.toHex(bytes, offset, entryEnd);
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "高级驾驶辅助系统参数",
              value: adasTuning,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "驾驶员状态监测系统参数",
              value: driverTuning,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "胎压监测系统参数",
              value: tyreTuning,
            });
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
            runtime.addExplanationRow(state, bytes, offset, entryEnd, {
              path: `[${entryCount}].value`,
              original: "盲区监测系统参数",
              value: blindSpotTuning,
            });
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
          if (offset + 4 > entryEnd) {
            runtime.failTruncated(state, `[${entryCount}].value.periodMs`, offset, entryEnd, 4);
            break readValue;
          }
          const periodMs =
            (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
          runtime.addExplanationRow(state, bytes, offset, offset + 4, {
            path: `[${entryCount}].value.periodMs`,
            original: "采集时间间隔",
            value: periodMs,
            raw: periodMs,
            unit: "ms",
          });
          offset += 4;
          if (offset + 4 > entryEnd) {
            runtime.failTruncated(state, `[${entryCount}].value.can`, offset, entryEnd, 4);
            break readValue;
          }
          const canRaw =
            (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
          runtime.addExplanationRow(state, bytes, offset, offset + 4, {
            path: `[${entryCount}].value.can`,
            original: "CAN ID",
            value: {
              id: canRaw & 0x1fffffff,
              averaged: (canRaw & 0x20000000) !== 0,
              extended: (canRaw & 0x40000000) !== 0,
              channel: nameTables.CHANNEL.byCode[canRaw >>> 31 & 0x01] ?? (canRaw >>> 31 & 0x01),
            },
            raw: canRaw,
          });
          offset += 4;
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
          runtime.addExplanationRow(state, bytes, offset, entryEnd, {
            path: `[${entryCount}].value`,
            original: "厂商自定义",
            value: vendor,
          });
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
      state.annotations.length = savepoint2;
      if (id === 0x12 || id === 0x16 || id === 0x25) runtime.addSecretRange(state, entryEnd - length, entryEnd);
      runtime.addExplanationRow(state, bytes, entryEnd - length, entryEnd, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, entryEnd - length, entryEnd),
      });
      parameters[entryCount++] = runtime.createUnknownEntry(state, bytes, entryEnd - length, entryEnd, id);
      offset = entryEnd;
      continue;
    }
    const explainedEnd = runtime.rollBackExceptRows(state, savepoint, start);
    runtime.addSecretRange(state, start, end);
    if (explainedEnd < end) {
      runtime.addExplanationRow(state, bytes, explainedEnd, end, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, explainedEnd, end),
      });
    }
    parameters[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end && entryCount < outerCount) {
    runtime.addExplanationRow(state, bytes, offset, end, { path: `[${entryCount}].value`, value: end - offset });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "ids.count", value: count, raw: count });
  offset += 1;
  const ids: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
  for (let index = 0; index < count; index++) {
    if (offset + 4 > end) return runtime.failTruncated(state, `ids[${index}]`, offset, end, 4);
    const element = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `ids[${index}]`,
      original: "参数 ID",
      value: element,
      raw: element,
    });
    offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "count",
    original: "参数总数",
    value: count,
    raw: count,
  });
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
  if (offset + 2 > end) return runtime.failTruncated(state, "messageId", offset, end, 2);
  const messageId = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "messageId",
    original: "消息 ID",
    value: messageId,
    raw: messageId,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "properties", offset, end, 2);
  const propertiesRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "properties",
    original: "消息体属性",
    value: {
      bodyLength: propertiesRaw & 0x03ff,
      encryption: propertiesRaw >>> 10 & 0x07,
      split: (propertiesRaw & 0x2000) !== 0,
      versioned: (propertiesRaw & 0x4000) !== 0,
      reserved: (propertiesRaw & 0x8000) >>> 0 || undefined,
    },
    raw: propertiesRaw,
  });
  offset += 2;
  if (state.edition === "2019") {
    if (offset + 1 > end) return runtime.failTruncated(state, "protocolVersion", offset, end, 1);
    const protocolVersion2 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "protocolVersion",
      original: "协议版本号",
      value: protocolVersion2,
      raw: protocolVersion2,
    });
    offset += 1;
    protocolVersion = protocolVersion2;
  }
  let phone: string;
  if (state.edition === "2019") {
    if (offset + 10 > end) return runtime.failTruncated(state, "phone", offset, end, 10);
    const phone2 = runtime.toHex(bytes, offset, offset + 10);
    runtime.addExplanationRow(state, bytes, offset, offset + 10, {
      path: "phone",
      original: "终端手机号",
      value: phone2,
    });
    offset += 10;
    phone = phone2;
  } else {
    if (offset + 6 > end) return runtime.failTruncated(state, "phone", offset, end, 6);
    const phone3 = runtime.toHex(bytes, offset, offset + 6);
    runtime.addExplanationRow(state, bytes, offset, offset + 6, {
      path: "phone",
      original: "终端手机号",
      value: phone3,
    });
    offset += 6;
    phone = phone3;
  }
  if (offset + 2 > end) return runtime.failTruncated(state, "serial", offset, end, 2);
  const serial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "serial",
    original: "消息流水号",
    value: serial,
    raw: serial,
  });
  offset += 2;
  if ((propertiesRaw & 0x2000) !== 0) {
    if (offset + 2 > end) return runtime.failTruncated(state, "packetTotal", offset, end, 2);
    const packetTotal2 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "packetTotal",
      original: "消息总包数",
      value: packetTotal2,
      raw: packetTotal2,
    });
    offset += 2;
    packetTotal = packetTotal2;
    if (offset + 2 > end) return runtime.failTruncated(state, "packetNumber", offset, end, 2);
    const packetNumber2 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "packetNumber",
      original: "包序号",
      value: packetNumber2,
      raw: packetNumber2,
    });
    offset += 2;
    packetNumber = packetNumber2;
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
  if (offset + 4 > end) return runtime.failTruncated(state, "alarmId", offset, end, 4);
  const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarmId",
    original: "报警 ID",
    value: alarmId,
    raw: alarmId,
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "phase", offset, end, 1);
  const phaseRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "phase",
    original: "标志状态",
    value: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
    raw: phaseRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const typeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "报警/事件类型",
    value: nameTables.TYPE_FORWARD_COLLISION.byCode[typeRaw] ?? typeRaw,
    raw: typeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "level", offset, end, 1);
  const level = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "level",
    original: "报警级别",
    value: level,
    raw: level,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "leadSpeedKmh", offset, end, 1);
  const leadSpeedKmh = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "leadSpeedKmh",
    original: "前车车速",
    value: leadSpeedKmh,
    raw: leadSpeedKmh,
    unit: "km/h",
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "headwayS", offset, end, 1);
  const headwaySRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "headwayS",
    original: "前车/行人距离",
    value: headwaySRaw / 10,
    raw: headwaySRaw,
    unit: "s",
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "departureSide", offset, end, 1);
  const departureSideRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "departureSide",
    original: "偏离类型",
    value: nameTables.DEPARTURE_SIDE.byCode[departureSideRaw] ?? departureSideRaw,
    raw: departureSideRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "signKind", offset, end, 1);
  const signKindRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "signKind",
    original: "道路标志识别类型",
    value: nameTables.SIGN_KIND.byCode[signKindRaw] ?? signKindRaw,
    raw: signKindRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "signValue", offset, end, 1);
  const signValue = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "signValue",
    original: "道路标志识别数据",
    value: signValue,
    raw: signValue,
  });
  offset += 1;
  const savepoint = state.annotations.length;
  const situation = readAlarmSituation(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "situation");
  }
  if (situation === undefined) return runtime.prefixErrorPath(state, "situation");
  offset = state.offset;
  const savepoint2 = state.annotations.length;
  const mark = readAlarmMark(state, bytes, offset, end);
  if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
    runtime.prefixAnnotationPaths(state, savepoint2, "mark");
  }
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
  const savepoint = state.annotations.length;
  let alarmMark: types.AlarmMark | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 5 === 0) {
        if (offset + 7 > end) {
          runtime.failTruncated(state, "terminalId", offset, end, 7);
          break layout;
        }
        const terminalId = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 7, {
          path: "terminalId",
          original: "终端 ID",
          value: terminalId,
        });
        offset += 7;
        if (offset + 6 > end) {
          runtime.failTruncated(state, "time", offset, end, 6);
          break layout;
        }
        const time = runtime.readBcdTime(bytes, offset, state.zone);
        runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
        offset += 6;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "sequence", offset, end, 1);
          break layout;
        }
        const sequence = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "sequence",
          original: "序号",
          value: sequence,
          raw: sequence,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "attachmentCount", offset, end, 1);
          break layout;
        }
        const attachmentCount = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "attachmentCount",
          original: "附件数量",
          value: attachmentCount,
          raw: attachmentCount,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "reserved", offset, end, 1);
          break layout;
        }
        const reserved = runtime.readReserved(bytes, offset, offset + 1);
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "reserved",
          original: "预留",
          value: reserved,
        });
        offset += 1;
        alarmMark = { layout: "jiangsu", terminalId, time, sequence, attachmentCount, reserved };
      } else if (attempt % 5 === 1) {
        if (offset + 30 > end) {
          runtime.failTruncated(state, "terminalId", offset, end, 30);
          break layout;
        }
        const terminalId2 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 30, {
          path: "terminalId",
          original: "终端 ID",
          value: terminalId2,
        });
        offset += 30;
        if (offset + 6 > end) {
          runtime.failTruncated(state, "time", offset, end, 6);
          break layout;
        }
        const time2 = runtime.readBcdTime(bytes, offset, state.zone);
        runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time2 });
        offset += 6;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "sequence", offset, end, 1);
          break layout;
        }
        const sequence2 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "sequence",
          original: "序号",
          value: sequence2,
          raw: sequence2,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "attachmentCount", offset, end, 1);
          break layout;
        }
        const attachmentCount2 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "attachmentCount",
          original: "附件数量",
          value: attachmentCount2,
          raw: attachmentCount2,
        });
        offset += 1;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "reserved", offset, end, 2);
          break layout;
        }
        const reserved2 = runtime.readReserved(bytes, offset, offset + 2);
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "reserved",
          original: "预留",
          value: reserved2,
        });
        offset += 2;
        alarmMark = {
          layout: "guangdong",
          terminalId: terminalId2,
          time: time2,
          sequence: sequence2,
          attachmentCount: attachmentCount2,
          reserved: reserved2,
        };
      } else if (attempt % 5 === 2) {
        if (offset + 30 > end) {
          runtime.failTruncated(state, "terminalId", offset, end, 30);
          break layout;
        }
        const terminalId3 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 30, {
          path: "terminalId",
          original: "终端 ID",
          value: terminalId3,
        });
        offset += 30;
        if (offset + 6 > end) {
          runtime.failTruncated(state, "time", offset, end, 6);
          break layout;
        }
        const time3 = runtime.readBcdTime(bytes, offset, state.zone);
        runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time3 });
        offset += 6;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "sequence", offset, end, 1);
          break layout;
        }
        const sequence3 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "sequence",
          original: "序号",
          value: sequence3,
          raw: sequence3,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "attachmentCount", offset, end, 1);
          break layout;
        }
        const attachmentCount3 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "attachmentCount",
          original: "附件数量",
          value: attachmentCount3,
          raw: attachmentCount3,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "reserved", offset, end, 1);
          break layout;
        }
        const reserved3 = runtime.readReserved(bytes, offset, offset + 1);
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "reserved",
          original: "预留",
          value: reserved3,
        });
        offset += 1;
        alarmMark = {
          layout: "sichuan",
          terminalId: terminalId3,
          time: time3,
          sequence: sequence3,
          attachmentCount: attachmentCount3,
          reserved: reserved3,
        };
      } else if (attempt % 5 === 3) {
        if (offset + 30 > end) {
          runtime.failTruncated(state, "terminalId", offset, end, 30);
          break layout;
        }
        const terminalId4 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 30, {
          path: "terminalId",
          original: "终端 ID",
          value: terminalId4,
        });
        offset += 30;
        if (offset + 6 > end) {
          runtime.failTruncated(state, "time", offset, end, 6);
          break layout;
        }
        const time4 = runtime.readBcdTime(bytes, offset, state.zone);
        runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time4 });
        offset += 6;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "sequence", offset, end, 1);
          break layout;
        }
        const sequence4 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "sequence",
          original: "序号",
          value: sequence4,
          raw: sequence4,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "attachmentCount", offset, end, 1);
          break layout;
        }
        const attachmentCount4 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "attachmentCount",
          original: "附件数量",
          value: attachmentCount4,
          raw: attachmentCount4,
        });
        offset += 1;
        alarmMark = {
          layout: "heilongjiang",
          terminalId: terminalId4,
          time: time4,
          sequence: sequence4,
          attachmentCount: attachmentCount4,
        };
      } else if (attempt % 5 === 4) {
        if (offset + 7 > end) {
          runtime.failTruncated(state, "terminalId", offset, end, 7);
          break layout;
        }
        const terminalId5 = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
        runtime.addExplanationRow(state, bytes, offset, offset + 7, {
          path: "terminalId",
          original: "终端 ID",
          value: terminalId5,
        });
        offset += 7;
        if (offset + 6 > end) {
          runtime.failTruncated(state, "time", offset, end, 6);
          break layout;
        }
        const time5 = runtime.readBcdTime(bytes, offset, state.zone);
        runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time5 });
        offset += 6;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "sequence", offset, end, 1);
          break layout;
        }
        const sequence5 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "sequence",
          original: "序号",
          value: sequence5,
          raw: sequence5,
        });
        offset += 1;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "attachmentCount", offset, end, 1);
          break layout;
        }
        const attachmentCount5 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "attachmentCount",
          original: "附件数量",
          value: attachmentCount5,
          raw: attachmentCount5,
        });
        offset += 1;
        if (offset + 17 > end) {
          runtime.failTruncated(state, "reserved", offset, end, 17);
          break layout;
        }
        const reserved4 = runtime.readReserved(bytes, offset, offset + 17);
        runtime.addExplanationRow(state, bytes, offset, offset + 17, {
          path: "reserved",
          original: "预留",
          value: reserved4,
        });
        offset += 17;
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
    state.annotations.length = savepoint;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "speedKmh", offset, end, 1);
  const speedKmh = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "speedKmh",
    original: "车速",
    value: speedKmh,
    raw: speedKmh,
    unit: "km/h",
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "altitudeM", offset, end, 2);
  const altitudeM = (bytes[offset] << 8 | bytes[offset + 1]) << 16 >> 16;
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "altitudeM",
    original: "高程",
    value: altitudeM,
    raw: altitudeM,
    unit: "m",
  });
  offset += 2;
  if (offset + 4 > end) return runtime.failTruncated(state, "latitude", offset, end, 4);
  const latitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "latitude",
    original: "纬度",
    value: latitudeRaw / 1000000,
    raw: latitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "longitude", offset, end, 4);
  const longitudeRaw = bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3];
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "longitude",
    original: "经度",
    value: longitudeRaw / 1000000,
    raw: longitudeRaw,
    unit: "°",
  });
  offset += 4;
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "日期时间", value: time });
  offset += 6;
  if (offset + 2 > end) return runtime.failTruncated(state, "state", offset, end, 2);
  const stateRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "state",
    original: "车辆状态",
    value: runtime.listSetBits(stateRaw, nameTables.STATE_ACC_ON),
    raw: stateRaw,
  });
  offset += 2;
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
  if (offset + 4 > end) return runtime.failTruncated(state, "alarmId", offset, end, 4);
  const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarmId",
    original: "报警 ID",
    value: alarmId,
    raw: alarmId,
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "phase", offset, end, 1);
  const phaseRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "phase",
    original: "标志状态",
    value: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
    raw: phaseRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const typeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "报警/事件类型",
    value: nameTables.TYPE_BEHIND.byCode[typeRaw] ?? typeRaw,
    raw: typeRaw,
  });
  offset += 1;
  const savepoint = state.annotations.length;
  const situation = readAlarmSituation(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "situation");
  }
  if (situation === undefined) return runtime.prefixErrorPath(state, "situation");
  offset = state.offset;
  const savepoint2 = state.annotations.length;
  const mark = readAlarmMark(state, bytes, offset, end);
  if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
    runtime.prefixAnnotationPaths(state, savepoint2, "mark");
  }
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
  if (offset + 4 > end) return runtime.failTruncated(state, "alarmId", offset, end, 4);
  const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarmId",
    original: "报警 ID",
    value: alarmId,
    raw: alarmId,
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "phase", offset, end, 1);
  const phaseRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "phase",
    original: "标志状态",
    value: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
    raw: phaseRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const typeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "报警/事件类型",
    value: nameTables.TYPE_FATIGUE.byCode[typeRaw] ?? typeRaw,
    raw: typeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "level", offset, end, 1);
  const level = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "level",
    original: "报警级别",
    value: level,
    raw: level,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "fatigue", offset, end, 1);
  const fatigue = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "fatigue",
    original: "疲劳程度",
    value: fatigue,
    raw: fatigue,
  });
  offset += 1;
  if (offset + 4 > end) return runtime.failTruncated(state, "reserved", offset, end, 4);
  const reserved = runtime.readReserved(bytes, offset, offset + 4);
  runtime.addExplanationRow(state, bytes, offset, offset + 4, { path: "reserved", original: "预留", value: reserved });
  offset += 4;
  const savepoint = state.annotations.length;
  const situation = readAlarmSituation(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "situation");
  }
  if (situation === undefined) return runtime.prefixErrorPath(state, "situation");
  offset = state.offset;
  const savepoint2 = state.annotations.length;
  const mark = readAlarmMark(state, bytes, offset, end);
  if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
    runtime.prefixAnnotationPaths(state, savepoint2, "mark");
  }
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
  if (offset + 30 > end) return runtime.failTruncated(state, "terminalId", offset, end, 30);
  const terminalId = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 30, {
    path: "terminalId",
    original: "终端 ID",
    value: terminalId,
  });
  offset += 30;
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
  offset += 6;
  if (offset + 1 > end) return runtime.failTruncated(state, "sequence", offset, end, 1);
  const sequence = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "sequence",
    original: "序号",
    value: sequence,
    raw: sequence,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "attachmentCount", offset, end, 1);
  const attachmentCount = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "attachmentCount",
    original: "附件数量",
    value: attachmentCount,
    raw: attachmentCount,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "reserved", offset, end, 2);
  const reserved = runtime.readReserved(bytes, offset, offset + 2);
  runtime.addExplanationRow(state, bytes, offset, offset + 2, { path: "reserved", original: "预留", value: reserved });
  offset += 2;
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
  if (offset + 4 > end) return runtime.failTruncated(state, "alarmId", offset, end, 4);
  const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarmId",
    original: "报警 ID",
    value: alarmId,
    raw: alarmId,
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "phase", offset, end, 1);
  const phaseRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "phase",
    original: "标志状态",
    value: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
    raw: phaseRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "type", offset, end, 1);
  const type = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "报警/事件类型",
    value: type,
    raw: type,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "timeThreshold", offset, end, 2);
  const timeThreshold = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "timeThreshold",
    original: "报警时间阈值",
    value: timeThreshold,
    raw: timeThreshold,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "threshold1", offset, end, 2);
  const threshold1 = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "threshold1",
    original: "报警阈值 1",
    value: threshold1,
    raw: threshold1,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "threshold2", offset, end, 2);
  const threshold2 = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "threshold2",
    original: "报警阈值 2",
    value: threshold2,
    raw: threshold2,
  });
  offset += 2;
  const savepoint = state.annotations.length;
  const situation = readAlarmSituation(state, bytes, offset, end);
  if (state.annotations.length > savepoint && runtime.hasAnnotationPaths(state, savepoint)) {
    runtime.prefixAnnotationPaths(state, savepoint, "situation");
  }
  if (situation === undefined) return runtime.prefixErrorPath(state, "situation");
  offset = state.offset;
  const savepoint2 = state.annotations.length;
  const mark = readAlarmMark(state, bytes, offset, end);
  if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
    runtime.prefixAnnotationPaths(state, savepoint2, "mark");
  }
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
  if (offset + 30 > end) return runtime.failTruncated(state, "terminalId", offset, end, 30);
  const terminalId = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 30, {
    path: "terminalId",
    original: "终端 ID",
    value: terminalId,
  });
  offset += 30;
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
  offset += 6;
  if (offset + 1 > end) return runtime.failTruncated(state, "sequence", offset, end, 1);
  const sequence = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "sequence",
    original: "序号",
    value: sequence,
    raw: sequence,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "attachmentCount", offset, end, 1);
  const attachmentCount = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "attachmentCount",
    original: "附件数量",
    value: attachmentCount,
    raw: attachmentCount,
  });
  offset += 1;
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
  if (offset + 7 > end) return runtime.failTruncated(state, "terminalId", offset, end, 7);
  const terminalId = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 7, {
    path: "terminalId",
    original: "终端 ID",
    value: terminalId,
  });
  offset += 7;
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
  offset += 6;
  if (offset + 1 > end) return runtime.failTruncated(state, "sequence", offset, end, 1);
  const sequence = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "sequence",
    original: "序号",
    value: sequence,
    raw: sequence,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "attachmentCount", offset, end, 1);
  const attachmentCount = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "attachmentCount",
    original: "附件数量",
    value: attachmentCount,
    raw: attachmentCount,
  });
  offset += 1;
  if (offset + 17 > end) return runtime.failTruncated(state, "reserved", offset, end, 17);
  const reserved = runtime.readReserved(bytes, offset, offset + 17);
  runtime.addExplanationRow(state, bytes, offset, offset + 17, { path: "reserved", original: "预留", value: reserved });
  offset += 17;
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
  if (offset + 7 > end) return runtime.failTruncated(state, "terminalId", offset, end, 7);
  const terminalId = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 7, {
    path: "terminalId",
    original: "终端 ID",
    value: terminalId,
  });
  offset += 7;
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
  offset += 6;
  if (offset + 1 > end) return runtime.failTruncated(state, "sequence", offset, end, 1);
  const sequence = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "sequence",
    original: "序号",
    value: sequence,
    raw: sequence,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "attachmentCount", offset, end, 1);
  const attachmentCount = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "attachmentCount",
    original: "附件数量",
    value: attachmentCount,
    raw: attachmentCount,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "reserved", offset, end, 1);
  const reserved = runtime.readReserved(bytes, offset, offset + 1);
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "reserved", original: "预留", value: reserved });
  offset += 1;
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
  if (offset + 30 > end) return runtime.failTruncated(state, "terminalId", offset, end, 30);
  const terminalId = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 30, {
    path: "terminalId",
    original: "终端 ID",
    value: terminalId,
  });
  offset += 30;
  if (offset + 6 > end) return runtime.failTruncated(state, "time", offset, end, 6);
  const time = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "时间", value: time });
  offset += 6;
  if (offset + 1 > end) return runtime.failTruncated(state, "sequence", offset, end, 1);
  const sequence = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "sequence",
    original: "序号",
    value: sequence,
    raw: sequence,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "attachmentCount", offset, end, 1);
  const attachmentCount = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "attachmentCount",
    original: "附件数量",
    value: attachmentCount,
    raw: attachmentCount,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "reserved", offset, end, 1);
  const reserved = runtime.readReserved(bytes, offset, offset + 1);
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "reserved", original: "预留", value: reserved });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "position", offset, end, 1);
  const position = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "position",
    original: "胎压报警位置",
    value: position,
    raw: position,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "flags", offset, end, 2);
  const flagsRaw = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "flags",
    original: "报警/事件类型",
    value: runtime.listSetBits(flagsRaw, nameTables.FLAGS_PERIODIC),
    raw: flagsRaw,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "pressureKpa", offset, end, 2);
  const pressureKpa = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "pressureKpa",
    original: "胎压",
    value: pressureKpa,
    raw: pressureKpa,
    unit: "kPa",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "temperatureC", offset, end, 2);
  const temperatureC = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "temperatureC",
    original: "胎温",
    value: temperatureC,
    raw: temperatureC,
    unit: "°C",
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "batteryPercent", offset, end, 2);
  const batteryPercent = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "batteryPercent",
    original: "电池电量",
    value: batteryPercent,
    raw: batteryPercent,
    unit: "%",
  });
  offset += 2;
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
  const savepoint = state.annotations.length;
  let tyreAlarm: types.TyreAlarm | undefined;
  // Pass 1 requires an exact fit and pass 2 accepts any. The final attempt restores the first layout's error.
  for (let attempt = 0;; attempt++) {
    layout: {
      if (attempt % 5 === 0) {
        if (offset + 4 > end) {
          runtime.failTruncated(state, "alarmId", offset, end, 4);
          break layout;
        }
        const alarmId = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
          0;
        runtime.addExplanationRow(state, bytes, offset, offset + 4, {
          path: "alarmId",
          original: "报警 ID",
          value: alarmId,
          raw: alarmId,
        });
        offset += 4;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "phase", offset, end, 1);
          break layout;
        }
        const phaseRaw = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "phase",
          original: "标志状态",
          value: nameTables.PHASE.byCode[phaseRaw] ?? phaseRaw,
          raw: phaseRaw,
        });
        offset += 1;
        const savepoint2 = state.annotations.length;
        const situation = readAlarmSituation(state, bytes, offset, end);
        if (state.annotations.length > savepoint2 && runtime.hasAnnotationPaths(state, savepoint2)) {
          runtime.prefixAnnotationPaths(state, savepoint2, "situation");
        }
        if (situation === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const savepoint3 = state.annotations.length;
        const mark = readJiangsuMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint3 && runtime.hasAnnotationPaths(state, savepoint3)) {
          runtime.prefixAnnotationPaths(state, savepoint3, "mark");
        }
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "tyres.count", value: count, raw: count });
        offset += 1;
        const tyres: Array<types.Tyre> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index = 0; index < count; index++) {
          const start2 = offset;
          if (index === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index}]`, offset);
            break layout;
          }
          const savepoint4 = state.annotations.length;
          const element = readTyre(state, bytes, offset, end);
          if (state.annotations.length > savepoint4 && runtime.hasAnnotationPaths(state, savepoint4)) {
            runtime.prefixAnnotationPaths(state, savepoint4, `tyres[${index}]`);
          }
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
        if (offset + 4 > end) {
          runtime.failTruncated(state, "alarmId", offset, end, 4);
          break layout;
        }
        const alarmId2 =
          (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
        runtime.addExplanationRow(state, bytes, offset, offset + 4, {
          path: "alarmId",
          original: "报警 ID",
          value: alarmId2,
          raw: alarmId2,
        });
        offset += 4;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "phase", offset, end, 1);
          break layout;
        }
        const phaseRaw2 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "phase",
          original: "标志状态",
          value: nameTables.PHASE.byCode[phaseRaw2] ?? phaseRaw2,
          raw: phaseRaw2,
        });
        offset += 1;
        const savepoint5 = state.annotations.length;
        const situation2 = readAlarmSituation(state, bytes, offset, end);
        if (state.annotations.length > savepoint5 && runtime.hasAnnotationPaths(state, savepoint5)) {
          runtime.prefixAnnotationPaths(state, savepoint5, "situation");
        }
        if (situation2 === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const savepoint6 = state.annotations.length;
        const mark2 = readGuangdongMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint6 && runtime.hasAnnotationPaths(state, savepoint6)) {
          runtime.prefixAnnotationPaths(state, savepoint6, "mark");
        }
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "tyres.count",
          value: count2,
          raw: count2,
        });
        offset += 1;
        const tyres2: Array<types.Tyre> = new Array(Math.min(count2, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index2 = 0; index2 < count2; index2++) {
          const start3 = offset;
          if (index2 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index2}]`, offset);
            break layout;
          }
          const savepoint7 = state.annotations.length;
          const element2 = readTyre(state, bytes, offset, end);
          if (state.annotations.length > savepoint7 && runtime.hasAnnotationPaths(state, savepoint7)) {
            runtime.prefixAnnotationPaths(state, savepoint7, `tyres[${index2}]`);
          }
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
        if (offset + 4 > end) {
          runtime.failTruncated(state, "alarmId", offset, end, 4);
          break layout;
        }
        const alarmId3 =
          (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
        runtime.addExplanationRow(state, bytes, offset, offset + 4, {
          path: "alarmId",
          original: "报警 ID",
          value: alarmId3,
          raw: alarmId3,
        });
        offset += 4;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "phase", offset, end, 1);
          break layout;
        }
        const phaseRaw3 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "phase",
          original: "标志状态",
          value: nameTables.PHASE.byCode[phaseRaw3] ?? phaseRaw3,
          raw: phaseRaw3,
        });
        offset += 1;
        const savepoint8 = state.annotations.length;
        const situation3 = readAlarmSituation(state, bytes, offset, end);
        if (state.annotations.length > savepoint8 && runtime.hasAnnotationPaths(state, savepoint8)) {
          runtime.prefixAnnotationPaths(state, savepoint8, "situation");
        }
        if (situation3 === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const savepoint9 = state.annotations.length;
        const mark3 = readSichuanMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint9 && runtime.hasAnnotationPaths(state, savepoint9)) {
          runtime.prefixAnnotationPaths(state, savepoint9, "mark");
        }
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "tyres.count",
          value: count3,
          raw: count3,
        });
        offset += 1;
        const tyres3: Array<types.Tyre> = new Array(Math.min(count3, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index3 = 0; index3 < count3; index3++) {
          const start4 = offset;
          if (index3 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index3}]`, offset);
            break layout;
          }
          const savepoint10 = state.annotations.length;
          const element3 = readTyre(state, bytes, offset, end);
          if (state.annotations.length > savepoint10 && runtime.hasAnnotationPaths(state, savepoint10)) {
            runtime.prefixAnnotationPaths(state, savepoint10, `tyres[${index3}]`);
          }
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
        if (offset + 4 > end) {
          runtime.failTruncated(state, "alarmId", offset, end, 4);
          break layout;
        }
        const alarmId4 =
          (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
        runtime.addExplanationRow(state, bytes, offset, offset + 4, {
          path: "alarmId",
          original: "报警 ID",
          value: alarmId4,
          raw: alarmId4,
        });
        offset += 4;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "phase", offset, end, 1);
          break layout;
        }
        const phaseRaw4 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "phase",
          original: "标志状态",
          value: nameTables.PHASE.byCode[phaseRaw4] ?? phaseRaw4,
          raw: phaseRaw4,
        });
        offset += 1;
        const savepoint11 = state.annotations.length;
        const situation4 = readAlarmSituation(state, bytes, offset, end);
        if (state.annotations.length > savepoint11 && runtime.hasAnnotationPaths(state, savepoint11)) {
          runtime.prefixAnnotationPaths(state, savepoint11, "situation");
        }
        if (situation4 === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const savepoint12 = state.annotations.length;
        const mark4 = readHeilongjiangMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint12 && runtime.hasAnnotationPaths(state, savepoint12)) {
          runtime.prefixAnnotationPaths(state, savepoint12, "mark");
        }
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "tyres.count",
          value: count4,
          raw: count4,
        });
        offset += 1;
        const tyres4: Array<types.Tyre> = new Array(Math.min(count4, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index4 = 0; index4 < count4; index4++) {
          const start5 = offset;
          if (index4 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index4}]`, offset);
            break layout;
          }
          const savepoint13 = state.annotations.length;
          const element4 = readTyre(state, bytes, offset, end);
          if (state.annotations.length > savepoint13 && runtime.hasAnnotationPaths(state, savepoint13)) {
            runtime.prefixAnnotationPaths(state, savepoint13, `tyres[${index4}]`);
          }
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
        if (offset + 4 > end) {
          runtime.failTruncated(state, "alarmId", offset, end, 4);
          break layout;
        }
        const alarmId5 =
          (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
        runtime.addExplanationRow(state, bytes, offset, offset + 4, {
          path: "alarmId",
          original: "报警 ID",
          value: alarmId5,
          raw: alarmId5,
        });
        offset += 4;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "phase", offset, end, 1);
          break layout;
        }
        const phaseRaw5 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "phase",
          original: "标志状态",
          value: nameTables.PHASE.byCode[phaseRaw5] ?? phaseRaw5,
          raw: phaseRaw5,
        });
        offset += 1;
        const savepoint14 = state.annotations.length;
        const situation5 = readAlarmSituation(state, bytes, offset, end);
        if (state.annotations.length > savepoint14 && runtime.hasAnnotationPaths(state, savepoint14)) {
          runtime.prefixAnnotationPaths(state, savepoint14, "situation");
        }
        if (situation5 === undefined) {
          runtime.prefixErrorPath(state, "situation");
          break layout;
        }
        offset = state.offset;
        const savepoint15 = state.annotations.length;
        const mark5 = readHunanMark(state, bytes, offset, end);
        if (state.annotations.length > savepoint15 && runtime.hasAnnotationPaths(state, savepoint15)) {
          runtime.prefixAnnotationPaths(state, savepoint15, "mark");
        }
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
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "tyres.count",
          value: count5,
          raw: count5,
        });
        offset += 1;
        const tyres5: Array<types.Tyre> = new Array(Math.min(count5, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index5 = 0; index5 < count5; index5++) {
          const start6 = offset;
          if (index5 === runtime.LIST_ELEMENTS_MAX) {
            runtime.failTooManyElements(state, `tyres[${index5}]`, offset);
            break layout;
          }
          const savepoint16 = state.annotations.length;
          const element5 = readTyre(state, bytes, offset, end);
          if (state.annotations.length > savepoint16 && runtime.hasAnnotationPaths(state, savepoint16)) {
            runtime.prefixAnnotationPaths(state, savepoint16, `tyres[${index5}]`);
          }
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
    state.annotations.length = savepoint;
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
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "authCode.length",
      value: length,
      raw: length,
    });
    offset += 1;
    if (offset + length > end) return runtime.failTruncated(state, "authCode", offset, end, length);
    const authCodeEnd = offset + length;
    const authCode2 = runtime.readText(bytes, offset, authCodeEnd, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, authCodeEnd, {
      path: "authCode",
      original: "鉴权码",
      value: authCode2,
    });
    runtime.addSecretRange(state, offset, authCodeEnd);
    offset = authCodeEnd;
    authCode = authCode2;
  } else {
    const authCode3 = runtime.readText(bytes, offset, end, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, end, { path: "authCode", original: "鉴权码", value: authCode3 });
    runtime.addSecretRange(state, offset, end);
    offset = end;
    authCode = authCode3;
  }
  if (state.edition === "2019") {
    if (offset + 15 > end) return runtime.failTruncated(state, "imei", offset, end, 15);
    const imei2 = runtime.readText(bytes, offset, offset + 15, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 15, { path: "imei", original: "终端 IMEI", value: imei2 });
    offset += 15;
    imei = imei2;
    if (offset + 20 > end) return runtime.failTruncated(state, "softwareVersion", offset, end, 20);
    const softwareVersion2 = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 20, {
      path: "softwareVersion",
      original: "软件版本号",
      value: softwareVersion2,
    });
    offset += 20;
    softwareVersion = softwareVersion2;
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
  if (offset + 4 > end) return runtime.failTruncated(state, "exponent", offset, end, 4);
  const exponent = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "exponent",
    original: "e",
    value: exponent,
    raw: exponent,
  });
  offset += 4;
  if (offset + 128 > end) return runtime.failTruncated(state, "modulus", offset, end, 128);
  const modulus = runtime.toHex(bytes, offset, offset + 128);
  runtime.addExplanationRow(state, bytes, offset, offset + 128, { path: "modulus", original: "n", value: modulus });
  runtime.addSecretRange(state, offset, offset + 128);
  offset += 128;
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
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "messageId", offset, end, 2);
  const messageId = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "messageId",
    original: "应答 ID",
    value: messageId,
    raw: messageId,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "result", offset, end, 1);
  const resultRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "result",
    original: "结果",
    value: nameTables.RESULT_SUCCESS_2.byCode[resultRaw] ?? resultRaw,
    raw: resultRaw,
  });
  offset += 1;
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
  if (offset + 2 > end) return runtime.failTruncated(state, "province", offset, end, 2);
  const province = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "province",
    original: "省域 ID",
    value: province,
    raw: province,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "city", offset, end, 2);
  const city = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "city",
    original: "市县域 ID",
    value: city,
    raw: city,
  });
  offset += 2;
  let maker: runtime.DecodedText;
  if (state.edition === "2019") {
    if (offset + 11 > end) return runtime.failTruncated(state, "maker", offset, end, 11);
    const maker2 = runtime.readText(bytes, offset, offset + 11, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 11, {
      path: "maker",
      original: "制造商 ID",
      value: maker2,
    });
    offset += 11;
    maker = maker2;
  } else {
    if (offset + 5 > end) return runtime.failTruncated(state, "maker", offset, end, 5);
    const maker3 = runtime.readText(bytes, offset, offset + 5, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 5, {
      path: "maker",
      original: "制造商 ID",
      value: maker3,
    });
    offset += 5;
    maker = maker3;
  }
  let model: runtime.DecodedText;
  if (state.edition === "2011") {
    if (offset + 8 > end) return runtime.failTruncated(state, "model", offset, end, 8);
    const model2 = runtime.readText(bytes, offset, offset + 8, "gbk", "space");
    runtime.addExplanationRow(state, bytes, offset, offset + 8, { path: "model", original: "终端型号", value: model2 });
    offset += 8;
    model = model2;
  } else if (state.edition === "2013") {
    if (offset + 20 > end) return runtime.failTruncated(state, "model", offset, end, 20);
    const model3 = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 20, {
      path: "model",
      original: "终端型号",
      value: model3,
    });
    offset += 20;
    model = model3;
  } else if (state.edition === "2019") {
    if (offset + 30 > end) return runtime.failTruncated(state, "model", offset, end, 30);
    const model4 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 30, {
      path: "model",
      original: "终端型号",
      value: model4,
    });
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
    runtime.addExplanationRow(state, bytes, offset, offset + 30, {
      path: "terminalId",
      original: "终端 ID",
      value: terminalId2,
    });
    offset += 30;
    terminalId = terminalId2;
  } else {
    if (offset + 7 > end) return runtime.failTruncated(state, "terminalId", offset, end, 7);
    const terminalId3 = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 7, {
      path: "terminalId",
      original: "终端 ID",
      value: terminalId3,
    });
    offset += 7;
    terminalId = terminalId3;
  }
  if (offset + 1 > end) return runtime.failTruncated(state, "plateColor", offset, end, 1);
  const plateColorRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "plateColor",
    original: "车牌颜色",
    value: nameTables.PLATE_COLOR.byCode[plateColorRaw] ?? plateColorRaw,
    raw: plateColorRaw,
  });
  offset += 1;
  const plate = runtime.readText(bytes, offset, end, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, end, { path: "plate", original: "车辆标识", value: plate });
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
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "result", offset, end, 1);
  const resultRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "result",
    original: "结果",
    value: nameTables.RESULT_SUCCESS_3.byCode[resultRaw] ?? resultRaw,
    raw: resultRaw,
  });
  offset += 1;
  if (resultRaw === 0) {
    const authCode2 = runtime.readText(bytes, offset, end, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, end, { path: "authCode", original: "鉴权码", value: authCode2 });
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
    const savepoint = state.annotations.length;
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
          runtime.addExplanationRow(state, bytes, offset, offset + 2, {
            path: "firstSerial",
            original: "原始消息流水号",
            value: firstSerial,
            raw: firstSerial,
          });
          offset += 2;
          if (offset + 2 > end) {
            runtime.failTruncated(state, "packetNumbers", offset, end, 2);
            break layout;
          }
          const count = bytes[offset] << 8 | bytes[offset + 1];
          runtime.addExplanationRow(state, bytes, offset, offset + 2, {
            path: "packetNumbers.count",
            value: count,
            raw: count,
          });
          offset += 2;
          const packetNumbers: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
          for (let index = 0; index < count; index++) {
            if (offset + 2 > end) {
              runtime.failTruncated(state, `packetNumbers[${index}]`, offset, end, 2);
              break layout;
            }
            const element = bytes[offset] << 8 | bytes[offset + 1];
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `packetNumbers[${index}]`,
              original: "包序号",
              value: element,
              raw: element,
            });
            offset += 2;
            packetNumbers[index] = element;
          }
          resendRequest2 = { layout: "count16", firstSerial, packetNumbers };
        } else if (attempt % 2 === 1) {
          if (offset + 2 > end) {
            runtime.failTruncated(state, "firstSerial", offset, end, 2);
            break layout;
          }
          const firstSerial2 = bytes[offset] << 8 | bytes[offset + 1];
          runtime.addExplanationRow(state, bytes, offset, offset + 2, {
            path: "firstSerial",
            original: "原始消息流水号",
            value: firstSerial2,
            raw: firstSerial2,
          });
          offset += 2;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "packetNumbers", offset, end, 1);
            break layout;
          }
          const count2 = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "packetNumbers.count",
            value: count2,
            raw: count2,
          });
          offset += 1;
          const packetNumbers2: Array<number> = new Array(Math.min(count2, end - offset, runtime.LIST_ELEMENTS_MAX));
          for (let index2 = 0; index2 < count2; index2++) {
            if (offset + 2 > end) {
              runtime.failTruncated(state, `packetNumbers[${index2}]`, offset, end, 2);
              break layout;
            }
            const element2 = bytes[offset] << 8 | bytes[offset + 1];
            runtime.addExplanationRow(state, bytes, offset, offset + 2, {
              path: `packetNumbers[${index2}]`,
              original: "包序号",
              value: element2,
              raw: element2,
            });
            offset += 2;
            packetNumbers2[index2] = element2;
          }
          resendRequest2 = { layout: "count8", firstSerial: firstSerial2, packetNumbers: packetNumbers2 };
        }
      }
      if (resendRequest2 !== undefined && (offset === end || attempt >= 2)) break;
      if (attempt === 4) return undefined;
      resendRequest2 = undefined;
      offset = start;
      state.annotations.length = savepoint;
    }
    resendRequest = resendRequest2;
  } else {
    if (offset + 2 > end) return runtime.failTruncated(state, "firstSerial", offset, end, 2);
    const firstSerial3 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "firstSerial",
      original: "原始消息流水号",
      value: firstSerial3,
      raw: firstSerial3,
    });
    offset += 2;
    if (offset + 1 > end) return runtime.failTruncated(state, "packetNumbers", offset, end, 1);
    const count3 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "packetNumbers.count",
      value: count3,
      raw: count3,
    });
    offset += 1;
    const packetNumbers3: Array<number> = new Array(Math.min(count3, end - offset, runtime.LIST_ELEMENTS_MAX));
    for (let index3 = 0; index3 < count3; index3++) {
      if (offset + 2 > end) return runtime.failTruncated(state, `packetNumbers[${index3}]`, offset, end, 2);
      const element3 = bytes[offset] << 8 | bytes[offset + 1];
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `packetNumbers[${index3}]`,
        original: "包序号",
        value: element3,
        raw: element3,
      });
      offset += 2;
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
  if (offset + 4 > end) return runtime.failTruncated(state, "exponent", offset, end, 4);
  const exponent = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "exponent",
    original: "e",
    value: exponent,
    raw: exponent,
  });
  offset += 4;
  if (offset + 128 > end) return runtime.failTruncated(state, "modulus", offset, end, 128);
  const modulus = runtime.toHex(bytes, offset, offset + 128);
  runtime.addExplanationRow(state, bytes, offset, offset + 128, { path: "modulus", original: "n", value: modulus });
  runtime.addSecretRange(state, offset, offset + 128);
  offset += 128;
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
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "messageId", offset, end, 2);
  const messageId = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "messageId",
    original: "应答 ID",
    value: messageId,
    raw: messageId,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "result", offset, end, 1);
  const resultRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "result",
    original: "结果",
    value: nameTables.RESULT_SUCCESS_2.byCode[resultRaw] ?? resultRaw,
    raw: resultRaw,
  });
  offset += 1;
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
  const savepoint = state.annotations.length;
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
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "firstSerial",
          original: "原始消息流水号",
          value: firstSerial,
          raw: firstSerial,
        });
        offset += 2;
        if (offset + 2 > end) {
          runtime.failTruncated(state, "packetNumbers", offset, end, 2);
          break layout;
        }
        const count = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "packetNumbers.count",
          value: count,
          raw: count,
        });
        offset += 2;
        const packetNumbers: Array<number> = new Array(Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index = 0; index < count; index++) {
          if (offset + 2 > end) {
            runtime.failTruncated(state, `packetNumbers[${index}]`, offset, end, 2);
            break layout;
          }
          const element = bytes[offset] << 8 | bytes[offset + 1];
          runtime.addExplanationRow(state, bytes, offset, offset + 2, {
            path: `packetNumbers[${index}]`,
            original: "包序号",
            value: element,
            raw: element,
          });
          offset += 2;
          packetNumbers[index] = element;
        }
        terminalResendRequest = { layout: "count16", firstSerial, packetNumbers };
      } else if (attempt % 2 === 1) {
        if (offset + 2 > end) {
          runtime.failTruncated(state, "firstSerial", offset, end, 2);
          break layout;
        }
        const firstSerial2 = bytes[offset] << 8 | bytes[offset + 1];
        runtime.addExplanationRow(state, bytes, offset, offset + 2, {
          path: "firstSerial",
          original: "原始消息流水号",
          value: firstSerial2,
          raw: firstSerial2,
        });
        offset += 2;
        if (offset + 1 > end) {
          runtime.failTruncated(state, "packetNumbers", offset, end, 1);
          break layout;
        }
        const count2 = bytes[offset];
        runtime.addExplanationRow(state, bytes, offset, offset + 1, {
          path: "packetNumbers.count",
          value: count2,
          raw: count2,
        });
        offset += 1;
        const packetNumbers2: Array<number> = new Array(Math.min(count2, end - offset, runtime.LIST_ELEMENTS_MAX));
        for (let index2 = 0; index2 < count2; index2++) {
          if (offset + 2 > end) {
            runtime.failTruncated(state, `packetNumbers[${index2}]`, offset, end, 2);
            break layout;
          }
          const element2 = bytes[offset] << 8 | bytes[offset + 1];
          runtime.addExplanationRow(state, bytes, offset, offset + 2, {
            path: `packetNumbers[${index2}]`,
            original: "包序号",
            value: element2,
            raw: element2,
          });
          offset += 2;
          packetNumbers2[index2] = element2;
        }
        terminalResendRequest = { layout: "count8", firstSerial: firstSerial2, packetNumbers: packetNumbers2 };
      }
    }
    if (terminalResendRequest !== undefined && (offset === end || attempt >= 2)) break;
    if (attempt === 4) return undefined;
    terminalResendRequest = undefined;
    offset = start;
    state.annotations.length = savepoint;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 6, { path: "time", original: "UTC 时间", value: time });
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
    const savepoint = state.annotations.length;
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
          if (offset + 2 > end) {
            runtime.failTruncated(state, "type", offset, end, 2);
            break layout;
          }
          const typeRaw = bytes[offset] << 8 | bytes[offset + 1];
          runtime.addExplanationRow(state, bytes, offset, offset + 2, {
            path: "type",
            original: "终端类型",
            value: runtime.listSetBits(typeRaw, nameTables.TYPE_PASSENGER),
            raw: typeRaw,
          });
          offset += 2;
          if (offset + 5 > end) {
            runtime.failTruncated(state, "maker", offset, end, 5);
            break layout;
          }
          const maker = runtime.readText(bytes, offset, offset + 5, "gbk", "nul");
          runtime.addExplanationRow(state, bytes, offset, offset + 5, {
            path: "maker",
            original: "制造商 ID",
            value: maker,
          });
          offset += 5;
          if (offset + 30 > end) {
            runtime.failTruncated(state, "model", offset, end, 30);
            break layout;
          }
          const model = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
          runtime.addExplanationRow(state, bytes, offset, offset + 30, {
            path: "model",
            original: "终端型号",
            value: model,
          });
          offset += 30;
          if (offset + 30 > end) {
            runtime.failTruncated(state, "terminalId", offset, end, 30);
            break layout;
          }
          const terminalId = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
          runtime.addExplanationRow(state, bytes, offset, offset + 30, {
            path: "terminalId",
            original: "终端 ID",
            value: terminalId,
          });
          offset += 30;
          if (offset + 10 > end) {
            runtime.failTruncated(state, "iccid", offset, end, 10);
            break layout;
          }
          const iccid = runtime.toHex(bytes, offset, offset + 10);
          runtime.addExplanationRow(state, bytes, offset, offset + 10, {
            path: "iccid",
            original: "终端 SIM 卡 ICCID",
            value: iccid,
          });
          offset += 10;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "hardwareVersion", offset, end, 1);
            break layout;
          }
          const length = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "hardwareVersion.length",
            value: length,
            raw: length,
          });
          offset += 1;
          if (offset + length > end) {
            runtime.failTruncated(state, "hardwareVersion", offset, end, length);
            break layout;
          }
          const hardwareVersionEnd = offset + length;
          const hardwareVersion = runtime.readText(bytes, offset, hardwareVersionEnd, "gbk", "none");
          runtime.addExplanationRow(state, bytes, offset, hardwareVersionEnd, {
            path: "hardwareVersion",
            original: "终端硬件版本号",
            value: hardwareVersion,
          });
          offset = hardwareVersionEnd;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "firmwareVersion", offset, end, 1);
            break layout;
          }
          const length2 = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "firmwareVersion.length",
            value: length2,
            raw: length2,
          });
          offset += 1;
          if (offset + length2 > end) {
            runtime.failTruncated(state, "firmwareVersion", offset, end, length2);
            break layout;
          }
          const firmwareVersionEnd = offset + length2;
          const firmwareVersion = runtime.readText(bytes, offset, firmwareVersionEnd, "gbk", "none");
          runtime.addExplanationRow(state, bytes, offset, firmwareVersionEnd, {
            path: "firmwareVersion",
            original: "终端固件版本号",
            value: firmwareVersion,
          });
          offset = firmwareVersionEnd;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "gnss", offset, end, 1);
            break layout;
          }
          const gnssRaw = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "gnss",
            original: "GNSS 模块属性",
            value: runtime.listSetBits(gnssRaw, nameTables.GNSS),
            raw: gnssRaw,
          });
          offset += 1;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "radio", offset, end, 1);
            break layout;
          }
          const radioRaw = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "radio",
            original: "通信模块属性",
            value: runtime.listSetBits(radioRaw, nameTables.RADIO),
            raw: radioRaw,
          });
          offset += 1;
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
          if (offset + 2 > end) {
            runtime.failTruncated(state, "type", offset, end, 2);
            break layout;
          }
          const typeRaw2 = bytes[offset] << 8 | bytes[offset + 1];
          runtime.addExplanationRow(state, bytes, offset, offset + 2, {
            path: "type",
            original: "终端类型",
            value: runtime.listSetBits(typeRaw2, nameTables.TYPE_PASSENGER),
            raw: typeRaw2,
          });
          offset += 2;
          if (offset + 11 > end) {
            runtime.failTruncated(state, "maker", offset, end, 11);
            break layout;
          }
          const maker2 = runtime.readText(bytes, offset, offset + 11, "gbk", "nul");
          runtime.addExplanationRow(state, bytes, offset, offset + 11, {
            path: "maker",
            original: "制造商 ID",
            value: maker2,
          });
          offset += 11;
          if (offset + 30 > end) {
            runtime.failTruncated(state, "model", offset, end, 30);
            break layout;
          }
          const model2 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
          runtime.addExplanationRow(state, bytes, offset, offset + 30, {
            path: "model",
            original: "终端型号",
            value: model2,
          });
          offset += 30;
          if (offset + 30 > end) {
            runtime.failTruncated(state, "terminalId", offset, end, 30);
            break layout;
          }
          const terminalId2 = runtime.readText(bytes, offset, offset + 30, "gbk", "nul");
          runtime.addExplanationRow(state, bytes, offset, offset + 30, {
            path: "terminalId",
            original: "终端 ID",
            value: terminalId2,
          });
          offset += 30;
          if (offset + 10 > end) {
            runtime.failTruncated(state, "iccid", offset, end, 10);
            break layout;
          }
          const iccid2 = runtime.toHex(bytes, offset, offset + 10);
          runtime.addExplanationRow(state, bytes, offset, offset + 10, {
            path: "iccid",
            original: "终端 SIM 卡 ICCID",
            value: iccid2,
          });
          offset += 10;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "hardwareVersion", offset, end, 1);
            break layout;
          }
          const length3 = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "hardwareVersion.length",
            value: length3,
            raw: length3,
          });
          offset += 1;
          if (offset + length3 > end) {
            runtime.failTruncated(state, "hardwareVersion", offset, end, length3);
            break layout;
          }
          const hardwareVersionEnd2 = offset + length3;
          const hardwareVersion2 = runtime.readText(bytes, offset, hardwareVersionEnd2, "gbk", "none");
          runtime.addExplanationRow(state, bytes, offset, hardwareVersionEnd2, {
            path: "hardwareVersion",
            original: "终端硬件版本号",
            value: hardwareVersion2,
          });
          offset = hardwareVersionEnd2;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "firmwareVersion", offset, end, 1);
            break layout;
          }
          const length4 = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "firmwareVersion.length",
            value: length4,
            raw: length4,
          });
          offset += 1;
          if (offset + length4 > end) {
            runtime.failTruncated(state, "firmwareVersion", offset, end, length4);
            break layout;
          }
          const firmwareVersionEnd2 = offset + length4;
          const firmwareVersion2 = runtime.readText(bytes, offset, firmwareVersionEnd2, "gbk", "none");
          runtime.addExplanationRow(state, bytes, offset, firmwareVersionEnd2, {
            path: "firmwareVersion",
            original: "终端固件版本号",
            value: firmwareVersion2,
          });
          offset = firmwareVersionEnd2;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "gnss", offset, end, 1);
            break layout;
          }
          const gnssRaw2 = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "gnss",
            original: "GNSS 模块属性",
            value: runtime.listSetBits(gnssRaw2, nameTables.GNSS),
            raw: gnssRaw2,
          });
          offset += 1;
          if (offset + 1 > end) {
            runtime.failTruncated(state, "radio", offset, end, 1);
            break layout;
          }
          const radioRaw2 = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "radio",
            original: "通信模块属性",
            value: runtime.listSetBits(radioRaw2, nameTables.RADIO),
            raw: radioRaw2,
          });
          offset += 1;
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
      state.annotations.length = savepoint;
    }
    terminalAttributes = terminalAttributes2;
  } else {
    if (offset + 2 > end) return runtime.failTruncated(state, "type", offset, end, 2);
    const typeRaw3 = bytes[offset] << 8 | bytes[offset + 1];
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "type",
      original: "终端类型",
      value: runtime.listSetBits(typeRaw3, nameTables.TYPE_PASSENGER),
      raw: typeRaw3,
    });
    offset += 2;
    if (offset + 5 > end) return runtime.failTruncated(state, "maker", offset, end, 5);
    const maker3 = runtime.readText(bytes, offset, offset + 5, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 5, {
      path: "maker",
      original: "制造商 ID",
      value: maker3,
    });
    offset += 5;
    if (offset + 20 > end) return runtime.failTruncated(state, "model", offset, end, 20);
    const model3 = runtime.readText(bytes, offset, offset + 20, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 20, {
      path: "model",
      original: "终端型号",
      value: model3,
    });
    offset += 20;
    if (offset + 7 > end) return runtime.failTruncated(state, "terminalId", offset, end, 7);
    const terminalId3 = runtime.readText(bytes, offset, offset + 7, "gbk", "nul");
    runtime.addExplanationRow(state, bytes, offset, offset + 7, {
      path: "terminalId",
      original: "终端 ID",
      value: terminalId3,
    });
    offset += 7;
    if (offset + 10 > end) return runtime.failTruncated(state, "iccid", offset, end, 10);
    const iccid3 = runtime.toHex(bytes, offset, offset + 10);
    runtime.addExplanationRow(state, bytes, offset, offset + 10, {
      path: "iccid",
      original: "终端 SIM 卡 ICCID",
      value: iccid3,
    });
    offset += 10;
    if (offset + 1 > end) return runtime.failTruncated(state, "hardwareVersion", offset, end, 1);
    const length5 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "hardwareVersion.length",
      value: length5,
      raw: length5,
    });
    offset += 1;
    if (offset + length5 > end) return runtime.failTruncated(state, "hardwareVersion", offset, end, length5);
    const hardwareVersionEnd3 = offset + length5;
    const hardwareVersion3 = runtime.readText(bytes, offset, hardwareVersionEnd3, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, hardwareVersionEnd3, {
      path: "hardwareVersion",
      original: "终端硬件版本号",
      value: hardwareVersion3,
    });
    offset = hardwareVersionEnd3;
    if (offset + 1 > end) return runtime.failTruncated(state, "firmwareVersion", offset, end, 1);
    const length6 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "firmwareVersion.length",
      value: length6,
      raw: length6,
    });
    offset += 1;
    if (offset + length6 > end) return runtime.failTruncated(state, "firmwareVersion", offset, end, length6);
    const firmwareVersionEnd3 = offset + length6;
    const firmwareVersion3 = runtime.readText(bytes, offset, firmwareVersionEnd3, "gbk", "none");
    runtime.addExplanationRow(state, bytes, offset, firmwareVersionEnd3, {
      path: "firmwareVersion",
      original: "终端固件版本号",
      value: firmwareVersion3,
    });
    offset = firmwareVersionEnd3;
    if (offset + 1 > end) return runtime.failTruncated(state, "gnss", offset, end, 1);
    const gnssRaw3 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "gnss",
      original: "GNSS 模块属性",
      value: runtime.listSetBits(gnssRaw3, nameTables.GNSS),
      raw: gnssRaw3,
    });
    offset += 1;
    if (offset + 1 > end) return runtime.failTruncated(state, "radio", offset, end, 1);
    const radioRaw3 = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "radio",
      original: "通信模块属性",
      value: runtime.listSetBits(radioRaw3, nameTables.RADIO),
      raw: radioRaw3,
    });
    offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "command",
    original: "命令字",
    value: nameTables.COMMAND_UPGRADE.byCode[commandRaw] ?? commandRaw,
    raw: commandRaw,
  });
  offset += 1;
  const arguments2 = runtime.readText(bytes, offset, end, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, end, { path: "arguments", original: "命令参数", value: arguments2 });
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
  if (offset + 1 > end) return runtime.failTruncated(state, "target", offset, end, 1);
  const targetRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "target",
    original: "升级类型",
    value: nameTables.TARGET.byCode[targetRaw] ?? targetRaw,
    raw: targetRaw,
  });
  offset += 1;
  if (offset + 5 > end) return runtime.failTruncated(state, "maker", offset, end, 5);
  const maker = runtime.readText(bytes, offset, offset + 5, "gbk", "nul");
  runtime.addExplanationRow(state, bytes, offset, offset + 5, { path: "maker", original: "制造商 ID", value: maker });
  offset += 5;
  if (offset + 1 > end) return runtime.failTruncated(state, "version", offset, end, 1);
  const length = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "version.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "version", offset, end, length);
  const versionEnd = offset + length;
  const version = runtime.readText(bytes, offset, versionEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, versionEnd, { path: "version", original: "版本号", value: version });
  offset = versionEnd;
  if (offset + 4 > end) return runtime.failTruncated(state, "data", offset, end, 4);
  const length2 = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, { path: "data.length", value: length2, raw: length2 });
  offset += 4;
  if (offset + length2 > end) return runtime.failTruncated(state, "data", offset, end, length2);
  const dataEnd = offset + length2;
  const data = runtime.toHex(bytes, offset, dataEnd);
  runtime.addExplanationRow(state, bytes, offset, dataEnd, { path: "data", original: "升级数据包", value: data });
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
  if (offset + 1 > end) return runtime.failTruncated(state, "target", offset, end, 1);
  const targetRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "target",
    original: "升级类型",
    value: nameTables.TARGET.byCode[targetRaw] ?? targetRaw,
    raw: targetRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "result", offset, end, 1);
  const resultRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "result",
    original: "升级结果",
    value: nameTables.RESULT_DONE_2.byCode[resultRaw] ?? resultRaw,
    raw: resultRaw,
  });
  offset += 1;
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
  if (offset + 2 > end) return runtime.failTruncated(state, "count", offset, end, 2);
  const count = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "count",
    original: "数据项个数",
    value: count,
    raw: count,
  });
  offset += 2;
  if (offset + 5 > end) return runtime.failTruncated(state, "time", offset, end, 5);
  const time = runtime.toHex(bytes, offset, offset + 5);
  runtime.addExplanationRow(state, bytes, offset, offset + 5, {
    path: "time",
    original: "CAN 总线数据接收时间",
    value: time,
  });
  offset += 5;
  const frames: Array<{ can: types.CanWord; data: string }> = new Array(
    Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
  );
  for (let index = 0; index < count; index++) {
    const start = offset;
    if (index === runtime.LIST_ELEMENTS_MAX) return runtime.failTooManyElements(state, `frames[${index}]`, offset);
    if (offset + 4 > end) return runtime.failTruncated(state, `frames[${index}].can`, offset, end, 4);
    const canRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `frames[${index}].can`,
      original: "CAN ID",
      value: {
        id: canRaw & 0x1fffffff,
        averaged: (canRaw & 0x20000000) !== 0,
        extended: (canRaw & 0x40000000) !== 0,
        channel: nameTables.CHANNEL.byCode[canRaw >>> 31 & 0x01] ?? (canRaw >>> 31 & 0x01),
      },
      raw: canRaw,
    });
    offset += 4;
    if (offset + 8 > end) return runtime.failTruncated(state, `frames[${index}].data`, offset, end, 8);
    const data = runtime.toHex(bytes, offset, offset + 8);
    runtime.addExplanationRow(state, bytes, offset, offset + 8, {
      path: `frames[${index}].data`,
      original: "CAN DATA",
      value: data,
    });
    offset += 8;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 4, { path: "data.length", value: length, raw: length });
  offset += 4;
  if (offset + length > end) return runtime.failTruncated(state, "data", offset, end, length);
  const dataEnd = offset + length;
  const data = runtime.toHex(bytes, offset, dataEnd);
  runtime.addExplanationRow(state, bytes, offset, dataEnd, { path: "data", original: "压缩消息体", value: data });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "透传消息类型",
    value: nameTables.TYPE_GNSS_DETAIL.byCode[typeRaw] ?? typeRaw,
    raw: typeRaw,
  });
  offset += 1;
  let data: { layout?: "peripherals"; peripherals: ("adas" | "driver" | "tyres" | "blindSpot" | number)[] } | {
    layout?: "bytes";
    data: string;
  } | string;
  if (typeRaw === 247 || typeRaw === 248) {
    const start = offset;
    const savepoint = state.annotations.length;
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "data.peripherals.count",
            value: count,
            raw: count,
          });
          offset += 1;
          const peripherals: Array<"adas" | "driver" | "tyres" | "blindSpot" | number> = new Array(
            Math.min(count, end - offset, runtime.LIST_ELEMENTS_MAX),
          );
          for (let index = 0; index < count; index++) {
            if (offset + 1 > end) {
              runtime.failTruncated(state, `data.peripherals[${index}]`, offset, end, 1);
              break layout;
            }
            const elementRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index}]`,
              original: "外设 ID",
              value: nameTables.ELEMENT.byCode[elementRaw] ?? elementRaw,
              raw: elementRaw,
            });
            offset += 1;
            peripherals[index] = nameTables.ELEMENT.byCode[elementRaw] ?? elementRaw;
          }
          data2 = { layout: "peripherals", peripherals };
        } else if (attempt % 2 === 1) {
          const data3 = runtime.toHex(bytes, offset, end);
          runtime.addExplanationRow(state, bytes, offset, end, {
            path: "data.data",
            original: "透传消息内容",
            value: data3,
          });
          offset = end;
          data2 = { layout: "bytes", data: data3 };
        }
      }
      if (data2 !== undefined && (offset === end || attempt >= 2)) break;
      if (attempt === 4) return undefined;
      data2 = undefined;
      offset = start;
      state.annotations.length = savepoint;
    }
    data = data2;
  } else {
    const data4 = runtime.toHex(bytes, offset, end);
    runtime.addExplanationRow(state, bytes, offset, end, { path: "data", original: "透传消息内容", value: data4 });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "type",
    original: "透传消息类型",
    value: nameTables.TYPE_GNSS_DETAIL.byCode[typeRaw] ?? typeRaw,
    raw: typeRaw,
  });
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
    const savepoint = state.annotations.length;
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "data.peripherals.count",
            value: count,
            raw: count,
          });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index}].peripheral`,
              original: "外设 ID",
              value: nameTables.PERIPHERAL.byCode[peripheralRaw] ?? peripheralRaw,
              raw: peripheralRaw,
            });
            offset += 1;
            if (offset + 1 > end) {
              runtime.failTruncated(state, `data.peripherals[${index}].value`, offset, end, 1);
              break layout;
            }
            const length = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index}].value.length`,
              value: length,
              raw: length,
            });
            offset += 1;
            if (offset + length > end) {
              runtime.failTruncated(state, `data.peripherals[${index}].value`, offset, end, length);
              break layout;
            }
            const valueEnd = offset + length;
            const start3 = offset;
            if (offset + 1 > valueEnd) {
              runtime.failTruncated(state, `data.peripherals[${index}].value.state`, offset, valueEnd, 1);
              break layout;
            }
            const stateRaw = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index}].value.state`,
              original: "工作状态",
              value: nameTables.STATE_WORKING.byCode[stateRaw] ?? stateRaw,
              raw: stateRaw,
            });
            offset += 1;
            if (offset + 4 > valueEnd) {
              runtime.failTruncated(state, `data.peripherals[${index}].value.faults`, offset, valueEnd, 4);
              break layout;
            }
            const faultsRaw =
              (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
            runtime.addExplanationRow(state, bytes, offset, offset + 4, {
              path: `data.peripherals[${index}].value.faults`,
              original: "报警状态",
              value: runtime.listSetBits(faultsRaw, nameTables.UNNAMED),
              raw: faultsRaw,
            });
            offset += 4;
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
          runtime.addExplanationRow(state, bytes, offset, end, {
            path: "data.data",
            original: "透传消息内容",
            value: data3,
          });
          offset = end;
          data2 = { layout: "bytes", data: data3 };
        }
      }
      if (data2 !== undefined && (offset === end || attempt >= 2)) break;
      if (attempt === 4) return undefined;
      data2 = undefined;
      offset = start;
      state.annotations.length = savepoint;
    }
    data = data2;
  } else if (typeRaw === 248) {
    const start4 = offset;
    const savepoint2 = state.annotations.length;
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
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: "data.peripherals.count",
            value: count2,
            raw: count2,
          });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index2}].peripheral`,
              original: "外设 ID",
              value: nameTables.PERIPHERAL.byCode[peripheralRaw2] ?? peripheralRaw2,
              raw: peripheralRaw2,
            });
            offset += 1;
            if (offset + 1 > end) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value`, offset, end, 1);
              break layout2;
            }
            const length2 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index2}].value.length`,
              value: length2,
              raw: length2,
            });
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
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index2}].value.company.length`,
              value: length3,
              raw: length3,
            });
            offset += 1;
            if (offset + length3 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.company`, offset, valueEnd2, length3);
              break layout2;
            }
            const companyEnd = offset + length3;
            const company = runtime.readText(bytes, offset, companyEnd, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, companyEnd, {
              path: `data.peripherals[${index2}].value.company`,
              original: "公司名称",
              value: company,
            });
            offset = companyEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.model`, offset, valueEnd2, 1);
              break layout2;
            }
            const length4 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index2}].value.model.length`,
              value: length4,
              raw: length4,
            });
            offset += 1;
            if (offset + length4 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.model`, offset, valueEnd2, length4);
              break layout2;
            }
            const modelEnd = offset + length4;
            const model = runtime.readText(bytes, offset, modelEnd, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, modelEnd, {
              path: `data.peripherals[${index2}].value.model`,
              original: "产品型号",
              value: model,
            });
            offset = modelEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.hardwareVersion`, offset, valueEnd2, 1);
              break layout2;
            }
            const length5 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index2}].value.hardwareVersion.length`,
              value: length5,
              raw: length5,
            });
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
            runtime.addExplanationRow(state, bytes, offset, hardwareVersionEnd, {
              path: `data.peripherals[${index2}].value.hardwareVersion`,
              original: "硬件版本号",
              value: hardwareVersion,
            });
            offset = hardwareVersionEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.softwareVersion`, offset, valueEnd2, 1);
              break layout2;
            }
            const length6 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index2}].value.softwareVersion.length`,
              value: length6,
              raw: length6,
            });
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
            runtime.addExplanationRow(state, bytes, offset, softwareVersionEnd, {
              path: `data.peripherals[${index2}].value.softwareVersion`,
              original: "软件版本号",
              value: softwareVersion,
            });
            offset = softwareVersionEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.deviceId`, offset, valueEnd2, 1);
              break layout2;
            }
            const length7 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index2}].value.deviceId.length`,
              value: length7,
              raw: length7,
            });
            offset += 1;
            if (offset + length7 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.deviceId`, offset, valueEnd2, length7);
              break layout2;
            }
            const deviceIdEnd = offset + length7;
            const deviceId = runtime.readText(bytes, offset, deviceIdEnd, "gbk", "none");
            runtime.addExplanationRow(state, bytes, offset, deviceIdEnd, {
              path: `data.peripherals[${index2}].value.deviceId`,
              original: "设备 ID",
              value: deviceId,
            });
            offset = deviceIdEnd;
            if (offset + 1 > valueEnd2) {
              runtime.failTruncated(state, `data.peripherals[${index2}].value.customerCode`, offset, valueEnd2, 1);
              break layout2;
            }
            const length8 = bytes[offset];
            runtime.addExplanationRow(state, bytes, offset, offset + 1, {
              path: `data.peripherals[${index2}].value.customerCode.length`,
              value: length8,
              raw: length8,
            });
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
            runtime.addExplanationRow(state, bytes, offset, customerCodeEnd, {
              path: `data.peripherals[${index2}].value.customerCode`,
              original: "客户代码",
              value: customerCode,
            });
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
          runtime.addExplanationRow(state, bytes, offset, end, {
            path: "data.data",
            original: "透传消息内容",
            value: data5,
          });
          offset = end;
          data4 = { layout: "bytes", data: data5 };
        }
      }
      if (data4 !== undefined && (offset === end || attempt2 >= 2)) break;
      if (attempt2 === 4) return undefined;
      data4 = undefined;
      offset = start4;
      state.annotations.length = savepoint2;
    }
    data = data4;
  } else {
    const data6 = runtime.toHex(bytes, offset, end);
    runtime.addExplanationRow(state, bytes, offset, end, { path: "data", original: "透传消息内容", value: data6 });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "command",
    original: "命令字",
    value: command,
    raw: command,
  });
  offset += 1;
  const data = runtime.toHex(bytes, offset, end);
  runtime.addExplanationRow(state, bytes, offset, end, { path: "data", original: "数据块", value: data });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "command",
    original: "命令字",
    value: command,
    raw: command,
  });
  offset += 1;
  const data = runtime.toHex(bytes, offset, end);
  runtime.addExplanationRow(state, bytes, offset, end, { path: "data", original: "数据块", value: data });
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
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "command", offset, end, 1);
  const command = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "command",
    original: "命令字",
    value: command,
    raw: command,
  });
  offset += 1;
  const data = runtime.toHex(bytes, offset, end);
  runtime.addExplanationRow(state, bytes, offset, end, { path: "data", original: "数据块", value: data });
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
    runtime.addExplanationRow(state, bytes, offset, offset + 2, {
      path: "count",
      original: "控制类型数量",
      value: count,
      raw: count,
    });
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
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: "control",
      original: "控制标志",
      value: {
        doors: nameTables.DOORS.byCode[controlRaw & 0x01] ?? (controlRaw & 0x01),
        reserved: (controlRaw & 0xfe) >>> 0 || undefined,
      },
      raw: controlRaw,
    });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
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
    const savepoint = state.annotations.length;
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
      runtime.addExplanationRow(state, bytes, offset, offset + 2, {
        path: `[${entryCount}].id`,
        original: "控制类型 ID",
        value: runtime.formatHexId(id, 2),
        raw: id,
      });
      offset += 2;
      switch (id) {
        case 0x01: {
          if (offset + 1 > end) {
            runtime.failTruncated(state, `[${entryCount}].value`, offset, end, 1);
            break readEntry;
          }
          const doorsRaw = bytes[offset];
          runtime.addExplanationRow(state, bytes, offset, offset + 1, {
            path: `[${entryCount}].value`,
            original: "车门",
            value: nameTables.DOORS_LOCK.byCode[doorsRaw] ?? doorsRaw,
            raw: doorsRaw,
          });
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
    const explainedEnd = runtime.rollBackExceptRows(state, savepoint, start);
    if (explainedEnd < end) {
      runtime.addExplanationRow(state, bytes, explainedEnd, end, {
        path: `[${entryCount}].value`,
        value: runtime.toHex(bytes, explainedEnd, end),
      });
    }
    vehicleControls[entryCount++] = runtime.createUnreadEntry(state, bytes, start, end);
    offset = end;
  }
  runtime.consumeEntries(state, entryCount, offset - listStart);
  if (offset < end && entryCount < outerCount) {
    runtime.addExplanationRow(state, bytes, offset, end, { path: `[${entryCount}].value`, value: end - offset });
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
  runtime.addExplanationRow(state, bytes, offset, offset + 4, { path: "data.length", value: length, raw: length });
  offset += 4;
  if (offset + length > end) return runtime.failTruncated(state, "data", offset, end, length);
  const dataEnd = offset + length;
  const data = runtime.toHex(bytes, offset, dataEnd);
  runtime.addExplanationRow(state, bytes, offset, dataEnd, { path: "data", original: "电子运单内容", value: data });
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "command", offset, end, 1);
  const commandRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "command",
    original: "控制指令",
    value: nameTables.COMMAND_CLOSE.byCode[commandRaw] ?? commandRaw,
    raw: commandRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "close", offset, end, 1);
  const closeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "close",
    original: "关闭音视频类型",
    value: nameTables.CLOSE.byCode[closeRaw] ?? closeRaw,
    raw: closeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "stream", offset, end, 1);
  const streamRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "stream",
    original: "码流类型",
    value: nameTables.STREAM.byCode[streamRaw] ?? streamRaw,
    raw: streamRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "command", offset, end, 1);
  const commandRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "command",
    original: "回放控制",
    value: nameTables.COMMAND_PLAY.byCode[commandRaw] ?? commandRaw,
    raw: commandRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "rate", offset, end, 1);
  const rateRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "rate",
    original: "快进或快退倍数",
    value: nameTables.RATE.byCode[rateRaw] ?? rateRaw,
    raw: rateRaw,
  });
  offset += 1;
  if (offset + 6 > end) return runtime.failTruncated(state, "seekTime", offset, end, 6);
  const seekTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "seekTime",
    original: "拖动回放位置",
    value: seekTime,
  });
  offset += 6;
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
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "command", offset, end, 1);
  const commandRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "command",
    original: "上传控制",
    value: nameTables.COMMAND_PAUSE.byCode[commandRaw] ?? commandRaw,
    raw: commandRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "change", offset, end, 1);
  const changeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "change",
    original: "调整方式",
    value: nameTables.CHANGE.byCode[changeRaw] ?? changeRaw,
    raw: changeRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "state", offset, end, 1);
  const stateRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "state",
    original: "启停标识",
    value: nameTables.STATE_OFF.byCode[stateRaw] ?? stateRaw,
    raw: stateRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "change", offset, end, 1);
  const changeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "change",
    original: "调整方式",
    value: nameTables.CHANGE.byCode[changeRaw] ?? changeRaw,
    raw: changeRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 6 > end) return runtime.failTruncated(state, "startTime", offset, end, 6);
  const startTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "startTime",
    original: "开始时间",
    value: startTime,
  });
  offset += 6;
  if (offset + 6 > end) return runtime.failTruncated(state, "endTime", offset, end, 6);
  const endTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "endTime",
    original: "结束时间",
    value: endTime,
  });
  offset += 6;
  if (offset + 4 > end) return runtime.failTruncated(state, "videoAlarms", offset, end, 4);
  const videoAlarmsRaw =
    (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "videoAlarms",
    original: "视频报警标志",
    value: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
    raw: videoAlarmsRaw,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "alarms", offset, end, 4);
  const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarms",
    original: "报警标志",
    value: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    raw: alarmsRaw,
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "media", offset, end, 1);
  const mediaRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "media",
    original: "音视频资源类型",
    value: nameTables.MEDIA.byCode[mediaRaw] ?? mediaRaw,
    raw: mediaRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "stream", offset, end, 1);
  const streamRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "stream",
    original: "码流类型",
    value: nameTables.STREAM_ANY.byCode[streamRaw] ?? streamRaw,
    raw: streamRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "store", offset, end, 1);
  const storeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "store",
    original: "存储器类型",
    value: nameTables.STORE.byCode[storeRaw] ?? storeRaw,
    raw: storeRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "packetLossPercent", offset, end, 1);
  const packetLossPercent = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "packetLossPercent",
    original: "丢包率",
    value: packetLossPercent,
    raw: packetLossPercent,
    unit: "%",
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "direction", offset, end, 1);
  const directionRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "direction",
    original: "方向",
    value: nameTables.DIRECTION_STOP.byCode[directionRaw] ?? directionRaw,
    raw: directionRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "speed", offset, end, 1);
  const speed = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "speed",
    original: "速度",
    value: speed,
    raw: speed,
  });
  offset += 1;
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
  if (offset + 6 > end) return runtime.failTruncated(state, "startTime", offset, end, 6);
  const startTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "startTime",
    original: "开始时间",
    value: startTime,
  });
  offset += 6;
  if (offset + 6 > end) return runtime.failTruncated(state, "endTime", offset, end, 6);
  const endTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "endTime",
    original: "结束时间",
    value: endTime,
  });
  offset += 6;
  if (offset + 2 > end) return runtime.failTruncated(state, "boarded", offset, end, 2);
  const boarded = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "boarded",
    original: "上车人数",
    value: boarded,
    raw: boarded,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "alighted", offset, end, 2);
  const alighted = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "alighted",
    original: "下车人数",
    value: alighted,
    raw: alighted,
  });
  offset += 2;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 4 > end) return runtime.failTruncated(state, "recordings", offset, end, 4);
  const count = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, { path: "recordings.count", value: count, raw: count });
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
    if (offset + 1 > end) return runtime.failTruncated(state, `recordings[${index}].channel`, offset, end, 1);
    const channel = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: `recordings[${index}].channel`,
      original: "逻辑通道号",
      value: channel,
      raw: channel,
    });
    offset += 1;
    if (offset + 6 > end) return runtime.failTruncated(state, `recordings[${index}].startTime`, offset, end, 6);
    const startTime = runtime.readBcdTime(bytes, offset, state.zone);
    runtime.addExplanationRow(state, bytes, offset, offset + 6, {
      path: `recordings[${index}].startTime`,
      original: "开始时间",
      value: startTime,
    });
    offset += 6;
    if (offset + 6 > end) return runtime.failTruncated(state, `recordings[${index}].endTime`, offset, end, 6);
    const endTime = runtime.readBcdTime(bytes, offset, state.zone);
    runtime.addExplanationRow(state, bytes, offset, offset + 6, {
      path: `recordings[${index}].endTime`,
      original: "结束时间",
      value: endTime,
    });
    offset += 6;
    if (offset + 4 > end) return runtime.failTruncated(state, `recordings[${index}].videoAlarms`, offset, end, 4);
    const videoAlarmsRaw =
      (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `recordings[${index}].videoAlarms`,
      original: "视频报警标志",
      value: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
      raw: videoAlarmsRaw,
    });
    offset += 4;
    if (offset + 4 > end) return runtime.failTruncated(state, `recordings[${index}].alarms`, offset, end, 4);
    const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
      0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `recordings[${index}].alarms`,
      original: "报警标志",
      value: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
      raw: alarmsRaw,
    });
    offset += 4;
    if (offset + 1 > end) return runtime.failTruncated(state, `recordings[${index}].media`, offset, end, 1);
    const mediaRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: `recordings[${index}].media`,
      original: "音视频资源类型",
      value: nameTables.MEDIA.byCode[mediaRaw] ?? mediaRaw,
      raw: mediaRaw,
    });
    offset += 1;
    if (offset + 1 > end) return runtime.failTruncated(state, `recordings[${index}].stream`, offset, end, 1);
    const streamRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: `recordings[${index}].stream`,
      original: "码流类型",
      value: nameTables.STREAM_ANY.byCode[streamRaw] ?? streamRaw,
      raw: streamRaw,
    });
    offset += 1;
    if (offset + 1 > end) return runtime.failTruncated(state, `recordings[${index}].store`, offset, end, 1);
    const storeRaw = bytes[offset];
    runtime.addExplanationRow(state, bytes, offset, offset + 1, {
      path: `recordings[${index}].store`,
      original: "存储器类型",
      value: nameTables.STORE.byCode[storeRaw] ?? storeRaw,
      raw: storeRaw,
    });
    offset += 1;
    if (offset + 4 > end) return runtime.failTruncated(state, `recordings[${index}].sizeBytes`, offset, end, 4);
    const sizeBytes = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
      0;
    runtime.addExplanationRow(state, bytes, offset, offset + 4, {
      path: `recordings[${index}].sizeBytes`,
      original: "文件大小",
      value: sizeBytes,
      raw: sizeBytes,
      unit: "bytes",
    });
    offset += 4;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "host.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "host", offset, end, length);
  const hostEnd = offset + length;
  const host = runtime.readText(bytes, offset, hostEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, hostEnd, { path: "host", original: "服务器地址", value: host });
  offset = hostEnd;
  if (offset + 2 > end) return runtime.failTruncated(state, "tcpPort", offset, end, 2);
  const tcpPort = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "tcpPort",
    original: "TCP 端口",
    value: tcpPort,
    raw: tcpPort,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "udpPort", offset, end, 2);
  const udpPort = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "udpPort",
    original: "UDP 端口",
    value: udpPort,
    raw: udpPort,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "kind", offset, end, 1);
  const kindRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "kind",
    original: "数据类型",
    value: nameTables.KIND_AUDIO_VIDEO_2.byCode[kindRaw] ?? kindRaw,
    raw: kindRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "stream", offset, end, 1);
  const streamRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "stream",
    original: "码流类型",
    value: nameTables.STREAM.byCode[streamRaw] ?? streamRaw,
    raw: streamRaw,
  });
  offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "host.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "host", offset, end, length);
  const hostEnd = offset + length;
  const host = runtime.readText(bytes, offset, hostEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, hostEnd, { path: "host", original: "服务器地址", value: host });
  offset = hostEnd;
  if (offset + 2 > end) return runtime.failTruncated(state, "tcpPort", offset, end, 2);
  const tcpPort = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "tcpPort",
    original: "TCP 端口",
    value: tcpPort,
    raw: tcpPort,
  });
  offset += 2;
  if (offset + 2 > end) return runtime.failTruncated(state, "udpPort", offset, end, 2);
  const udpPort = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "udpPort",
    original: "UDP 端口",
    value: udpPort,
    raw: udpPort,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "media", offset, end, 1);
  const mediaRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "media",
    original: "音视频资源类型",
    value: nameTables.MEDIA.byCode[mediaRaw] ?? mediaRaw,
    raw: mediaRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "stream", offset, end, 1);
  const streamRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "stream",
    original: "码流类型",
    value: nameTables.STREAM_ANY.byCode[streamRaw] ?? streamRaw,
    raw: streamRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "store", offset, end, 1);
  const storeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "store",
    original: "存储器类型",
    value: nameTables.STORE.byCode[storeRaw] ?? storeRaw,
    raw: storeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "mode", offset, end, 1);
  const modeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "mode",
    original: "回放方式",
    value: nameTables.MODE.byCode[modeRaw] ?? modeRaw,
    raw: modeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "rate", offset, end, 1);
  const rateRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "rate",
    original: "快进或快退倍数",
    value: nameTables.RATE.byCode[rateRaw] ?? rateRaw,
    raw: rateRaw,
  });
  offset += 1;
  if (offset + 6 > end) return runtime.failTruncated(state, "startTime", offset, end, 6);
  const startTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "startTime",
    original: "开始时间",
    value: startTime,
  });
  offset += 6;
  if (offset + 6 > end) return runtime.failTruncated(state, "endTime", offset, end, 6);
  const endTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "endTime",
    original: "结束时间",
    value: endTime,
  });
  offset += 6;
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
  if (offset + 2 > end) return runtime.failTruncated(state, "replySerial", offset, end, 2);
  const replySerial = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "replySerial",
    original: "应答流水号",
    value: replySerial,
    raw: replySerial,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "result", offset, end, 1);
  const resultRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "result",
    original: "结果",
    value: nameTables.RESULT_DONE_3.byCode[resultRaw] ?? resultRaw,
    raw: resultRaw,
  });
  offset += 1;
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
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "host.length", value: length, raw: length });
  offset += 1;
  if (offset + length > end) return runtime.failTruncated(state, "host", offset, end, length);
  const hostEnd = offset + length;
  const host = runtime.readText(bytes, offset, hostEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, hostEnd, { path: "host", original: "FTP 服务器地址", value: host });
  offset = hostEnd;
  if (offset + 2 > end) return runtime.failTruncated(state, "port", offset, end, 2);
  const port = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "port",
    original: "FTP 服务器端口",
    value: port,
    raw: port,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "user", offset, end, 1);
  const length2 = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "user.length", value: length2, raw: length2 });
  offset += 1;
  if (offset + length2 > end) return runtime.failTruncated(state, "user", offset, end, length2);
  const userEnd = offset + length2;
  const user = runtime.readText(bytes, offset, userEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, userEnd, { path: "user", original: "用户名", value: user });
  offset = userEnd;
  if (offset + 1 > end) return runtime.failTruncated(state, "password", offset, end, 1);
  const length3 = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "password.length",
    value: length3,
    raw: length3,
  });
  offset += 1;
  if (offset + length3 > end) return runtime.failTruncated(state, "password", offset, end, length3);
  const passwordEnd = offset + length3;
  const password = runtime.readText(bytes, offset, passwordEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, passwordEnd, { path: "password", original: "密码", value: password });
  runtime.addSecretRange(state, offset, passwordEnd);
  offset = passwordEnd;
  if (offset + 1 > end) return runtime.failTruncated(state, "path", offset, end, 1);
  const length4 = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, { path: "path.length", value: length4, raw: length4 });
  offset += 1;
  if (offset + length4 > end) return runtime.failTruncated(state, "path", offset, end, length4);
  const pathEnd = offset + length4;
  const path2 = runtime.readText(bytes, offset, pathEnd, "gbk", "none");
  runtime.addExplanationRow(state, bytes, offset, pathEnd, { path: "path", original: "文件上传路径", value: path2 });
  offset = pathEnd;
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 6 > end) return runtime.failTruncated(state, "startTime", offset, end, 6);
  const startTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "startTime",
    original: "开始时间",
    value: startTime,
  });
  offset += 6;
  if (offset + 6 > end) return runtime.failTruncated(state, "endTime", offset, end, 6);
  const endTime = runtime.readBcdTime(bytes, offset, state.zone);
  runtime.addExplanationRow(state, bytes, offset, offset + 6, {
    path: "endTime",
    original: "结束时间",
    value: endTime,
  });
  offset += 6;
  if (offset + 4 > end) return runtime.failTruncated(state, "videoAlarms", offset, end, 4);
  const videoAlarmsRaw =
    (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "videoAlarms",
    original: "视频报警标志",
    value: runtime.listSetBits(videoAlarmsRaw, nameTables.VIDEO_ALARMS),
    raw: videoAlarmsRaw,
  });
  offset += 4;
  if (offset + 4 > end) return runtime.failTruncated(state, "alarms", offset, end, 4);
  const alarmsRaw = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>> 0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "alarms",
    original: "报警标志",
    value: runtime.listSetBits(alarmsRaw, nameTables.ALARMS),
    raw: alarmsRaw,
  });
  offset += 4;
  if (offset + 1 > end) return runtime.failTruncated(state, "media", offset, end, 1);
  const mediaRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "media",
    original: "音视频资源类型",
    value: nameTables.MEDIA.byCode[mediaRaw] ?? mediaRaw,
    raw: mediaRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "stream", offset, end, 1);
  const streamRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "stream",
    original: "码流类型",
    value: nameTables.STREAM_ANY.byCode[streamRaw] ?? streamRaw,
    raw: streamRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "store", offset, end, 1);
  const storeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "store",
    original: "存储器类型",
    value: nameTables.STORE.byCode[storeRaw] ?? storeRaw,
    raw: storeRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "links", offset, end, 1);
  const linksRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "links",
    original: "任务执行条件",
    value: runtime.listSetBits(linksRaw, nameTables.LINKS),
    raw: linksRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "audioCodec", offset, end, 1);
  const audioCodecRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "audioCodec",
    original: "输入音频编码方式",
    value: nameTables.AUDIO_CODEC.byCode[audioCodecRaw] ?? audioCodecRaw,
    raw: audioCodecRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "audioChannels", offset, end, 1);
  const audioChannels = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "audioChannels",
    original: "输入音频声道数",
    value: audioChannels,
    raw: audioChannels,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "sampleRate", offset, end, 1);
  const sampleRateRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "sampleRate",
    original: "输入音频采样率",
    value: nameTables.SAMPLE_RATE_8K_HZ.byCode[sampleRateRaw] ?? sampleRateRaw,
    raw: sampleRateRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "sampleSize", offset, end, 1);
  const sampleSizeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "sampleSize",
    original: "输入音频采样位数",
    value: nameTables.SAMPLE_SIZE.byCode[sampleSizeRaw] ?? sampleSizeRaw,
    raw: sampleSizeRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "audioFrameLength", offset, end, 2);
  const audioFrameLength = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "audioFrameLength",
    original: "音频帧长度",
    value: audioFrameLength,
    raw: audioFrameLength,
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "audioOutput", offset, end, 1);
  const audioOutputRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "audioOutput",
    original: "是否支持音频输出",
    value: nameTables.AUDIO_OUTPUT_NO.byCode[audioOutputRaw] ?? audioOutputRaw,
    raw: audioOutputRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "videoCodec", offset, end, 1);
  const videoCodecRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "videoCodec",
    original: "视频编码方式",
    value: nameTables.VIDEO_CODEC.byCode[videoCodecRaw] ?? videoCodecRaw,
    raw: videoCodecRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxAudioChannels", offset, end, 1);
  const maxAudioChannels = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxAudioChannels",
    original: "终端支持的最大音频物理通道数量",
    value: maxAudioChannels,
    raw: maxAudioChannels,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "maxVideoChannels", offset, end, 1);
  const maxVideoChannels = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "maxVideoChannels",
    original: "终端支持的最大视频物理通道数量",
    value: maxVideoChannels,
    raw: maxVideoChannels,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "state", offset, end, 1);
  const stateRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "state",
    original: "启停标识",
    value: nameTables.STATE_OFF.byCode[stateRaw] ?? stateRaw,
    raw: stateRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "channel", offset, end, 1);
  const channel = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "channel",
    original: "逻辑通道号",
    value: channel,
    raw: channel,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "change", offset, end, 1);
  const changeRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "change",
    original: "调整方式",
    value: nameTables.CHANGE.byCode[changeRaw] ?? changeRaw,
    raw: changeRaw,
  });
  offset += 1;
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
  if (offset + 1 > end) return runtime.failTruncated(state, "rateControl", offset, end, 1);
  const rateControlRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "rateControl",
    original: "编码模式",
    value: nameTables.RATE_CONTROL.byCode[rateControlRaw] ?? rateControlRaw,
    raw: rateControlRaw,
  });
  offset += 1;
  if (offset + 1 > end) return runtime.failTruncated(state, "resolution", offset, end, 1);
  const resolutionRaw = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "resolution",
    original: "分辨率",
    value: nameTables.RESOLUTION_QCIF.byCode[resolutionRaw] ?? resolutionRaw,
    raw: resolutionRaw,
  });
  offset += 1;
  if (offset + 2 > end) return runtime.failTruncated(state, "keyFrameInterval", offset, end, 2);
  const keyFrameInterval = bytes[offset] << 8 | bytes[offset + 1];
  runtime.addExplanationRow(state, bytes, offset, offset + 2, {
    path: "keyFrameInterval",
    original: "关键帧间隔",
    value: keyFrameInterval,
    raw: keyFrameInterval,
    unit: "frames",
  });
  offset += 2;
  if (offset + 1 > end) return runtime.failTruncated(state, "framesPerS", offset, end, 1);
  const framesPerS = bytes[offset];
  runtime.addExplanationRow(state, bytes, offset, offset + 1, {
    path: "framesPerS",
    original: "目标帧率",
    value: framesPerS,
    raw: framesPerS,
    unit: "1/s",
  });
  offset += 1;
  if (offset + 4 > end) return runtime.failTruncated(state, "bitRateKbps", offset, end, 4);
  const bitRateKbps = (bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 | bytes[offset + 3]) >>>
    0;
  runtime.addExplanationRow(state, bytes, offset, offset + 4, {
    path: "bitRateKbps",
    original: "目标码率",
    value: bitRateKbps,
    raw: bitRateKbps,
    unit: "kbit/s",
  });
  offset += 4;
  state.offset = offset;
  return {
    rateControl: nameTables.RATE_CONTROL.byCode[rateControlRaw] ?? rateControlRaw,
    resolution: nameTables.RESOLUTION_QCIF.byCode[resolutionRaw] ?? resolutionRaw,
    keyFrameInterval,
    framesPerS,
    bitRateKbps,
  };
}
