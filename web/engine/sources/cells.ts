export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** A typed value as a CSV file would spell it. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined || Number.isNaN(value)) return '';
  if (typeof value !== 'object') return String(value);
  if (value instanceof Date) return value.toJSON() ?? '';
  if (isList(value)) {
    const itemText = (item: unknown) =>
      typeof item === 'string' ? JSON.stringify(item) : cellText(item) || 'nan';
    return `[${Array.from(value, itemText).join(', ')}]`;
  }
  // Spark stores a dense vector as a struct.
  if ('values' in value && isList(value.values) && !Reflect.get(value, 'indices')?.length)
    return cellText(value.values);
  return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item));
}

/** Comma-separated text with one line for each row, so that line numbers are row numbers. */
export function csvText(rows: unknown[][]): string {
  const field = (value: unknown) => {
    const text = cellText(value).replace(/[\r\n]+/g, ' ');
    return /[",#]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((row) => `${row.map(field).join(',')}\n`).join('');
}
