// Numbers and names as people read them, for the page and the terminal alike. Nothing here rounds an imperfect
// figure to a perfect one, or something to nothing: it takes more digits instead, and past a few says ">" or "<".

const extraDigits = 2;

function withoutFalseEnds(value: number, digits: number, whole: number): string {
  if (!Number.isFinite(value)) return formatNonFinite(value);
  const size = Math.abs(value);
  const misleads = (text: string) => [0, whole].includes(Number(text)) && Number(text) !== size;
  const most = digits + extraDigits;
  const sign = value < 0 ? '-' : '';
  for (let shown = digits; shown <= most; shown++) {
    if (!misleads(size.toFixed(shown))) return sign + size.toFixed(shown);
  }
  const step = 10 ** -most;
  if (size > whole) return sign + size.toFixed(digits);
  const nearZero = size < step;
  const side = nearZero === value > 0 ? '<' : '>';
  return side + sign + (nearZero ? step : whole - step).toFixed(most);
}

function formatNonFinite(value: number): string {
  return Number.isNaN(value) ? 'undefined' : value > 0 ? '∞' : '-∞';
}

/** 0.9564 gives "95.6%". */
export function formatPercent(share: number, digits = 1): string {
  return Number.isFinite(share) ? `${withoutFalseEnds(share * 100, digits, 100)}%` : formatNonFinite(share);
}

/** 0.9564 gives "0.956". */
export function formatDecimal(value: number, digits = 3): string {
  return withoutFalseEnds(value, digits, 1);
}

/** Rows, or a sum of weights: "12,345", "17.25", "0.00031". */
export function formatCount(count: number): string {
  if (!Number.isFinite(count)) return formatNonFinite(count);
  const rounded = Math.abs(count) < 1 ? count.toPrecision(3) : count.toFixed(2);
  // Not Intl.NumberFormat, whose first use holds up the first report.
  return String(Number(rounded)).replace(/^-?\d{4,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** "1 row", "1,200 rows". */
export function formatCounted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Every digit that it takes to get the same matrix back. Number() reads it. */
export function formatThreshold(threshold: number): string {
  return String(threshold);
}

/** A score to four significant digits, for places where it is only looked at. */
export function formatScore(score: number): string {
  if (!Number.isFinite(score)) return formatNonFinite(score);
  const rounded = Number(score.toPrecision(4));
  return String(rounded === 1 ? score : rounded);
}

/** "0.032", "<0.001". */
export function formatPValue(p: number): string {
  return p < 0.001 ? '<0.001' : formatDecimal(p);
}

export type Formatter = (value: number, digits?: number) => string;

/** "+0.012", "-3.1%". */
export function formatSigned(value: number, format: Formatter = formatDecimal): string {
  return value > 0 ? format(value).replace(/^<?/, '$&+') : format(value);
}

/** "78.4–96.3%", "-0.020 to 0.031". A narrow interval takes more digits, so as not to read as certainty. */
export function formatInterval(
  [low, high]: readonly [number, number],
  format: Formatter = formatDecimal,
): string {
  let [from, to] = [format(low), format(high)];
  const shown = from.match(/\.(\d+)/)?.[1]?.length ?? 0;
  for (let digits = shown + 1; from === to && low < high && digits <= shown + 3 * extraDigits; digits++) {
    [from, to] = [format(low, digits), format(high, digits)];
  }
  return /[-<>]/.test(from + to) ? `${from} to ${to}` : `${from.replace(/%$/, '')}–${to}`;
}

/** "840 bytes", "1.2 MB". */
export function formatBytes(size: number): string {
  const units = ['kB', 'MB', 'GB', 'TB'];
  const power = Math.min(units.length, Math.floor(Math.log10(size) / 3));
  return power >= 1
    ? `${(size / 1000 ** power).toFixed(1)} ${units[power - 1]}`
    : formatCounted(size, 'byte');
}

/** Cuts a user's text to fit where nothing can wrap, such as a chart's legend. */
export function shortened(text: string, most = 28): string {
  const letters = [...text.slice(0, 2 * most + 2)];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

/** A name from a file, as it stands in a sentence. */
export const quoted = (name = '') => `“${shortened(name, 60)}”`;

/** "a", "a and b", "a, b and c", "a, b and 7 more". */
export function listed(items: readonly string[], most = Infinity): string {
  const shown =
    items.length > most + 1 ? [...items.slice(0, most), `${formatCount(items.length - most)} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** Cuts the middle out of a long name. Names in a list, such as sites or model runs, often differ only at the end. */
export function abridged(text: string, most: number): string {
  const letters = [...text];
  if (letters.length <= most) return text;
  const head = Math.floor(most / 2);
  return `${letters.slice(0, head).join('')}…${letters.slice(head + 1 - most).join('')}`;
}

export const capitalised = (text: string) => text.replace(/^./, (first) => first.toUpperCase());
export const uncapitalised = (text: string) => text.replace(/^./, (first) => first.toLowerCase());
