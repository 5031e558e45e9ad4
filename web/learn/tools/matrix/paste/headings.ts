import { fail } from '../../../../engine/problem.ts';
import { type Axis, otherAxis } from '../grid.ts';

const axisWords =
  /(?<![a-z])(?:(pred|guess|output|test(?! set| data))|actual|disease|condition|true(?![a-z])|truth|ref|obs|gold|target|y_test)/gi;
const axisPrefix = /^(?:actual(?:ly)?|true|observed|pred(?:icted)?|test(?= (?:pos|neg|[+-])))[\s:_=]+(?=\S)/i;

/** A diagnostic table sets "Test positive" against "Disease present". */
const synonyms = [
  ['positive', 'present', '+'],
  ['negative', 'absent', '-'],
];

/** pandas calls its totals "All", but "ALL" is a leukaemia. */
export const isTotal = (name = ''): boolean =>
  name === 'All' || /^(?:(?:grand|row|col\w*) )?(?:totals?|sum|Σ):?$/i.test(name);

/** "Actual: ill" gives "ill". */
export const withoutAxis = (name: string): string => name.replace(axisPrefix, '');

export const axisPrefixOf = (name: string): string => name.match(axisPrefix)?.[0] ?? '';

const axesIn = (text: string): Axis[] =>
  [...text.matchAll(axisWords)].map(([, predicted]) => (predicted ? 'predicted' : 'actual'));

function onlyAxisIn(text: string): Axis | undefined {
  const axes = new Set(axesIn(text));
  return axes.size === 1 ? [...axes][0] : undefined;
}

/** A line of headings, searched for the classes' names. */
interface Heading {
  /** Where each name stands, or -1. */
  places: number[];
  /** The words before the first name, and those left among the names. */
  corner: string;
  among: string;
}

/** Longer names are sought first, so that "ill" is not found in "not ill". */
export function searchHeading(cells: readonly string[], names: readonly string[]): Heading {
  let text = ` ${cells
    .join(' ')
    .toLowerCase()
    .replace(/(?<=pred|predicted)[:_=]/g, ' ')} `;
  const places = names.map(() => -1);
  for (const [index, name] of [...names.entries()].sort(([, a], [, b]) => b.length - a.length)) {
    const own = name.toLowerCase();
    const spellings = [own, ...(synonyms.find((words) => words.includes(own)) ?? [])];
    const sought = ` ${spellings.find((word) => text.includes(` ${word} `)) ?? own} `;
    const place = text.lastIndexOf(sought);
    places[index] = place;
    if (place >= 0)
      text = `${text.slice(0, place)} ${'·'.repeat(sought.length - 2)} ${text.slice(place + sought.length)}`;
  }
  const first = Math.min(...places.filter((place) => place >= 0));
  return { places, corner: text.slice(0, first), among: text.slice(first) };
}

export const foundIn = ({ places }: Heading): number => places.filter((place) => place >= 0).length;

/** For each class, the column that it heads. */
export function columnOrder({ places }: Heading, names: readonly string[]): number[] {
  const missing = names[places.indexOf(-1)];
  if (missing !== undefined) {
    fail(
      'malformed',
      `There is a row for “${missing}”, but no column of that name.`,
      'Rows and columns must name the same classes.',
    );
  }
  return places.map((place) => places.filter((other) => other < place).length);
}

/**
 * What the rows are, if the words around the matrix say so. R puts the columns' variable above the names and
 * the rows' in the corner; pandas puts the columns' in the corner and the rows' below it.
 */
export function rowAxis(
  words: Record<'beside' | 'above' | 'below' | 'corner' | 'among', string>,
): Axis | undefined {
  const { beside, above, below, corner, among } = words;
  const columns = onlyAxisIn(among) ?? onlyAxisIn(below ? corner : above);
  const rows = onlyAxisIn(`${beside} ${below}`) ?? (columns && otherAxis(columns));
  return rows ?? (below ? undefined : axesIn(corner)[0]);
}
