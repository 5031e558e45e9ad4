import { color } from 'chart.js/helpers';
import { escapeMarkup, plainText } from '../../report/plain-text.ts';
import { shortened } from '../../ui/format.ts';
import { lightTheme as theme } from '../../ui/theme.ts';
import { cellText, cellValues, type Matrix, type Shares } from '../../views/overview/matrix/matrix.ts';
import { type Attributes, element, type Picture, picture, rounded } from './svg.ts';
import { textWidth } from './text-width.ts';

/** With more classes, cells show no numbers and only some classes are named. */
const mostNumbered = 30;
const fontSize = 12;
const margin = 8;
const gap = 6;
const axisRoom = margin + fontSize + 2 * gap;

/** Centred on `y`, and turned about that point. */
function text(content: string, x: number, y: number, more: Attributes = {}, degrees = 0): string {
  const transform = degrees ? `rotate(${degrees} ${rounded(x)} ${rounded(y)})` : undefined;
  const baseline = y + 0.35 * Number(more['font-size'] ?? fontSize);
  const style = { 'font-size': fontSize, 'text-anchor': 'middle', fill: theme.ink, ...more };
  return element('text', { x, y: baseline, transform, ...style }, escapeMarkup(content));
}

const widestOf = (texts: readonly string[], size = fontSize) =>
  Math.max(0, ...texts.map((one) => textWidth(one, size)));

/** One hue from light to dark, so that it survives printing in grey. */
const shade = (depth: number) =>
  color(theme.accent).mix(color(theme.ink), 0.7).mix(color(theme.surface), depth).hexString();

/** A small matrix is read out cell by cell. */
function altOf({ classes }: Matrix, numbers: string[][]): string {
  if (classes.length > 3)
    return `${classes.length} actual classes in rows, and predicted classes in columns.`;
  const cells = numbers.flatMap((row, actual) =>
    row.map((number, predicted) => `${classes[actual]} predicted as ${classes[predicted]}: ${number}`),
  );
  return `${cells.join('; ')}.`;
}

export function matrixPicture(title: string, matrix: Matrix, shares: Shares = 'counts'): Picture {
  const values = cellValues(matrix, shares);
  const size = values.length;
  const numbered = size <= mostNumbered;
  const largest = values.reduce((most, row) => Math.max(most, ...row.filter(Number.isFinite)), 0);
  const numberSize = size <= 4 ? 15 : fontSize;
  const numbers = numbered ? values.map((row) => row.map((value) => cellText(value, shares))) : [];
  const cell = numbered
    ? Math.ceil(Math.max(26, Math.min(110, 320 / size), widestOf(numbers.flat(), numberSize) + 2 * gap))
    : Math.min(14, 600 / size);
  const side = cell * size;

  const every = size * (fontSize + 2) <= side ? 1 : Math.ceil((2 * fontSize) / cell);
  const named = matrix.classes
    .map((name, index) => ({ name: shortened(plainText(name)), middle: (index + 0.5) * cell }))
    .filter((_, index) => index % every === 0);
  const nameRoom = widestOf(named.map(({ name }) => name));
  const upright = nameRoom + gap <= cell * every;
  const left = Math.ceil(axisRoom + nameRoom + gap);
  const top = Math.ceil(axisRoom + (upright ? fontSize : nameRoom) + gap);

  const cells = values.flatMap((row, actual) =>
    row.flatMap((value, predicted) => {
      const [x, y] = [left + predicted * cell, top + actual * cell];
      // The square root keeps rare mistakes visible beside a full diagonal.
      const depth = value ? 0.06 + 0.94 * Math.sqrt(value / largest) : 0;
      const box = depth ? [element('rect', { x, y, width: cell, height: cell, fill: shade(depth) })] : [];
      const number = numbers[actual]?.[predicted];
      const fill = depth > 0.66 ? theme.onAccent : depth ? theme.ink : theme.muted;
      return number
        ? [...box, text(number, x + cell / 2, y + cell / 2, { 'font-size': numberSize, fill })]
        : box;
    }),
  );
  const names = named.flatMap(({ name, middle }) => [
    text(name, left - gap, top + middle, { 'text-anchor': 'end' }),
    upright
      ? text(name, left + middle, top - gap - fontSize / 2)
      : text(name, left + middle, top - gap, { 'text-anchor': 'start' }, -90),
  ]);
  const key = numbered ? [] : [`White is 0, and the darkest cell is ${cellText(largest, shares)}.`];
  return picture(
    { title, alt: altOf(matrix, numbers) },
    left + side + margin,
    top + side + margin + key.length * 2 * fontSize,
    [
      element('g', { 'shape-rendering': cell >= 2 ? 'crispEdges' : undefined }, cells.join('\n')),
      element('rect', { x: left, y: top, width: side, height: side, fill: 'none', stroke: theme.edge }),
      ...names,
      text('Predicted', left + side / 2, margin + fontSize / 2, { 'font-weight': 'bold' }),
      text('Actual', margin + fontSize / 2, top + side / 2, { 'font-weight': 'bold' }, -90),
      ...key.map((line) => text(line, left + side / 2, top + side + 1.5 * fontSize, { fill: theme.muted })),
    ],
  );
}

/** Several matrices in a grid, each under its name. */
export function matricesPicture(
  title: string,
  matrices: readonly { name: string; matrix: Matrix }[],
): Picture {
  const nameSize = 15;
  const nameRoom = 2 * nameSize;
  const names = matrices.map(({ name }) => shortened(plainText(name)));
  const drawn = matrices.map(({ name, matrix }) => matrixPicture(name, matrix));
  const width = Math.max(widestOf(names, nameSize), ...drawn.map((one) => one.width)) + 2 * margin;
  const height = nameRoom + Math.max(...drawn.map((one) => one.height));
  const across = Math.ceil(Math.sqrt(drawn.length));
  const parts = drawn.map((one, index) => {
    const [x, y] = [(index % across) * width, Math.floor(index / across) * height];
    const name = text(names[index] ?? '', x + margin, y + nameRoom - margin, {
      'font-size': nameSize,
      'text-anchor': 'start',
    });
    return element('g', { transform: `translate(${rounded(x)} ${y + nameRoom})` }, one.svg) + name;
  });
  const alt = `A confusion matrix for each of ${names.join(', ')}.`;
  return picture({ title, alt }, across * width, Math.ceil(drawn.length / across) * height, parts);
}
