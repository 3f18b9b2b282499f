/** A mistake in a stylesheet, which may be another than the one that was being built. */
export class StylesheetError extends Error {
  readonly file: string;
  readonly line: number;

  constructor(message: string, file: string, line: number) {
    super(message);
    this.file = file;
    this.line = line;
  }
}
