// The only module that uses pdfkit's internals. The output is byte-identical with and without it.

interface DocumentInternals {
  _font: { layoutCache: object };
}

/**
 * Bounds the memory of a long document. pdfkit retains a Uint8Array for every drawing operator of a buffered page, and
 * the glyph layout of every distinct word. The returned function must be called before the current page changes: it
 * writes that page's operators as one buffer, and empties the layout cache.
 */
export function batchPageContent(doc: PDFKit.PDFDocument): () => void {
  const addContent = doc.addContent.bind(doc);
  let operators: string[] = [];
  doc.addContent = (operator: string) => {
    operators.push(operator);
    return doc;
  };
  return () => {
    if (operators.length > 0) addContent(operators.join("\n"));
    operators = [];
    (doc as unknown as DocumentInternals)._font.layoutCache = Object.create(null);
  };
}
