import type { PlainTable } from '../../ui/tables/columns.ts';
import { columnsOf, plainText } from '../plain-text.ts';
import { gridOf, padded } from './grid.ts';

/** Markup anywhere in a line, an underscore at the edge of a word, and what makes a bare address a link. */
const inlineMarkup = /[\\`*[\]<>|&~$@#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\S)|(?<=www)\./giu;

export function escapeMarkdown(text: string): string {
  return plainText(text).replace(inlineMarkup, '\\$&');
}

/** One long cell should not push the whole column apart. */
const widestPadding = 40;

/** A table of GitHub-flavoured Markdown, padded so that its source reads as a table too. */
export function markdownTable(table: PlainTable): string {
  const { lines, right } = gridOf(table);
  const escaped = lines.map((line) => line.map(escapeMarkdown));
  const widths = right.map((_, column) =>
    Math.min(
      widestPadding,
      escaped.reduce((widest, line) => Math.max(widest, columnsOf(line[column] ?? '')), 3),
    ),
  );
  const rule = widths.map((width, column) => (right[column] ? ':' : '-').padStart(width, '-'));
  return escaped
    .toSpliced(1, 0, rule)
    .map((line) => line.map((cell, column) => padded(cell, widths[column] ?? 0, right[column])))
    .map((line) => `| ${line.join(' | ')} |\n`)
    .join('');
}
