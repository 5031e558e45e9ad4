import type { DialectChoice, Settings } from '#core';
import type { LoadedFile } from '../../engine/loaded.ts';
import { Field } from '../../ui/fields.tsx';
import { GuessedField, options } from './guessed-field.tsx';
import { readingOnly } from './roles.ts';

const named = (names: readonly string[]) => names.map((name) => ({ value: name, label: name }));

const delimiters = options(
  [',', 'Comma'],
  [';', 'Semicolon'],
  ['\t', 'Tab'],
  ['|', 'Bar'],
  [' ', 'Spaces'],
  [':', 'Colon'],
);
const decimals = options(['.', 'Point'], [',', 'Comma']);
const quotes = options(['"', 'Double'], ["'", 'Single'], ['', 'None']);
const escapes = options(['', 'Doubled'], ['\\', 'Backslash']);
const headers = options([true, 'Yes'], [false, 'No']);
const encodings = named([
  ...['utf-8', 'utf-16le', 'utf-16be'],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258, 874].map((page) => `windows-${page}`),
  ...['iso-8859-2', 'iso-8859-15', 'koi8-r', 'macintosh', 'shift_jis', 'euc-jp', 'euc-kr', 'gb18030', 'big5'],
]);

interface ReadingProps {
  /** Empty if the files could not be split into columns. */
  files: readonly LoadedFile[];
  settings: Settings;
  onChange: (settings: Settings) => void;
}

/** How the files are written. Every change reads them again, since it changes the columns. */
export function ReadingFields({ files, settings, onChange }: ReadingProps) {
  const text = files.find(({ format }) => format === 'text');
  const workbook = files.find(({ sheets }) => sheets);
  const isText = files.length === 0 || text;
  const found = (text ?? workbook)?.dialect;
  const truthFile = files.find(({ columns }) => columns.some(({ role }) => role === 'truth'));
  const { dialect = {} } = settings;
  const change = (changes: Settings) => onChange({ ...readingOnly(settings), ...changes });
  const write = (changes: DialectChoice) => change({ dialect: { ...dialect, ...changes } });

  return (
    <>
      {files.length > 1 && (
        <GuessedField
          label="File with the truth"
          choices={named(files.map(({ name }) => name))}
          value={settings.truth_file}
          found={truthFile?.name}
          onChange={(truth_file) => change({ truth_file })}
        />
      )}
      {workbook?.sheets && (
        <GuessedField
          label="Sheet"
          choices={named(workbook.sheets)}
          value={settings.sheet}
          found={workbook.sheet}
          onChange={(sheet) => change({ sheet })}
        />
      )}
      {isText && (
        <>
          <GuessedField
            label="Delimiter"
            choices={delimiters}
            value={dialect.delimiter}
            found={found?.delimiter}
            onChange={(delimiter) => write({ delimiter })}
          />
          <GuessedField
            label="Quotes"
            choices={quotes}
            value={dialect.quote}
            found={found && (found.quote ?? '')}
            onChange={(quote) => write({ quote })}
          />
          <GuessedField
            label="Quotes within quotes"
            choices={escapes}
            value={dialect.escape}
            found={found && (found.backslash_escapes ? '\\' : '')}
            onChange={(sign) => write({ escape: sign })}
          />
          <GuessedField
            label="Encoding"
            choices={encodings}
            value={settings.encoding}
            found={text?.encoding?.toLowerCase()}
            onChange={(encoding) => change({ encoding })}
          />
        </>
      )}
      {(isText || workbook) && (
        <>
          <GuessedField
            label="Decimal mark"
            choices={decimals}
            value={dialect.decimal}
            found={found?.decimal}
            onChange={(decimal) => write({ decimal })}
          />
          <GuessedField
            label="Header row"
            choices={headers}
            value={dialect.header}
            found={found?.header}
            onChange={(header) => write({ header })}
          />
          <Field stacked label="Lines to skip">
            <input
              type="number"
              min={0}
              max={1_000_000}
              placeholder={found ? `Auto: ${found.skip}` : 'Auto'}
              key={dialect.skip}
              defaultValue={dialect.skip}
              onChange={({ currentTarget: input }) => {
                if (input.reportValidity())
                  write({ skip: input.value === '' ? undefined : input.valueAsNumber });
              }}
            />
          </Field>
        </>
      )}
    </>
  );
}
