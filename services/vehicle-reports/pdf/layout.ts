import { buffer } from "node:stream/consumers";
// @ts-types="@types/pdfkit"
import PDFDocument from "pdfkit";
import { checkGlyphCoverage, FONT_BYTES } from "./font.ts";
import type { StatementContent } from "./content.ts";
import { batchPageContent } from "./pdfkit_internals.ts";

const TEXT_COLOUR = "#1a1a1a";
const MUTED_COLOUR = "#5f6670";
const BORDER_COLOUR = "#d5d9de";
const PADDING_PT = 3;
const FOOTER_PT = 16;
/** Fractions of the content width. The last three columns contain numbers. */
const COLUMN_WIDTH_FRACTIONS = [0.205, 0.125, 0.28, 0.125, 0.125, 0.14];
const FIRST_NUMBER_COLUMN = 3;

interface Cell {
  text: string;
  widthFraction: number;
  colour?: string;
  alignRight?: boolean;
}

interface RowStyle {
  scale?: number;
  fill?: string;
  borderColour?: string;
  /** The vertical space that must remain on the page below the row. */
  reservedHeightPt?: number;
}

/** Draws rows of cells from top to bottom. Text wraps within its cell, and a row is never split across pages. */
function createRowWriter(doc: PDFKit.PDFDocument, { margin_pt: margin, font_size_pt: size }: StatementContent["page"]) {
  const width = doc.page.width - 2 * margin;
  const bottom = doc.page.height - margin - FOOTER_PT;
  const getContentWidth = (cell: Cell) => cell.widthFraction * width - 2 * PADDING_PT;
  const fitsInCell = (cell: Cell) => doc.widthOfString(cell.text) <= getContentWidth(cell);

  function drawCell(cell: Cell, x: number, y: number, sizePt: number): void {
    checkGlyphCoverage(cell.text);
    doc.fillColor(cell.colour ?? TEXT_COLOUR);
    if (cell.alignRight) {
      // A wrapped number could be misread, so its font size is reduced instead.
      doc.fontSize(fitsInCell(cell) ? sizePt : sizePt * getContentWidth(cell) / doc.widthOfString(cell.text));
      doc.text(cell.text, x + getContentWidth(cell) - doc.widthOfString(cell.text), y, { lineBreak: false }).fontSize(
        sizePt,
      );
    } else doc.text(cell.text, x, y, fitsInCell(cell) ? { lineBreak: false } : { width: getContentWidth(cell) });
  }

  const writer = {
    y: margin,
    bottom,
    onNewPage: () => {},
    flushPage: batchPageContent(doc),
    drawRow(cells: Cell[], { scale = 1, fill, borderColour, reservedHeightPt = 0 }: RowStyle = {}): void {
      doc.fontSize(size * scale);
      const wrapped = cells.filter((cell) => !cell.alignRight && !fitsInCell(cell));
      const heights = wrapped.map((cell) => doc.heightOfString(cell.text, { width: getContentWidth(cell) }));
      const height = Math.max(doc.currentLineHeight(true), ...heights) + 2 * PADDING_PT;
      if (writer.y + height + reservedHeightPt > bottom) {
        writer.flushPage();
        doc.addPage();
        writer.y = margin;
        writer.onNewPage();
        doc.fontSize(size * scale);
      }
      if (fill) doc.rect(margin, writer.y, width, height).fill(fill);
      let x = margin + PADDING_PT;
      for (const cell of cells) {
        if (cell.text) drawCell(cell, x, writer.y + PADDING_PT, size * scale);
        x += cell.widthFraction * width;
      }
      writer.y += height;
      if (borderColour) {
        doc.moveTo(margin, writer.y).lineTo(margin + width, writer.y).lineWidth(0.5).stroke(borderColour);
      }
    },
  };
  return writer;
}

type RowWriter = ReturnType<typeof createRowWriter>;

