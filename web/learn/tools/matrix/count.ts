import { fail } from '../../../engine/problem.ts';
import { quoted } from '../../../ui/format.ts';

const grouped = /^[1-9]\d{0,2}(?:(?:[\s,'’]\d{3})+|(?:,\d\d)+,\d{3}|(?:\.\d{3}){2,})$/;
const decimal = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

/** "1.200" is twelve hundred in Berlin and little more than one in Boston. */
export const hasDoubtfulPoint = (text: string): boolean => /^[1-9]\d{0,2}\.\d{3}$/.test(text);

/** Meant as a number, though perhaps not a sound count. */
export const looksNumeric = (text: string): boolean => /^[-+]?\.?\d[\d\s,.'’]*(?:e[-+]?\d+)?%?$/i.test(text);

/** A number of cases, with or without thousands separators. `place` begins the message of a refusal. */
export function readCount(typed: string, place: string): number {
  const text = typed.trim().replace('−', '-');
  const refuse = (why: string, remedy?: string) =>
    fail('bad_value', `${place} is ${quoted(text)}, ${why}.`, remedy);
  if (text === '') fail('bad_value', `${place} is empty.`, 'Type 0 if there is no such case.');
  if (grouped.test(text)) return Number(text.replace(/\D/g, ''));
  if (hasDoubtfulPoint(text)) refuse('which may be thousands or a decimal', 'Write it without the point.');
  if (!looksNumeric(text)) refuse('which is not a number');
  if (text.startsWith('-')) refuse('but a count can’t be negative');
  const pointed = text.replace(',', '.');
  if (decimal.test(pointed) && Number.isInteger(Number(pointed))) return Number(pointed);
  return refuse(
    'which is not a whole number',
    'Give counts of cases: shares and percentages don’t say how many there were.',
  );
}
