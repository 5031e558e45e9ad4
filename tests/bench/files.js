import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { root } from '../../scripts/steps/run.mjs';

export const benchFolder = join(root, 'build/bench');
export const python = join(benchFolder, 'peers/bin/python');

/** xorshift128, so that every machine times the same files. */
function seededRandom() {
  let [a, b, c, d] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 0x2545f491];
  const bits = () => {
    const t = a ^ (a << 11);
    a = b;
    b = c;
    c = d;
    d ^= (d >>> 19) ^ t ^ (t >>> 8);
    return d >>> 6;
  };
  const uniform = () => (bits() * 2 ** 26 + bits() + 0.5) / 2 ** 52;
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

function* csvPieces({ header, row }, rows, delimiter) {
  const random = seededRandom();
  let piece = `${header.join(delimiter)}\n`;
  for (let i = 0; i < rows; i++) {
    piece += `${row(random, i, rows).join(delimiter)}\n`;
    if (piece.length < 1e5) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

async function once(path, write) {
  if (!existsSync(path)) {
    await write(`${path}.part`);
    renameSync(`${path}.part`, path);
  }
  return path;
}

function csvFile(table, rows, delimiter, name) {
  const recipe = createHash('sha1')
    .update([...csvPieces(table, 20, delimiter), rows].join())
    .digest('hex');
  const folder = join(benchFolder, 'data', recipe.slice(0, 10));
  mkdirSync(folder, { recursive: true });
  return once(join(folder, name), (path) =>
    pipeline(csvPieces(table, rows, delimiter), createWriteStream(path)),
  );
}

const toParquet =
  'import sys, pandas; pandas.read_csv(sys.argv[1], engine="pyarrow").to_parquet(sys.argv[2])';

/** The paths of a shape's files, the predictions first. They are written once and kept. */
export async function filesOf(shape, rows) {
  const delimiter = shape.job.delimiter ?? ',';
  const csv = await csvFile(shape, rows, delimiter, 'predictions.csv');
  if (shape.truthFile) return [csv, await csvFile(shape.truthFile, rows, delimiter, 'truth.csv')];
  if (!shape.format) return [csv];
  const pack = {
    'csv.gz': (path) => pipeline(createReadStream(csv), createGzip(), createWriteStream(path)),
    parquet: (path) => execFileSync(python, ['-c', toParquet, csv, path]),
  };
  return [await once(csv.replace(/csv$/, shape.format), pack[shape.format])];
}