function drawHeader(writer: RowWriter, { title, headerFields: [left, right], page }: StatementContent): void {
  writer.drawRow([{ text: title, widthFraction: 1, colour: page.colour }], { scale: 2.1, borderColour: page.colour });
  writer.y += 8;
  const createFieldCells = ([label, value] = ["", ""], widthFraction: number): Cell[] => [
    { text: label, widthFraction: 0.16, colour: MUTED_COLOUR },
    { text: value, widthFraction },
  ];
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    writer.drawRow([...createFieldCells(left[index], 0.42), ...createFieldCells(right[index], 0.26)]);
  }
  writer.y += 12;
}

function drawTable(writer: RowWriter, { columns, rows, totalRow, totalLabel, total, page }: StatementContent): void {
  const createCells = (texts: string[], colour?: string) =>
    texts.map((text, index) => ({
      text,
      colour,
      widthFraction: COLUMN_WIDTH_FRACTIONS[index],
      alignRight: index >= FIRST_NUMBER_COLUMN,
    }));
  writer.onNewPage = () => writer.drawRow(createCells(columns, "#ffffff"), { fill: page.colour });
  writer.onNewPage();
  // Keep the last row on the same page as the totals.
  const totalsPt = 10 * page.font_size_pt;
  rows.forEach((row, index) =>
    writer.drawRow(createCells(row), {
      borderColour: BORDER_COLOUR,
      reservedHeightPt: index === rows.length - 1 ? totalsPt : 0,
    })
  );
  writer.drawRow(createCells(totalRow), { fill: "#eef1f5", borderColour: page.colour });
  writer.onNewPage = () => {};
  writer.y += 6;
  writer.drawRow([{ text: `${totalLabel}  ${total}`, widthFraction: 1, alignRight: true, colour: page.colour }], {
    scale: 1.5,
  });
}

function drawNotes(writer: RowWriter, { settlements, settlementsLabel, notes, page }: StatementContent): void {
  if (settlements.length > 0) {
    writer.drawRow([{ text: settlementsLabel, widthFraction: 1, colour: page.colour }], {
      scale: 1.15,
      borderColour: BORDER_COLOUR,
      reservedHeightPt: 50,
    });
    for (const text of settlements) writer.drawRow([{ text, widthFraction: 1 }]);
  }
  writer.y += 10;
  for (const text of notes) writer.drawRow([{ text, widthFraction: 1, colour: MUTED_COLOUR }], { scale: 0.9 });
}

function drawFooters(doc: PDFKit.PDFDocument, writer: RowWriter, { footer, pageLabel }: StatementContent): void {
  const { count } = doc.bufferedPageRange();
  for (let index = 0; index < count; index++) {
    writer.flushPage();
    doc.switchToPage(index);
    writer.y = writer.bottom + FOOTER_PT / 2;
    const pageText = pageLabel.replaceAll("{page}", `${index + 1}`).replaceAll("{pages}", `${count}`);
    const cells = [{ text: footer, widthFraction: 0.7, colour: MUTED_COLOUR }, {
      text: pageText,
      widthFraction: 0.3,
      colour: MUTED_COLOUR,
      alignRight: true,
    }];
    writer.drawRow(cells, { scale: 0.85, reservedHeightPt: -Infinity });
  }
}

/** The output is deterministic: the PDF's creation date is the issue date, and its file id is derived from that. */
export async function renderPdf(content: StatementContent): Promise<Uint8Array> {
  const doc = new PDFDocument({
    size: content.page.size,
    margin: 0,
    // The default font is Helvetica, whose metrics file is not included in a compiled executable.
    font: "",
    bufferPages: true,
    info: {
      Title: `${content.title} ${content.number}`,
      Creator: "vehicle-reports",
      CreationDate: new Date(content.issueDate),
    },
  });
  doc.font(FONT_BYTES);
  const writer = createRowWriter(doc, content.page);
  drawHeader(writer, content);
  drawTable(writer, content);
  drawNotes(writer, content);
  drawFooters(doc, writer, content);
  writer.flushPage();
  doc.end();
  return new Uint8Array(await buffer(doc));
}
