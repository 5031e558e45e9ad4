/** The browser has long taken over the download by then. */
const keepAddressMs = 60_000;

export function download(name: string, content: Blob): void {
  const address = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), keepAddressMs);
}

/** Gathers texts from toCsv. Each is encoded as it comes, so that a long file needs no long task. */
export class CsvFile {
  readonly #pieces: Blob[] = [];
  #isAscii = true;

  add(text: string): this {
    this.#isAscii &&= !/\P{ASCII}/u.test(text);
    this.#pieces.push(new Blob([text]));
    return this;
  }

  /** Excel reads UTF-8 only after a byte order mark; ASCII goes without one. */
  download(name: string): void {
    download(name, new Blob([this.#isAscii ? '' : '\ufeff', ...this.#pieces], { type: 'text/csv' }));
  }
}

export const downloadCsv = (name: string, text: string): void => new CsvFile().add(text).download(name);

/** "Biopsies 2024.csv.gz" and "ROC curve" give "biopsies-2024-roc-curve". */
export function fileStem(...words: string[]): string {
  const plain = words.map((word) => word.replace(/(\.[a-z]{3,7})?(\.gz)?$/i, '').slice(0, 60)).join(' ');
  return (plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['export']).join('-');
}
