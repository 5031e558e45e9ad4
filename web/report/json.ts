import { plainLines } from './plain-text.ts';
import type { Report } from './report.ts';

const lineWidth = 100;

const isLeaf = (value: unknown) => typeof value !== 'object' || value === null;

/** JSON has no infinite number, and the null that JSON.stringify writes for one would lose a threshold. */
function leaf(value: unknown): string {
  if (typeof value === 'number' && Number.isFinite(value)) return String(value);
  return JSON.stringify(value === Infinity || value === -Infinity ? String(value) : (value ?? null));
}

/** Indented, except that short objects and series of numbers stay on one line. */
function write(value: unknown, indent: string): string {
  if (isLeaf(value)) return leaf(value);
  if (Array.isArray(value) && value.every(isLeaf)) return `[${value.map(leaf).join(',')}]`;
  const deeper = `${indent}  `;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const members = Array.isArray(value)
    ? value.map((item) => write(item, deeper))
    : Object.entries(value as object)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${JSON.stringify(key)}: ${write(item, deeper)}`);
  const length = members.reduce((sum, member) => sum + member.length + 2, indent.length);
  return length <= lineWidth && !members.some((member) => member.includes('\n'))
    ? `${open}${members.join(', ')}${close}`
    : `${open}\n${deeper}${members.join(`,\n${deeper}`)}\n${indent}${close}`;
}

/** Safe to print: control characters in users' text are written as escapes. */
export function toJson(report: Report): string {
  return `${plainLines(write(report, ''))}\n`;
}

/** The fields that can be infinite. Anywhere else "Infinity" is a name, such as a class's. */
const unbounded = /^(thresholds?|threshold_range|value|ci|difference|lift)$/;

const revived = (value: unknown) => (value === 'Infinity' || value === '-Infinity' ? Number(value) : value);

/** Undoes `toJson`. It checks nothing: see saved.ts. */
export function fromJson(text: string): unknown {
  return JSON.parse(text, (key, value) => {
    if (!unbounded.test(key)) return value;
    return Array.isArray(value) ? value.map(revived) : revived(value);
  });
}
