/** The browser has long taken over the download by then. */
const keepAddressMs = 60_000;

export function download(name: string, content: Blob): void {
  const address = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), keepAddressMs);
}

/** `pieces` come from toCsv. Excel reads UTF-8 only after a byte order mark; ASCII goes without one. */
export function downloadCsv(name: string, ...pieces: string[]): void {
  const mark = pieces.some((piece) => /\P{ASCII}/u.test(piece)) ? '\ufeff' : '';
  download(name, new Blob([mark, ...pieces], { type: 'text/csv' }));
}

/** "Biopsies 2024.csv.gz" and "ROC curve" give "biopsies-2024-roc-curve". */
export function fileStem(...words: string[]): string {
  const plain = words.map((word) => word.replace(/(\.[a-z]{3,7})?(\.gz)?$/i, '').slice(0, 60)).join(' ');
  return (plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['export']).join('-');
}
