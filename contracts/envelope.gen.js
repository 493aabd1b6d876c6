// deno-lint-ignore-file
/*Generated from envelope.proto.*/
import $protobuf from "protobufjs/minimal.js";

const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object,
  $undefined = $util.global.undefined,
  $Error = $util.global.Error,
  $RangeError = $util.global.RangeError;

const $root = $protobuf.roots["default"] || ($protobuf.roots["default"] = {});

export const vehicle = $root.vehicle = (() => {
  const vehicle = {};

  vehicle.v1 = (function () {
    const v1 = {};

    v1.Source = (function () {
      const valuesById = $Object.create(null), values = $Object.create(valuesById);
      values[valuesById[0] = "SOURCE_UNSPECIFIED"] = 0;
      values[valuesById[1] = "GB32960"] = 1;
      values[valuesById[2] = "JT808"] = 2;
      values[valuesById[3] = "YUTONG_MQTT"] = 3;
      return values;
    })();

    v1.Envelope = (function () {
      const Envelope = function (properties) {
        if (properties) {
          for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i) {
            if (properties[keys[i]] != null && keys[i] !== "__proto__") {
              this[keys[i]] = properties[keys[i]];
            }
          }
        }
      };

      Envelope.prototype.schemaVersion = 0;
      Envelope.prototype.eventId = "";
      Envelope.prototype.traceId = "";
      Envelope.prototype.vehicle = "";
      Envelope.prototype.vin = "";
      Envelope.prototype.source = 0;
      Envelope.prototype.deviceId = "";
      Envelope.prototype.eventTimeMs = $util.Long ? $util.Long.fromBits(0, 0, false) : 0;
      Envelope.prototype.ingestTimeMs = $util.Long ? $util.Long.fromBits(0, 0, false) : 0;
      Envelope.prototype.rawUri = "";
      Envelope.prototype.rawId = "";
      Envelope.prototype.raw = null;
      Envelope.prototype.telemetry = null;
      Envelope.prototype.session = null;
      Envelope.prototype.retraction = null;
      Envelope.prototype.timeTrusted = false;
      Envelope.prototype.backfill = false;
      Envelope.prototype.claimedTimeMs = null;

      let $oneOfFields;

      $Object.defineProperty(Envelope.prototype, "body", {
        get: $util.oneOfGetter($oneOfFields = ["raw", "telemetry", "session", "retraction"]),
        set: $util.oneOfSetter($oneOfFields),
      });

      // Virtual OneOf for proto3 optional field
      $Object.defineProperty(Envelope.prototype, "_claimedTimeMs", {
        get: $util.oneOfGetter($oneOfFields = ["claimedTimeMs"]),
        set: $util.oneOfSetter($oneOfFields),
      });

      Envelope.encode = function (message, writer, _depth) {
        if (!writer) {
          writer = $Writer.create();
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $util.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        if (
          message.schemaVersion != null && $Object.hasOwnProperty.call(message, "schemaVersion") &&
          message.schemaVersion !== 0
        ) {
          writer.uint32(8).uint32(message.schemaVersion);
        }
        if (message.eventId != null && $Object.hasOwnProperty.call(message, "eventId") && message.eventId !== "") {
          writer.uint32(18).string(message.eventId);
        }
        if (message.traceId != null && $Object.hasOwnProperty.call(message, "traceId") && message.traceId !== "") {
          writer.uint32(26).string(message.traceId);
        }
        if (message.vehicle != null && $Object.hasOwnProperty.call(message, "vehicle") && message.vehicle !== "") {
          writer.uint32(34).string(message.vehicle);
        }
        if (message.vin != null && $Object.hasOwnProperty.call(message, "vin") && message.vin !== "") {
          writer.uint32(42).string(message.vin);
        }
        if (message.source != null && $Object.hasOwnProperty.call(message, "source") && message.source !== 0) {
          writer.uint32(48).int32(message.source);
        }
        if (message.deviceId != null && $Object.hasOwnProperty.call(message, "deviceId") && message.deviceId !== "") {
          writer.uint32(58).string(message.deviceId);
        }
        if (
          message.eventTimeMs != null && $Object.hasOwnProperty.call(message, "eventTimeMs") &&
          (typeof message.eventTimeMs === "object"
            ? message.eventTimeMs.low || message.eventTimeMs.high
            : message.eventTimeMs !== 0)
        ) {
          writer.uint32(64).int64(message.eventTimeMs);
        }
        if (
          message.ingestTimeMs != null && $Object.hasOwnProperty.call(message, "ingestTimeMs") &&
          (typeof message.ingestTimeMs === "object"
            ? message.ingestTimeMs.low || message.ingestTimeMs.high
            : message.ingestTimeMs !== 0)
        ) {
          writer.uint32(72).int64(message.ingestTimeMs);
        }
        if (message.rawUri != null && $Object.hasOwnProperty.call(message, "rawUri") && message.rawUri !== "") {
          writer.uint32(82).string(message.rawUri);
        }
        if (message.rawId != null && $Object.hasOwnProperty.call(message, "rawId") && message.rawId !== "") {
          writer.uint32(90).string(message.rawId);
        }
        if (message.raw != null && $Object.hasOwnProperty.call(message, "raw")) {
          $root.vehicle.v1.RawFrame.encode(message.raw, writer.uint32(98).fork(), _depth + 1).ldelim();
        }
        if (message.telemetry != null && $Object.hasOwnProperty.call(message, "telemetry")) {
          $root.vehicle.v1.TelemetrySnapshot.encode(message.telemetry, writer.uint32(106).fork(), _depth + 1).ldelim();
        }
        if (message.session != null && $Object.hasOwnProperty.call(message, "session")) {
          $root.vehicle.v1.SessionChange.encode(message.session, writer.uint32(114).fork(), _depth + 1).ldelim();
        }
        if (
          message.timeTrusted != null && $Object.hasOwnProperty.call(message, "timeTrusted") &&
          message.timeTrusted !== false
        ) {
          writer.uint32(120).bool(message.timeTrusted);
        }
        if (
          message.backfill != null && $Object.hasOwnProperty.call(message, "backfill") && message.backfill !== false
        ) {
          writer.uint32(128).bool(message.backfill);
        }
        if (message.retraction != null && $Object.hasOwnProperty.call(message, "retraction")) {
          $root.vehicle.v1.Retraction.encode(message.retraction, writer.uint32(138).fork(), _depth + 1).ldelim();
        }
        if (message.claimedTimeMs != null && $Object.hasOwnProperty.call(message, "claimedTimeMs")) {
          writer.uint32(144).int64(message.claimedTimeMs);
        }
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns")) {
          for (let i = 0; i < message.$unknowns.length; ++i) {
            writer.raw(message.$unknowns[i]);
          }
        }
        return writer;
      };

      Envelope.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader)) {
          reader = $Reader.create(reader);
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $Reader.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        let end, message, value;
        if (length === $undefined) {
          end = reader.len;
        } else {
          end = reader.pos + length;
          if (end > reader.len) {
            throw $RangeError("index out of range");
          }
          length = reader.len;
          reader.len = end;
        }
        message = _target || new $root.vehicle.v1.Envelope();
        while (reader.pos < end) {
          let start = reader.pos;
          let tag = reader.tag();
          if (tag === _end) {
            _end = $undefined;
            break;
          }
          let wireType = tag & 7;
          switch (tag >>>= 3) {
            case 1: {
              if (wireType !== 0) {
                break;
              }
              if (value = reader.uint32()) {
                message.schemaVersion = value;
              } else {
                delete message.schemaVersion;
              }
              continue;
            }
            case 2: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.eventId = value;
              } else {
                delete message.eventId;
              }
              continue;
            }
            case 3: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.traceId = value;
              } else {
                delete message.traceId;
              }
              continue;
            }
            case 4: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.vehicle = value;
              } else {
                delete message.vehicle;
              }
              continue;
            }
            case 5: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.vin = value;
              } else {
                delete message.vin;
              }
              continue;
            }
            case 6: {
              if (wireType !== 0) {
                break;
              }
              if (value = reader.int32()) {
                message.source = value;
              } else {
                delete message.source;
              }
              continue;
            }
            case 7: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.deviceId = value;
              } else {
                delete message.deviceId;
              }
              continue;
            }
            case 8: {
              if (wireType !== 0) {
                break;
              }
              if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0) {
                message.eventTimeMs = value;
              } else {
                delete message.eventTimeMs;
              }
              continue;
            }
            case 9: {
              if (wireType !== 0) {
                break;
              }
              if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0) {
                message.ingestTimeMs = value;
              } else {
                delete message.ingestTimeMs;
              }
              continue;
            }
            case 10: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.rawUri = value;
              } else {
                delete message.rawUri;
              }
              continue;
            }
            case 11: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.rawId = value;
              } else {
                delete message.rawId;
              }
              continue;
            }
            case 12: {
              if (wireType !== 2) {
                break;
              }
              message.raw = $root.vehicle.v1.RawFrame.decode(
                reader,
                reader.size(),
                $undefined,
                _depth + 1,
                message.raw,
              );
              message.body = "raw";
              continue;
            }
            case 13: {
              if (wireType !== 2) {
                break;
              }
              message.telemetry = $root.vehicle.v1.TelemetrySnapshot.decode(
                reader,
                reader.size(),
                $undefined,
                _depth + 1,
                message.telemetry,
              );
              message.body = "telemetry";
              continue;
            }
            case 14: {
              if (wireType !== 2) {
                break;
              }
              message.session = $root.vehicle.v1.SessionChange.decode(
                reader,
                reader.size(),
                $undefined,
                _depth + 1,
                message.session,
              );
              message.body = "session";
              continue;
            }
            case 17: {
              if (wireType !== 2) {
                break;
              }
              message.retraction = $root.vehicle.v1.Retraction.decode(
                reader,
                reader.size(),
                $undefined,
                _depth + 1,
                message.retraction,
              );
              message.body = "retraction";
              continue;
            }
            case 15: {
              if (wireType !== 0) {
                break;
              }
              if (value = reader.bool()) {
                message.timeTrusted = value;
              } else {
                delete message.timeTrusted;
              }
              continue;
            }
            case 16: {
              if (wireType !== 0) {
                break;
              }
              if (value = reader.bool()) {
                message.backfill = value;
              } else {
                delete message.backfill;
              }
              continue;
            }
            case 18: {
              if (wireType !== 0) {
                break;
              }
              message.claimedTimeMs = reader.int64();
              message._claimedTimeMs = "claimedTimeMs";
              continue;
            }
          }
          reader.skipType(wireType, _depth, tag);
          if (!reader.discardUnknown) {
            $util.makeProp(message, "$unknowns", false);
            (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
          }
        }
        if (length !== $undefined) {
          if (reader.pos !== end) {
            throw $RangeError("index out of range");
          }
          reader.len = length;
        }
        if (_end !== $undefined) {
          throw $Error("missing end group");
        }
        return message;
      };

      return Envelope;
    })();

    v1.RawFrame = (function () {
      const RawFrame = function (properties) {
        if (properties) {
          for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i) {
            if (properties[keys[i]] != null && keys[i] !== "__proto__") {
              this[keys[i]] = properties[keys[i]];
            }
          }
        }
      };

      RawFrame.prototype.data = $util.newBuffer([]);
      RawFrame.prototype.peer = "";
      RawFrame.prototype.messageId = "";
      RawFrame.prototype.payloadJson = "";
      RawFrame.prototype.downlink = false;
      RawFrame.prototype.redacted = false;
      RawFrame.prototype.caller = "";
      RawFrame.prototype.errorCode = "";

      RawFrame.encode = function (message, writer, _depth) {
        if (!writer) {
          writer = $Writer.create();
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $util.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        if (message.data != null && $Object.hasOwnProperty.call(message, "data") && message.data.length) {
          writer.uint32(10).bytes(message.data);
        }
        if (message.peer != null && $Object.hasOwnProperty.call(message, "peer") && message.peer !== "") {
          writer.uint32(18).string(message.peer);
        }
        if (
          message.messageId != null && $Object.hasOwnProperty.call(message, "messageId") && message.messageId !== ""
        ) {
          writer.uint32(26).string(message.messageId);
        }
        if (
          message.payloadJson != null && $Object.hasOwnProperty.call(message, "payloadJson") &&
          message.payloadJson !== ""
        ) {
          writer.uint32(34).string(message.payloadJson);
        }
        if (
          message.downlink != null && $Object.hasOwnProperty.call(message, "downlink") && message.downlink !== false
        ) {
          writer.uint32(40).bool(message.downlink);
        }
        if (
          message.redacted != null && $Object.hasOwnProperty.call(message, "redacted") && message.redacted !== false
        ) {
          writer.uint32(48).bool(message.redacted);
        }
        if (message.caller != null && $Object.hasOwnProperty.call(message, "caller") && message.caller !== "") {
          writer.uint32(58).string(message.caller);
        }
        if (
          message.errorCode != null && $Object.hasOwnProperty.call(message, "errorCode") && message.errorCode !== ""
        ) {
          writer.uint32(66).string(message.errorCode);
        }
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns")) {
          for (let i = 0; i < message.$unknowns.length; ++i) {
            writer.raw(message.$unknowns[i]);
          }
        }
        return writer;
      };

      RawFrame.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader)) {
          reader = $Reader.create(reader);
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $Reader.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        let end, message, value;
        if (length === $undefined) {
          end = reader.len;
        } else {
          end = reader.pos + length;
          if (end > reader.len) {
            throw $RangeError("index out of range");
          }
          length = reader.len;
          reader.len = end;
        }
        message = _target || new $root.vehicle.v1.RawFrame();
        while (reader.pos < end) {
          let start = reader.pos;
          let tag = reader.tag();
          if (tag === _end) {
            _end = $undefined;
            break;
          }
          let wireType = tag & 7;
          switch (tag >>>= 3) {
            case 1: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.bytes()).length) {
                message.data = value;
              } else {
                delete message.data;
              }
              continue;
            }
            case 2: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.peer = value;
              } else {
                delete message.peer;
              }
              continue;
            }
            case 3: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.messageId = value;
              } else {
                delete message.messageId;
              }
              continue;
            }
            case 4: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.payloadJson = value;
              } else {
                delete message.payloadJson;
              }
              continue;
            }
            case 5: {
              if (wireType !== 0) {
                break;
              }
              if (value = reader.bool()) {
                message.downlink = value;
              } else {
                delete message.downlink;
              }
              continue;
            }
            case 6: {
              if (wireType !== 0) {
                break;
              }
              if (value = reader.bool()) {
                message.redacted = value;
              } else {
                delete message.redacted;
              }
              continue;
            }
            case 7: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.caller = value;
              } else {
                delete message.caller;
              }
              continue;
            }
            case 8: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.errorCode = value;
              } else {
                delete message.errorCode;
              }
              continue;
            }
          }
          reader.skipType(wireType, _depth, tag);
          if (!reader.discardUnknown) {
            $util.makeProp(message, "$unknowns", false);
            (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
          }
        }
        if (length !== $undefined) {
          if (reader.pos !== end) {
            throw $RangeError("index out of range");
          }
          reader.len = length;
        }
        if (_end !== $undefined) {
          throw $Error("missing end group");
        }
        return message;
      };

      return RawFrame;
    })();

    v1.TelemetrySnapshot = (function () {
      const TelemetrySnapshot = function (properties) {
        this.numbers = {};
        this.flags = {};
        this.texts = {};
        this.lists = {};
        this.alarms = [];
        if (properties) {
          for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i) {
            if (properties[keys[i]] != null && keys[i] !== "__proto__") {
              this[keys[i]] = properties[keys[i]];
            }
          }
        }
      };

      TelemetrySnapshot.prototype.numbers = $util.emptyObject;
      TelemetrySnapshot.prototype.flags = $util.emptyObject;
      TelemetrySnapshot.prototype.texts = $util.emptyObject;
      TelemetrySnapshot.prototype.lists = $util.emptyObject;
      TelemetrySnapshot.prototype.alarms = $util.emptyArray;
      TelemetrySnapshot.prototype.alarmsReported = false;

      TelemetrySnapshot.encode = function (message, writer, _depth) {
        if (!writer) {
          writer = $Writer.create();
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $util.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        if (message.numbers != null && $Object.hasOwnProperty.call(message, "numbers")) {
          for (let keys = $Object.keys(message.numbers), i = 0; i < keys.length; ++i) {
            writer.uint32(10).fork().uint32(10).string(keys[i]).uint32(17).double(message.numbers[keys[i]]).ldelim();
          }
        }
        if (message.flags != null && $Object.hasOwnProperty.call(message, "flags")) {
          for (let keys = $Object.keys(message.flags), i = 0; i < keys.length; ++i) {
            writer.uint32(18).fork().uint32(10).string(keys[i]).uint32(16).bool(message.flags[keys[i]]).ldelim();
          }
        }
        if (message.texts != null && $Object.hasOwnProperty.call(message, "texts")) {
          for (let keys = $Object.keys(message.texts), i = 0; i < keys.length; ++i) {
            writer.uint32(26).fork().uint32(10).string(keys[i]).uint32(18).string(message.texts[keys[i]]).ldelim();
          }
        }
        if (message.lists != null && $Object.hasOwnProperty.call(message, "lists")) {
          for (let keys = $Object.keys(message.lists), i = 0; i < keys.length; ++i) {
            writer.uint32(34).fork().uint32(10).string(keys[i]);
            $root.vehicle.v1.NumberList.encode(message.lists[keys[i]], writer.uint32(18).fork(), _depth + 1).ldelim()
              .ldelim();
          }
        }
        if (message.alarms != null && message.alarms.length) {
          for (let i = 0; i < message.alarms.length; ++i) {
            $root.vehicle.v1.Alarm.encode(message.alarms[i], writer.uint32(42).fork(), _depth + 1).ldelim();
          }
        }
        if (
          message.alarmsReported != null && $Object.hasOwnProperty.call(message, "alarmsReported") &&
          message.alarmsReported !== false
        ) {
          writer.uint32(48).bool(message.alarmsReported);
        }
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns")) {
          for (let i = 0; i < message.$unknowns.length; ++i) {
            writer.raw(message.$unknowns[i]);
          }
        }
        return writer;
      };

      TelemetrySnapshot.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader)) {
          reader = $Reader.create(reader);
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $Reader.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        let end, message, key, value;
        if (length === $undefined) {
          end = reader.len;
        } else {
          end = reader.pos + length;
          if (end > reader.len) {
            throw $RangeError("index out of range");
          }
          length = reader.len;
          reader.len = end;
        }
        message = _target || new $root.vehicle.v1.TelemetrySnapshot();
        while (reader.pos < end) {
          let start = reader.pos;
          let tag = reader.tag();
          if (tag === _end) {
            _end = $undefined;
            break;
          }
          let wireType = tag & 7;
          switch (tag >>>= 3) {
            case 1: {
              if (wireType !== 2) {
                break;
              }
              if (message.numbers === $util.emptyObject) {
                message.numbers = {};
              }
              let end2 = reader.size() + reader.pos;
              if (end2 > reader.len) {
                throw $RangeError("index out of range");
              }
              reader.len = end2;
              key = "";
              value = 0;
              while (reader.pos < end2) {
                let tag2 = reader.tag();
                wireType = tag2 & 7;
                switch (tag2 >>>= 3) {
                  case 1:
                    if (wireType !== 2) {
                      break;
                    }
                    key = reader.stringVerify();
                    continue;
                  case 2:
                    if (wireType !== 1) {
                      break;
                    }
                    value = reader.double();
                    continue;
                }
                reader.skipType(wireType, _depth, tag2);
              }
              if (reader.pos !== end2) {
                throw $RangeError("index out of range");
              }
              reader.len = end;
              if (key === "__proto__") {
                $util.makeProp(message.numbers, key);
              }
              message.numbers[key] = value;
              continue;
            }
            case 2: {
              if (wireType !== 2) {
                break;
              }
              if (message.flags === $util.emptyObject) {
                message.flags = {};
              }
              let end2 = reader.size() + reader.pos;
              if (end2 > reader.len) {
                throw $RangeError("index out of range");
              }
              reader.len = end2;
              key = "";
              value = false;
              while (reader.pos < end2) {
                let tag2 = reader.tag();
                wireType = tag2 & 7;
                switch (tag2 >>>= 3) {
                  case 1:
                    if (wireType !== 2) {
                      break;
                    }
                    key = reader.stringVerify();
                    continue;
                  case 2:
                    if (wireType !== 0) {
                      break;
                    }
                    value = reader.bool();
                    continue;
                }
                reader.skipType(wireType, _depth, tag2);
              }
              if (reader.pos !== end2) {
                throw $RangeError("index out of range");
              }
              reader.len = end;
              if (key === "__proto__") {
                $util.makeProp(message.flags, key);
              }
              message.flags[key] = value;
              continue;
            }
            case 3: {
              if (wireType !== 2) {
                break;
              }
              if (message.texts === $util.emptyObject) {
                message.texts = {};
              }
              let end2 = reader.size() + reader.pos;
              if (end2 > reader.len) {
                throw $RangeError("index out of range");
              }
              reader.len = end2;
              key = "";
              value = "";
              while (reader.pos < end2) {
                let tag2 = reader.tag();
                wireType = tag2 & 7;
                switch (tag2 >>>= 3) {
                  case 1:
                    if (wireType !== 2) {
                      break;
                    }
                    key = reader.stringVerify();
                    continue;
                  case 2:
                    if (wireType !== 2) {
                      break;
                    }
                    value = reader.stringVerify();
                    continue;
                }
                reader.skipType(wireType, _depth, tag2);
              }
              if (reader.pos !== end2) {
                throw $RangeError("index out of range");
              }
              reader.len = end;
              if (key === "__proto__") {
                $util.makeProp(message.texts, key);
              }
              message.texts[key] = value;
              continue;
            }
            case 4: {
              if (wireType !== 2) {
                break;
              }
              if (message.lists === $util.emptyObject) {
                message.lists = {};
              }
              let end2 = reader.size() + reader.pos;
              if (end2 > reader.len) {
                throw $RangeError("index out of range");
              }
              reader.len = end2;
              key = "";
              value = null;
              while (reader.pos < end2) {
                let tag2 = reader.tag();
                wireType = tag2 & 7;
                switch (tag2 >>>= 3) {
                  case 1:
                    if (wireType !== 2) {
                      break;
                    }
                    key = reader.stringVerify();
                    continue;
                  case 2:
                    if (wireType !== 2) {
                      break;
                    }
                    value = $root.vehicle.v1.NumberList.decode(reader, reader.size(), $undefined, _depth + 1, value);
                    continue;
                }
                reader.skipType(wireType, _depth, tag2);
              }
              if (reader.pos !== end2) {
                throw $RangeError("index out of range");
              }
              reader.len = end;
              if (key === "__proto__") {
                $util.makeProp(message.lists, key);
              }
              message.lists[key] = value || new $root.vehicle.v1.NumberList();
              continue;
            }
            case 5: {
              if (wireType !== 2) {
                break;
              }
              if (!(message.alarms && message.alarms.length)) {
                message.alarms = [];
              }
              message.alarms.push($root.vehicle.v1.Alarm.decode(reader, reader.size(), $undefined, _depth + 1));
              continue;
            }
            case 6: {
              if (wireType !== 0) {
                break;
              }
              if (value = reader.bool()) {
                message.alarmsReported = value;
              } else {
                delete message.alarmsReported;
              }
              continue;
            }
          }
          reader.skipType(wireType, _depth, tag);
          if (!reader.discardUnknown) {
            $util.makeProp(message, "$unknowns", false);
            (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
          }
        }
        if (length !== $undefined) {
          if (reader.pos !== end) {
            throw $RangeError("index out of range");
          }
          reader.len = length;
        }
        if (_end !== $undefined) {
          throw $Error("missing end group");
        }
        return message;
      };

      return TelemetrySnapshot;
    })();

    v1.NumberList = (function () {
      const NumberList = function (properties) {
        this.values = [];
        if (properties) {
          for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i) {
            if (properties[keys[i]] != null && keys[i] !== "__proto__") {
              this[keys[i]] = properties[keys[i]];
            }
          }
        }
      };

      NumberList.prototype.values = $util.emptyArray;

      NumberList.encode = function (message, writer, _depth) {
        if (!writer) {
          writer = $Writer.create();
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $util.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        if (message.values != null && message.values.length) {
          writer.uint32(10).doubles(message.values);
        }
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns")) {
          for (let i = 0; i < message.$unknowns.length; ++i) {
            writer.raw(message.$unknowns[i]);
          }
        }
        return writer;
      };

      NumberList.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader)) {
          reader = $Reader.create(reader);
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $Reader.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        let end, message;
        if (length === $undefined) {
          end = reader.len;
        } else {
          end = reader.pos + length;
          if (end > reader.len) {
            throw $RangeError("index out of range");
          }
          length = reader.len;
          reader.len = end;
        }
        message = _target || new $root.vehicle.v1.NumberList();
        while (reader.pos < end) {
          let start = reader.pos;
          let tag = reader.tag();
          if (tag === _end) {
            _end = $undefined;
            break;
          }
          let wireType = tag & 7;
          switch (tag >>>= 3) {
            case 1: {
              if (wireType === 2) {
                if (!(message.values && message.values.length)) {
                  message.values = [];
                }
                reader.doubles(message.values);
                continue;
              }
              if (wireType !== 1) {
                break;
              }
              if (!(message.values && message.values.length)) {
                message.values = [];
              }
              message.values.push(reader.double());
              continue;
            }
          }
          reader.skipType(wireType, _depth, tag);
          if (!reader.discardUnknown) {
            $util.makeProp(message, "$unknowns", false);
            (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
          }
        }
        if (length !== $undefined) {
          if (reader.pos !== end) {
            throw $RangeError("index out of range");
          }
          reader.len = length;
        }
        if (_end !== $undefined) {
          throw $Error("missing end group");
        }
        return message;
      };

      return NumberList;
    })();

    v1.Alarm = (function () {
      const Alarm = function (properties) {
        this.details = {};
        if (properties) {
          for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i) {
            if (properties[keys[i]] != null && keys[i] !== "__proto__") {
              this[keys[i]] = properties[keys[i]];
            }
          }
        }
      };

      Alarm.prototype.key = "";
      Alarm.prototype.level = null;
      Alarm.prototype.details = $util.emptyObject;

      let $oneOfFields;

      // Virtual OneOf for proto3 optional field
      $Object.defineProperty(Alarm.prototype, "_level", {
        get: $util.oneOfGetter($oneOfFields = ["level"]),
        set: $util.oneOfSetter($oneOfFields),
      });

      Alarm.encode = function (message, writer, _depth) {
        if (!writer) {
          writer = $Writer.create();
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $util.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        if (message.key != null && $Object.hasOwnProperty.call(message, "key") && message.key !== "") {
          writer.uint32(10).string(message.key);
        }
        if (message.level != null && $Object.hasOwnProperty.call(message, "level")) {
          writer.uint32(16).uint32(message.level);
        }
        if (message.details != null && $Object.hasOwnProperty.call(message, "details")) {
          for (let keys = $Object.keys(message.details), i = 0; i < keys.length; ++i) {
            writer.uint32(26).fork().uint32(10).string(keys[i]).uint32(18).string(message.details[keys[i]]).ldelim();
          }
        }
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns")) {
          for (let i = 0; i < message.$unknowns.length; ++i) {
            writer.raw(message.$unknowns[i]);
          }
        }
        return writer;
      };

      Alarm.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader)) {
          reader = $Reader.create(reader);
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $Reader.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        let end, message, key, value;
        if (length === $undefined) {
          end = reader.len;
        } else {
          end = reader.pos + length;
          if (end > reader.len) {
            throw $RangeError("index out of range");
          }
          length = reader.len;
          reader.len = end;
        }
        message = _target || new $root.vehicle.v1.Alarm();
        while (reader.pos < end) {
          let start = reader.pos;
          let tag = reader.tag();
          if (tag === _end) {
            _end = $undefined;
            break;
          }
          let wireType = tag & 7;
          switch (tag >>>= 3) {
            case 1: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.key = value;
              } else {
                delete message.key;
              }
              continue;
            }
            case 2: {
              if (wireType !== 0) {
                break;
              }
              message.level = reader.uint32();
              message._level = "level";
              continue;
            }
            case 3: {
              if (wireType !== 2) {
                break;
              }
              if (message.details === $util.emptyObject) {
                message.details = {};
              }
              let end2 = reader.size() + reader.pos;
              if (end2 > reader.len) {
                throw $RangeError("index out of range");
              }
              reader.len = end2;
              key = "";
              value = "";
              while (reader.pos < end2) {
                let tag2 = reader.tag();
                wireType = tag2 & 7;
                switch (tag2 >>>= 3) {
                  case 1:
                    if (wireType !== 2) {
                      break;
                    }
                    key = reader.stringVerify();
                    continue;
                  case 2:
                    if (wireType !== 2) {
                      break;
                    }
                    value = reader.stringVerify();
                    continue;
                }
                reader.skipType(wireType, _depth, tag2);
              }
              if (reader.pos !== end2) {
                throw $RangeError("index out of range");
              }
              reader.len = end;
              if (key === "__proto__") {
                $util.makeProp(message.details, key);
              }
              message.details[key] = value;
              continue;
            }
          }
          reader.skipType(wireType, _depth, tag);
          if (!reader.discardUnknown) {
            $util.makeProp(message, "$unknowns", false);
            (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
          }
        }
        if (length !== $undefined) {
          if (reader.pos !== end) {
            throw $RangeError("index out of range");
          }
          reader.len = length;
        }
        if (_end !== $undefined) {
          throw $Error("missing end group");
        }
        return message;
      };

      return Alarm;
    })();

    v1.SessionChange = (function () {
      const SessionChange = function (properties) {
        if (properties) {
          for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i) {
            if (properties[keys[i]] != null && keys[i] !== "__proto__") {
              this[keys[i]] = properties[keys[i]];
            }
          }
        }
      };

      SessionChange.prototype.change = "";
      SessionChange.prototype.reason = "";
      SessionChange.prototype.node = "";
      SessionChange.prototype.authCodeHash = "";

      SessionChange.encode = function (message, writer, _depth) {
        if (!writer) {
          writer = $Writer.create();
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $util.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        if (message.change != null && $Object.hasOwnProperty.call(message, "change") && message.change !== "") {
          writer.uint32(10).string(message.change);
        }
        if (message.reason != null && $Object.hasOwnProperty.call(message, "reason") && message.reason !== "") {
          writer.uint32(18).string(message.reason);
        }
        if (message.node != null && $Object.hasOwnProperty.call(message, "node") && message.node !== "") {
          writer.uint32(26).string(message.node);
        }
        if (
          message.authCodeHash != null && $Object.hasOwnProperty.call(message, "authCodeHash") &&
          message.authCodeHash !== ""
        ) {
          writer.uint32(34).string(message.authCodeHash);
        }
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns")) {
          for (let i = 0; i < message.$unknowns.length; ++i) {
            writer.raw(message.$unknowns[i]);
          }
        }
        return writer;
      };

      SessionChange.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader)) {
          reader = $Reader.create(reader);
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $Reader.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        let end, message, value;
        if (length === $undefined) {
          end = reader.len;
        } else {
          end = reader.pos + length;
          if (end > reader.len) {
            throw $RangeError("index out of range");
          }
          length = reader.len;
          reader.len = end;
        }
        message = _target || new $root.vehicle.v1.SessionChange();
        while (reader.pos < end) {
          let start = reader.pos;
          let tag = reader.tag();
          if (tag === _end) {
            _end = $undefined;
            break;
          }
          let wireType = tag & 7;
          switch (tag >>>= 3) {
            case 1: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.change = value;
              } else {
                delete message.change;
              }
              continue;
            }
            case 2: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.reason = value;
              } else {
                delete message.reason;
              }
              continue;
            }
            case 3: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.node = value;
              } else {
                delete message.node;
              }
              continue;
            }
            case 4: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.authCodeHash = value;
              } else {
                delete message.authCodeHash;
              }
              continue;
            }
          }
          reader.skipType(wireType, _depth, tag);
          if (!reader.discardUnknown) {
            $util.makeProp(message, "$unknowns", false);
            (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
          }
        }
        if (length !== $undefined) {
          if (reader.pos !== end) {
            throw $RangeError("index out of range");
          }
          reader.len = length;
        }
        if (_end !== $undefined) {
          throw $Error("missing end group");
        }
        return message;
      };

      return SessionChange;
    })();

    v1.Retraction = (function () {
      const Retraction = function (properties) {
        if (properties) {
          for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i) {
            if (properties[keys[i]] != null && keys[i] !== "__proto__") {
              this[keys[i]] = properties[keys[i]];
            }
          }
        }
      };

      Retraction.prototype.fromIngestTimeMs = $util.Long ? $util.Long.fromBits(0, 0, false) : 0;
      Retraction.prototype.toIngestTimeMs = $util.Long ? $util.Long.fromBits(0, 0, false) : 0;

      Retraction.encode = function (message, writer, _depth) {
        if (!writer) {
          writer = $Writer.create();
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $util.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        if (
          message.fromIngestTimeMs != null && $Object.hasOwnProperty.call(message, "fromIngestTimeMs") &&
          (typeof message.fromIngestTimeMs === "object"
            ? message.fromIngestTimeMs.low || message.fromIngestTimeMs.high
            : message.fromIngestTimeMs !== 0)
        ) {
          writer.uint32(8).int64(message.fromIngestTimeMs);
        }
        if (
          message.toIngestTimeMs != null && $Object.hasOwnProperty.call(message, "toIngestTimeMs") &&
          (typeof message.toIngestTimeMs === "object"
            ? message.toIngestTimeMs.low || message.toIngestTimeMs.high
            : message.toIngestTimeMs !== 0)
        ) {
          writer.uint32(16).int64(message.toIngestTimeMs);
        }
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns")) {
          for (let i = 0; i < message.$unknowns.length; ++i) {
            writer.raw(message.$unknowns[i]);
          }
        }
        return writer;
      };

      Retraction.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader)) {
          reader = $Reader.create(reader);
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $Reader.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        let end, message, value;
        if (length === $undefined) {
          end = reader.len;
        } else {
          end = reader.pos + length;
          if (end > reader.len) {
            throw $RangeError("index out of range");
          }
          length = reader.len;
          reader.len = end;
        }
        message = _target || new $root.vehicle.v1.Retraction();
        while (reader.pos < end) {
          let start = reader.pos;
          let tag = reader.tag();
          if (tag === _end) {
            _end = $undefined;
            break;
          }
          let wireType = tag & 7;
          switch (tag >>>= 3) {
            case 1: {
              if (wireType !== 0) {
                break;
              }
              if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0) {
                message.fromIngestTimeMs = value;
              } else {
                delete message.fromIngestTimeMs;
              }
              continue;
            }
            case 2: {
              if (wireType !== 0) {
                break;
              }
              if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0) {
                message.toIngestTimeMs = value;
              } else {
                delete message.toIngestTimeMs;
              }
              continue;
            }
          }
          reader.skipType(wireType, _depth, tag);
          if (!reader.discardUnknown) {
            $util.makeProp(message, "$unknowns", false);
            (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
          }
        }
        if (length !== $undefined) {
          if (reader.pos !== end) {
            throw $RangeError("index out of range");
          }
          reader.len = length;
        }
        if (_end !== $undefined) {
          throw $Error("missing end group");
        }
        return message;
      };

      return Retraction;
    })();

    v1.DeadLetter = (function () {
      const DeadLetter = function (properties) {
        if (properties) {
          for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i) {
            if (properties[keys[i]] != null && keys[i] !== "__proto__") {
              this[keys[i]] = properties[keys[i]];
            }
          }
        }
      };

      DeadLetter.prototype.schemaVersion = 0;
      DeadLetter.prototype.reason = "";
      DeadLetter.prototype.detail = "";
      DeadLetter.prototype.consumer = "";
      DeadLetter.prototype.topic = "";
      DeadLetter.prototype.partition = 0;
      DeadLetter.prototype.offset = "";
      DeadLetter.prototype.key = "";
      DeadLetter.prototype.value = $util.newBuffer([]);
      DeadLetter.prototype.rawUri = "";
      DeadLetter.prototype.failedTimeMs = $util.Long ? $util.Long.fromBits(0, 0, false) : 0;

      DeadLetter.encode = function (message, writer, _depth) {
        if (!writer) {
          writer = $Writer.create();
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $util.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        if (
          message.schemaVersion != null && $Object.hasOwnProperty.call(message, "schemaVersion") &&
          message.schemaVersion !== 0
        ) {
          writer.uint32(8).uint32(message.schemaVersion);
        }
        if (message.reason != null && $Object.hasOwnProperty.call(message, "reason") && message.reason !== "") {
          writer.uint32(18).string(message.reason);
        }
        if (message.detail != null && $Object.hasOwnProperty.call(message, "detail") && message.detail !== "") {
          writer.uint32(26).string(message.detail);
        }
        if (message.consumer != null && $Object.hasOwnProperty.call(message, "consumer") && message.consumer !== "") {
          writer.uint32(34).string(message.consumer);
        }
        if (message.topic != null && $Object.hasOwnProperty.call(message, "topic") && message.topic !== "") {
          writer.uint32(42).string(message.topic);
        }
        if (message.partition != null && $Object.hasOwnProperty.call(message, "partition") && message.partition !== 0) {
          writer.uint32(48).int32(message.partition);
        }
        if (message.offset != null && $Object.hasOwnProperty.call(message, "offset") && message.offset !== "") {
          writer.uint32(58).string(message.offset);
        }
        if (message.key != null && $Object.hasOwnProperty.call(message, "key") && message.key !== "") {
          writer.uint32(66).string(message.key);
        }
        if (message.value != null && $Object.hasOwnProperty.call(message, "value") && message.value.length) {
          writer.uint32(74).bytes(message.value);
        }
        if (message.rawUri != null && $Object.hasOwnProperty.call(message, "rawUri") && message.rawUri !== "") {
          writer.uint32(82).string(message.rawUri);
        }
        if (
          message.failedTimeMs != null && $Object.hasOwnProperty.call(message, "failedTimeMs") &&
          (typeof message.failedTimeMs === "object"
            ? message.failedTimeMs.low || message.failedTimeMs.high
            : message.failedTimeMs !== 0)
        ) {
          writer.uint32(88).int64(message.failedTimeMs);
        }
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns")) {
          for (let i = 0; i < message.$unknowns.length; ++i) {
            writer.raw(message.$unknowns[i]);
          }
        }
        return writer;
      };

      DeadLetter.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader)) {
          reader = $Reader.create(reader);
        }
        if (_depth === $undefined) {
          _depth = 0;
        }
        if (_depth > $Reader.recursionLimit) {
          throw $Error("max depth exceeded");
        }
        let end, message, value;
        if (length === $undefined) {
          end = reader.len;
        } else {
          end = reader.pos + length;
          if (end > reader.len) {
            throw $RangeError("index out of range");
          }
          length = reader.len;
          reader.len = end;
        }
        message = _target || new $root.vehicle.v1.DeadLetter();
        while (reader.pos < end) {
          let start = reader.pos;
          let tag = reader.tag();
          if (tag === _end) {
            _end = $undefined;
            break;
          }
          let wireType = tag & 7;
          switch (tag >>>= 3) {
            case 1: {
              if (wireType !== 0) {
                break;
              }
              if (value = reader.uint32()) {
                message.schemaVersion = value;
              } else {
                delete message.schemaVersion;
              }
              continue;
            }
            case 2: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.reason = value;
              } else {
                delete message.reason;
              }
              continue;
            }
            case 3: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.detail = value;
              } else {
                delete message.detail;
              }
              continue;
            }
            case 4: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.consumer = value;
              } else {
                delete message.consumer;
              }
              continue;
            }
            case 5: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.topic = value;
              } else {
                delete message.topic;
              }
              continue;
            }
            case 6: {
              if (wireType !== 0) {
                break;
              }
              if (value = reader.int32()) {
                message.partition = value;
              } else {
                delete message.partition;
              }
              continue;
            }
            case 7: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.offset = value;
              } else {
                delete message.offset;
              }
              continue;
            }
            case 8: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.key = value;
              } else {
                delete message.key;
              }
              continue;
            }
            case 9: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.bytes()).length) {
                message.value = value;
              } else {
                delete message.value;
              }
              continue;
            }
            case 10: {
              if (wireType !== 2) {
                break;
              }
              if ((value = reader.stringVerify()).length) {
                message.rawUri = value;
              } else {
                delete message.rawUri;
              }
              continue;
            }
            case 11: {
              if (wireType !== 0) {
                break;
              }
              if (typeof (value = reader.int64()) === "object" ? value.low || value.high : value !== 0) {
                message.failedTimeMs = value;
              } else {
                delete message.failedTimeMs;
              }
              continue;
            }
          }
          reader.skipType(wireType, _depth, tag);
          if (!reader.discardUnknown) {
            $util.makeProp(message, "$unknowns", false);
            (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
          }
        }
        if (length !== $undefined) {
          if (reader.pos !== end) {
            throw $RangeError("index out of range");
          }
          reader.len = length;
        }
        if (_end !== $undefined) {
          throw $Error("missing end group");
        }
        return message;
      };

      return DeadLetter;
    })();

    return v1;
  })();

  return vehicle;
})();

export { $root as default };
