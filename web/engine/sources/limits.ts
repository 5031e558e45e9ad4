const megabyte = 1e6;

/** In bytes. The limits on columns, classes and records are the core's. */
export const limits = {
  unpackedGzip: 16_000 * megabyte,
  /** Real exports shrink less than this; a gzip bomb shrinks a thousand times. */
  gzipRatio: 200,
  /** Up to this size any ratio passes, since a sorted file of labels can shrink as well as a bomb does. */
  unpackedAtAnyRatio: 500 * megabyte,
  unpackedWorkbook: 500 * megabyte,
  unpackedParquetColumnChunk: 2000 * megabyte,
  jsonDocument: 400 * megabyte,
};

export const inMegabytes = (bytes: number): string =>
  `${Math.round(bytes / megabyte).toLocaleString('en')} MB`;
