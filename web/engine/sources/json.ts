import type { OnProgress } from '../loaded.ts';
import { fail, ProblemError } from '../problem.ts';
import { arrayColumns, type Columns } from './columns.ts';
import { inMegabytes, limits } from './limits.ts';
import type { TextStream } from './text-stream.ts';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => value instanceof Object && !Array.isArray(value);
const headText = (text: TextStream) => new TextDecoder().decode(text.head.subarray(0, 4096));

export const looksLikeJson = (text: TextStream): boolean => /^\s*(\[\s*)?\{\s*"/.test(headText(text));

function parse(json: string, line?: number): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    // Python writes these bare words, which JSON lacks.
    const quoted = json.replace(/"(?:[^"\\]|\\.)*"|NaN|-?Infinity/g, (word) =>
      word[0] === '"' ? word : `"${word}"`,
    );
    if (quoted !== json) return parse(quoted, line);
    throw new ProblemError({
      cause: 'malformed',
      line,
      message: `This is not valid JSON: ${(error as Error).message}.`,
    });
  }
}

/** A pipeline wraps its one answer in a list. */
const unwrapped = (value: unknown) => (Array.isArray(value) && value.length === 1 ? value[0] : value);

/** Nested fields get dotted names. */
function flatten(fields: Fields): Fields {
  if (!Object.values(fields).some((value) => isFields(unwrapped(value)))) return fields;
  const entries = Object.entries(fields).flatMap(([name, value]) => {
    const nested = unwrapped(value);
    return isFields(nested) && !('values' in nested)
      ? Object.entries(flatten(nested)).map(([inner, item]) => [`${name}.${inner}`, item])
      : [[name, value]];
  });
  return Object.fromEntries(entries);
}

function asRecord(value: unknown, line: number): Fields {
  if (isFields(value)) return flatten(value);
  throw new ProblemError({ cause: 'malformed', line, message: 'Each record must be a JSON object.' });
}

async function* lineBatches(text: TextStream, onProgress?: OnProgress): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of text.chunks(onProgress)) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    refuseLong(rest);
    if (lines.length > 0) yield lines;
  }
  yield [rest];
}

function refuseLong(json: string): void {
  if (json.length <= limits.jsonDocument) return;
  fail(
    'past_limit',
    `One JSON value is longer than ${inMegabytes(limits.jsonDocument)}.`,
    'Save it as JSON Lines or CSV.',
  );
}

async function* recordBatches(text: TextStream, onProgress?: OnProgress): AsyncGenerator<Fields[]> {
  let line = 0;
  for await (const lines of lineBatches(text, onProgress)) {
    const records: Fields[] = [];
    for (const json of lines) {
      line++;
      if (json.trim()) records.push(asRecord(parse(json, line), line));
    }
    yield records;
  }
}

const namesIn = (records: Fields[]) => [...new Set(records.flatMap(Object.keys))];
const columnOf = (records: Fields[], name = '') => records.map((record) => record[name] ?? null);

const isRecordList = (value: unknown): value is unknown[] => Array.isArray(value) && isFields(value[0]);

/** The table in a document, as records or as columns. Facts beside it, such as a model's name, are left. */
function tableIn(document: unknown): unknown[] | Record<string, unknown[]> {
  if (!isFields(document)) return Array.isArray(document) ? document : [document];
  const { columns, data } = document;
  if (Array.isArray(columns) && Array.isArray(data)) {
    return Object.fromEntries(columns.map((name, at) => [name, data.map((row) => row?.[at])]));
  }
  const lists = Object.entries(document).flatMap(([name, value]): [string, unknown[]][] =>
    value instanceof Object ? [[name, Object.values(value)]] : [],
  );
  const values = Object.values(document);
  const tables = values.filter(isRecordList);
  const [table] = tables;
  if (table && tables.length === 1 && lists.filter(([, list]) => list.length === table.length).length === 1) {
    return table;
  }
  // Records keyed by id outnumber their fields, which are named and not numbered as a column's rows are.
  const longest = lists.reduce((most, [, list]) => Math.max(most, list.length), 0);
  const isNamed = (value: unknown) => isFields(value) && !/^\d+$/.test(Object.keys(value)[0] ?? '0');
  if (values.length > longest && values.every(isNamed)) {
    return Object.entries(document).map(([id, record]) => ({ id, ...(record as Fields) }));
  }
  return lists.length > 0 ? Object.fromEntries(lists) : [document];
}

function documentColumns(file: Columns['file'], document: unknown): Columns {
  const table = tableIn(document);
  if (!Array.isArray(table)) return arrayColumns(file, table);
  const records = table.map((value, row) => asRecord(value, row + 1));
  return arrayColumns(
    file,
    Object.fromEntries(namesIn(records).map((name) => [name, columnOf(records, name)])),
  );
}

/** JSON Lines, whose columns are the fields of its first records, or one JSON document. */
export async function jsonColumns(text: TextStream): Promise<Columns> {
  const file = { name: text.file.name, size: text.file.size, format: 'json' } as const;
  const leading: Fields[] = [];
  const first: string[] = [];
  for await (const lines of lineBatches(text)) {
    if (first.push(...lines.filter((line) => line.trim()).slice(0, 2)) >= 2) break;
  }
  if (first.length < 2 || !/^\s*\{.*\}\s*$/s.test(first[0] ?? '')) {
    let json = '';
    for await (const lines of lineBatches(text)) {
      json += `${lines.join('\n')}\n`;
      refuseLong(json);
    }
    return documentColumns(file, parse(json));
  }
  for await (const records of recordBatches(text)) {
    if (leading.push(...records.slice(0, 1000)) >= 1000) break;
  }
  const names = namesIn(leading.slice(0, 1000));
  return {
    file,
    names,
    async *runs(indexes, _, onProgress) {
      for await (const records of recordBatches(text, onProgress)) {
        yield* indexes.map((index, column) => ({ column, values: columnOf(records, names[index]) }));
      }
    },
  };
}
