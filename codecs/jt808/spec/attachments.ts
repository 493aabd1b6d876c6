/** T/JSATL 12's upload of alarm attachments. */
import { constant, part, reserved, struct, u32 } from "../../spec/mod.ts";
import { createMessageBuilders, enum8, fixedText, list8, serverAddressFields, text8 } from "./common.ts";
import { byProvince } from "./safety_items.ts";

const { uplink, downlink } = createMessageBuilders("T/JSATL 12");

const alarmNumber = fixedText(32, "报警编号");
const name = text8("文件名称");
const fileType = enum8("文件类型", ["image", "audio", "video", "text", "other"]);
const sizeBytes = u32({ original: "文件大小", unit: "bytes" });
const byteRangeFields = { offset: u32({ original: "数据偏移量" }), length: u32({ original: "数据长度" }) };

export const attachmentRequest = downlink(
  0x9208,
  "报警附件上传指令",
  byProvince({}, (mark) => ({
    ...serverAddressFields,
    mark,
    alarmNumber,
    reserved: reserved(16, { original: "预留" }),
  })),
);

export const attachmentFile = struct({ original: "附件信息" }, { name, sizeBytes });

export const attachmentList = uplink(
  0x1210,
  "报警附件信息消息",
  byProvince({}, (mark, province) => ({
    ...province !== "heilongjiang" && { terminalId: mark.fields.terminalId },
    mark,
    alarmNumber,
    kind: enum8("信息类型", ["first", "resumed"]),
    files: list8("附件信息列表", attachmentFile),
  })),
);

export const attachmentStart = uplink(0x1211, "文件信息上传", { name, fileType, sizeBytes });
export const attachmentEnd = uplink(0x1212, "文件上传完成消息", { name, fileType, sizeBytes });

export const attachmentEndReply = downlink(0x9212, "文件上传完成消息应答", {
  name,
  fileType,
  result: enum8("上传结果", ["complete", "gaps"]),
  gaps: list8("补传数据包列表", struct({}, byteRangeFields)),
});

const magic = constant("30316364", { original: "帧头标识" });
const chunkMeta = {
  original: "文件数据上传",
  ref: "T/JSATL 12, 文件数据上传",
  note: "Unframed; `length` bytes of data follow",
};

export const chunkHead = part(chunkMeta, { magic, name: fixedText(50, "文件名称"), ...byteRangeFields });
export const heilongjiangChunkHead = part(chunkMeta, { magic, name, ...byteRangeFields });
