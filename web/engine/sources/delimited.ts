import type { Core, CsvReader, Settings } from '#core';
import { withHandle } from '../core.ts';
import { unwrap } from '../problem.ts';
import { collect, readRange } from './bytes.ts';
import { cellDecoder } from './decoding.ts';
import type { Helper } from './helper.ts';
import { readRelayed } from './relay.ts';
import { leastForHelper, readShared } from './shared-reading.ts';
import { feed } from './slices.ts';
import type { Source } from './source.ts';
import { headBytes, type TextStream } from './text-stream.ts';

const longestHead = 40e6;
const enoughLines = 30;
const laterPlaces = [0.25, 0.5, 0.75, 1];
const laterBytes = 16 * 1024;

function hasEnoughLines(head: Uint8Array): boolean {
  return [10, 13].some((lineEnd) => {
    let at = 0;
    for (let line = 0; line < enoughLines && at >= 0; line++) at = head.indexOf(lineEnd, at + 1);
    return at >= 0;
  });
}

/** The head, longer if its lines are long, then pieces from further on, since files are often sorted by label. */
async function excerpt(text: TextStream): Promise<{ pieces: Uint8Array[]; whole: boolean }> {
  let { head } = text;
  let limit = headBytes;
  while (head.length === limit && limit < longestHead && !hasEnoughLines(head)) {
    limit = Math.min(longestHead, limit * 8);
    head = await collect(text.chunks(), limit);
  }
  const whole = head.length < limit;
  const rest = text.file.size - head.length;
  const ends =
    text.verbatim && !whole ? laterPlaces.map((place) => head.length + Math.round(rest * place)) : [];
  const later = ends.map((end) => readRange(text.file, end - Math.min(laterBytes, rest >>> 2), end));
  return { pieces: [head, ...(await Promise.all(later))], whole };
}

async function feedAll(core: Core, reader: CsvReader, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  for await (const chunk of chunks) feed(core, reader, chunk);
}

/** CSV and its relatives. */
export function delimitedSource(
  text: TextStream,
  settings: Settings,
  helpers: () => Promise<Helper>[] = () => [],
): Source {
  const { file } = text;
  const { decode, encoding } = cellDecoder(text.head, text.transcodedFrom ? { encoding: 'utf-8' } : settings);

  return {
    describe: () => ({
      name: file.name,
      size: file.size,
      format: 'text',
      encoding: text.transcodedFrom ?? encoding(),
    }),
    async addSample(core, loader) {
      const { pieces, whole } = await excerpt(text);
      unwrap(core.addFile(loader, file.name, pieces, whole, settings.dialect ?? {}, decode));
    },
    addTable: (core, loader, order, onProgress) =>
      withHandle(core.createCsvReader({ ...order, expected_bytes: file.size }), async (reader) => {
        if (text.verbatim) {
          await readShared(core, reader, file, order, helpers(), onProgress);
        } else {
          const helper =
            file.size < leastForHelper ? undefined : await Promise.any(helpers()).catch(() => undefined);
          await readRelayed(text, helper, (chunk) => feed(core, reader, chunk), onProgress);
        }
        unwrap(core.addCsv(loader, reader, decode));
      }),
    shownRows: (core, order) =>
      withHandle(core.createCsvReader(order), async (reader) => {
        if (text.verbatim) {
          for (const stretch of order.stretches) {
            core.enter(reader, stretch);
            await feedAll(core, reader, file.chunks(stretch.start, stretch.end ?? file.size));
          }
        } else {
          await feedAll(core, reader, text.chunks());
        }
        return unwrap(core.packedRows(reader, decode));
      }),
  };
}
