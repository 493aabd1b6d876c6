import { useRef } from "preact/hooks";
import type { DecodeDiagnostic } from "../../../../contracts/report.ts";
import { formatNumber } from "../format.ts";
import { t } from "../i18n.ts";
import type { FieldRow, InspectedFrame } from "../types.ts";
import { Badge, JsonView, Table } from "../ui/components.tsx";
import { Notice } from "../ui/states.tsx";
import { splitIntoByteRanges } from "./byte_ranges.ts";

const BYTES_PER_LINE = 16;
const VALUE_MAX_CHARS = 2000;

const formatSpacedHex = (hex: string) => hex.toUpperCase().replace(/..(?!$)/g, "$& ");

function FaultNotice(
  { fault: { code, offset, path, message }, tone }: { fault: DecodeDiagnostic; tone: "bad" | "warn" },
) {
  return (
    <Notice tone={tone}>
      <span>
        <strong>{t(tone === "bad" ? "inspector.error" : "inspector.warning", { offset })}</strong> {message}{" "}
        <code class="muted">({[code, path].filter(Boolean).join(", ")})</code>
      </span>
    </Notice>
  );
}

function FieldLine({ row, index }: { row: FieldRow; index: number }) {
  const { offset, path, original, value, raw, unit, secret } = row;
  const text = typeof value === "string" ? value : JSON.stringify(value, null, 1)?.replace(/\n */g, " ") ?? "";
  const rawText = raw !== undefined && raw !== value && typeof value !== "object" && `(${raw})`;
  return (
    <tr data-row={index} tabIndex={0}>
      <td class="mono muted">{offset}</td>
      <td class="mono">{path.split(/(?=\.)/).flatMap((part, partIndex) => [<wbr key={partIndex} />, part])}</td>
      <td lang="zh-CN" class="muted original">{original}</td>
      <td>
        <div class="long">
          {text.length > VALUE_MAX_CHARS ? `${text.slice(0, VALUE_MAX_CHARS)}…` : text} {unit}{" "}
          <span class="muted">{rawText}</span> {secret && <Badge tone="plain">{t("inspector.secret")}</Badge>}
        </div>
      </td>
    </tr>
  );
}

function HexDump({ frame }: { frame: InspectedFrame }) {
  const offsets = Array.from(
    { length: Math.ceil(frame.hex.length / 2 / BYTES_PER_LINE) },
    (_, i) => i * BYTES_PER_LINE,
  );
  return (
    <div class="bytes" role="group" aria-label={t("inspector.bytes")}>
      <pre aria-hidden="true">{offsets.join("\n")}</pre>
      <div>
        {splitIntoByteRanges(frame).map(({ hex, row, faulty }) => [
          // deno-lint-ignore jsx-key
          <span data-row={row} class={faulty ? "faulty" : row === undefined ? "unread" : undefined}>
            {formatSpacedHex(hex)}
          </span>,
          " ",
        ])}
      </div>
    </div>
  );
}

/** Scrolls only the element's own pane, so that the content under the pointer does not move. */
function scrollIntoPane(element: Element): void {
  const pane = element.closest(".bytes, .table")!;
  const [elementRect, paneRect] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  if (elementRect.top < paneRect.top + 32 || elementRect.top > paneRect.bottom - 24) {
    pane.scrollTop += elementRect.top - paneRect.top - 80;
  }
}

/** The hex dump beside the field table. Hovering over a field in either pane highlights it in both. */
function FramePanes({ frame }: { frame: InspectedFrame }) {
  const panes = useRef<HTMLDivElement>(null);
  // Updates the DOM directly, because re-rendering thousands of rows on each pointer move is too slow.
  function highlightField({ target }: Event): void {
    const source = target instanceof Element && target.closest<HTMLElement>("[data-row]");
    if (!source) return;
    for (const highlighted of panes.current!.querySelectorAll(".highlighted")) {
      highlighted.classList.remove("highlighted");
    }
    for (const part of panes.current!.querySelectorAll(`[data-row="${source.dataset.row}"]`)) {
      part.classList.add("highlighted");
      if (part !== source) scrollIntoPane(part);
    }
  }
  return (
    <div class="panes" ref={panes} onMouseOver={highlightField} onFocusIn={highlightField}>
      <HexDump frame={frame} />
      <Table columns={["inspector.offset", "inspector.field", "inspector.original", "inspector.value"]}>
        {frame.rows.map((row, index) => <FieldLine key={index} row={row} index={index} />)}
      </Table>
    </div>
  );
}

export function formatFrameTitle({ message_id, edition, device, hex, joined }: InspectedFrame): string {
  const parts = [
    message_id ?? t("inspector.invalid"),
    joined && t("inspector.joined"),
    edition && t("inspector.edition", { edition }),
    device,
    t("inspector.size", { count: formatNumber(hex.length / 2) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function FrameView({ frame }: { frame: InspectedFrame }) {
  return (
    <div class="stack">
      {frame.error && <FaultNotice fault={frame.error} tone="bad" />}
      {frame.warnings.map((fault, index) => <FaultNotice key={index} fault={fault} tone="warn" />)}
      {frame.rows_left_out > 0 && (
        <Notice tone="warn">{t("inspector.omitted", { count: formatNumber(frame.rows_left_out) })}</Notice>
      )}
      {frame.hex && <FramePanes key={frame.hex} frame={frame} />}
      {frame.parsed !== undefined && (
        <details>
          <summary>{t("inspector.json")}</summary>
          <JsonView value={frame.parsed} />
        </details>
      )}
    </div>
  );
}
