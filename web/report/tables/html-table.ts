import type { PlainTable } from '../../ui/tables/columns.ts';
import { lightTheme } from '../../ui/theme.ts';
import { escapeMarkup } from '../plain-text.ts';
import { apartFromInterval, gridOf } from './grid.ts';

const rule = `1px solid ${lightTheme.ink}`;

const unbroken = (figure: string) =>
  apartFromInterval(figure)
    .map((piece) => `<span style="white-space:nowrap">${escapeMarkup(piece)}</span>`)
    .join(' ');

/** A table with a journal's three rules. Its styles are inline, since a word processor takes no others. */
export function htmlTable(table: PlainTable, caption?: string): string {
  const { lines, right } = gridOf(table);
  const [header, ...rows] = lines.map((line, row) => {
    const tag = row === 0 ? 'th' : 'td';
    const above = row === 0 ? `;border-top:${rule}` : '';
    const below = row === 0 || row === lines.length - 1 ? `;border-bottom:${rule}` : '';
    const cells = line.map((text, column) => {
      const style = `padding:3px 8px;text-align:${right[column] ? 'right' : 'left'}`;
      return `<${tag} style="${style}${above}${below}">${row > 0 && right[column] ? unbroken(text) : escapeMarkup(text)}</${tag}>`;
    });
    return `<tr>${cells.join('')}</tr>`;
  });
  const title = caption ? `<caption>${escapeMarkup(caption)}</caption>` : '';
  return `<table style="border-collapse:collapse">${title}<thead>${header}</thead><tbody>${rows.join('\n')}</tbody></table>`;
}
