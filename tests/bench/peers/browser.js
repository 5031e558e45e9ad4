// The in-browser peers. Each gets the dropped files and a job, and returns accuracy, AUC and average precision.
import { AsyncDuckDB, DuckDBDataProtocol, VoidLogger } from '@duckdb/duckdb-wasm';
import { asyncBufferFromBlob, parquetRead } from 'hyparquet';
import Papa from 'papaparse';
import { inferSchema, initParser } from 'udsv';
import { figures } from './figures.js';

const codes = new Map();
function codeOf(label) {
  const code = codes.get(label);
  return code ?? codes.set(label, codes.size).size - 1;
}

const labelNames = (job) => [job.truth, job.predicted].filter(Boolean);
const numberNames = (job) => [...job.scores.map(({ column }) => column), job.weight].filter(Boolean);

/** Gathers the job's columns from batches of text rows, the header first, into growing typed arrays. */
function gatherer(job) {
  const toNumber = job.decimal ? (text) => +text.replace(',', '.') : (text) => +text;
  const keys = [];
  let wanted;
  let keyIndex;
  let length = 0;
  return {
    add(rows) {
      if (!wanted) {
        const header = rows.shift();
        keyIndex = header.indexOf(job.key);
        wanted = [
          ...labelNames(job).map((name) => ({ name, isLabel: true, values: new Uint16Array(0) })),
          ...numberNames(job).map((name) => ({ name, isLabel: false, values: new Float64Array(0) })),
        ]
          .map((column) => ({ ...column, index: header.indexOf(column.name) }))
          .filter(({ index }) => index >= 0);
      }
      for (const column of wanted) {
        if (column.values.length < length + rows.length) {
          const grown = new column.values.constructor(2 * (length + rows.length));
          grown.set(column.values);
          column.values = grown;
        }
        const { values, index } = column;
        if (column.isLabel) for (let i = 0; i < rows.length; i++) values[length + i] = codeOf(rows[i][index]);
        else for (let i = 0; i < rows.length; i++) values[length + i] = toNumber(rows[i][index]);
      }
      if (keyIndex >= 0) for (const row of rows) keys.push(row[keyIndex]);
      length += rows.length;
    },
    finish: () => ({
      keys,
      ...Object.fromEntries(wanted.map(({ name, values }) => [name, values.subarray(0, length)])),
    }),
  };
}

function textOf(file) {
  const bytes = file.name.endsWith('.gz')
    ? file.stream().pipeThrough(new DecompressionStream('gzip'))
    : file.stream();
  return bytes.pipeThrough(new TextDecoderStream());
}

/** Pieces of 64 kB keep the parsed rows in the young generation, which is the fastest for both parsers. */
async function* piecesOf(file) {
  for await (const text of textOf(file)) {
    for (let at = 0; at < text.length; at += 65_536) yield text.slice(at, at + 65_536);
  }
}

const textPeer = (parse) => async (files, job) => {
  const tables = [];
  for (const file of files) {
    const gathered = gatherer(job);
    await parse(file, job, gathered.add);
    tables.push(gathered.finish());
  }
  const [columns, truthTable] = tables;
  if (truthTable) {
    const rowOf = new Map();
    for (const key of truthTable.keys) rowOf.set(key, rowOf.size);
    columns[job.truth] = Uint16Array.from(columns.keys, (key) => truthTable[job.truth][rowOf.get(key)]);
  }
  return figures(job, columns, codeOf);
};

async function parseWithUdsv(file, job, add) {
  let parser;
  let rows = [];
  const onRow = (row) => void rows.push(row);
  for await (const piece of piecesOf(file)) {
    parser ??= initParser({ ...inferSchema(piece, { col: job.delimiter ?? ',' }), skip: 0 });
    parser.chunk(piece, parser.stringArrs, onRow);
    if (rows.length > 0) add(rows);
    rows = [];
  }
  parser.end();
  add(rows);
}

async function parseWithPapa(file, job, add) {
  const parser = new Papa.Parser({ delimiter: job.delimiter ?? ',', newline: '\n' });
  let rest = '';
  for await (const piece of piecesOf(file)) {
    const text = rest + piece;
    const { data, meta } = parser.parse(text, 0, true);
    rest = text.slice(meta.cursor);
    if (data.length > 0) add(data);
  }
}

async function readWithHyparquet([file], job) {
  const names = [...labelNames(job), ...numberNames(job)];
  const chunks = [];
  await parquetRead({
    file: asyncBufferFromBlob(file),
    columns: names,
    onChunk: (chunk) => chunks.push(chunk),
  });
  chunks.sort((a, b) => a.rowStart - b.rowStart);
  const columns = Object.fromEntries(names.map((name) => [name, new Float64Array(chunks.at(-1).rowEnd)]));
  for (const { columnName, columnData, rowStart } of chunks) {
    const values = columns[columnName];
    for (let i = 0; i < columnData.length; i++) values[rowStart + i] = Number(columnData[i]);
  }
  return figures(job, columns, Number);
}

async function startDuckDb() {
  const database = new AsyncDuckDB(new VoidLogger(), new Worker('duckdb-browser-eh.worker.js'));
  await database.instantiate(new URL('duckdb-eh.wasm', location).href);
  const connection = await database.connect();
  return async (files, job) => {
    for (const file of files)
      await database.registerFileHandle(file.name, file, DuckDBDataProtocol.BROWSER_FILEREADER, true);
    const options = `delim='${job.delimiter ?? ','}', decimal_separator='${job.decimal ?? '.'}', sample_size=1000`;
    const from =
      files.map(({ name }) => `read_csv('${name}', ${options})`).join(' JOIN ') +
      (job.key ? ` USING (${job.key})` : '');
    const label = (name) => (job.macro ? name : `${name} = '${job.scores[0].positive}'`);
    const selected = [
      ...labelNames(job).map((name) => `(${label(name)})::USMALLINT AS ${name}`),
      ...numberNames(job),
    ];
    const table = await connection.query(`SELECT ${selected.join(', ')} FROM ${from}`);
    const columns = Object.fromEntries(
      table.schema.fields.map(({ name }) => [name, table.getChild(name).toArray()]),
    );
    return figures(job, columns, job.macro ? Number : () => 1);
  };
}

/** Start-up is not timed. */
const starters = {
  uDSV: () => textPeer(parseWithUdsv),
  PapaParse: () => textPeer(parseWithPapa),
  'DuckDB-Wasm': startDuckDb,
  hyparquet: () => readWithHyparquet,
};

globalThis.preparePeer = async (name, job) => {
  const peer = await starters[name]();
  globalThis.peerResult = new Promise((resolve, reject) => {
    document.querySelector('input').onchange = ({ target }) => {
      const start = performance.now();
      peer([...target.files], job).then(
        (models) => resolve({ seconds: (performance.now() - start) / 1000, models }),
        reject,
      );
    };
  });
};
