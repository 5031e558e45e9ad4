import { within } from '../ui/numbers.ts';
import { columnsOf, wrapped } from './plain-text.ts';
import type { Report } from './report.ts';
import { type TextBlock, withoutPictures } from './sections/blocks.ts';
import { mainSections, titleOf } from './sections/outline.ts';
import { padded } from './tables/grid.ts';
import { terminalTable } from './tables/terminal-table.ts';

/** Lines under a label, which stands before the first of them. */
function hanging(label: string, text: string, width: number): string[] {
  const indent = columnsOf(label);
  return wrapped(text, width - indent).map((line, at) => padded(at === 0 ? label : '', indent) + line);
}

function linesOf(block: TextBlock, width: number): string[] {
  switch (block.kind) {
    case 'text':
      return wrapped(block.text, width);
    case 'list':
      return block.items.flatMap((item) => hanging('- ', item, width));
    case 'facts': {
      const indent = Math.max(...block.facts.map(([name]) => name.length)) + 2;
      return block.facts.flatMap(([name, value]) => hanging(padded(name, indent), value, width));
    }
    case 'table':
      return [
        ...wrapped(`${block.title}:`, width),
        '',
        ...terminalTable(block.table, width - 2).map((line) => line && `  ${line}`),
        ...(block.notes.length > 0 ? ['', ...block.notes.flatMap((note) => hanging('  ', note, width))] : []),
      ];
  }
}

/** For a terminal of `columns` columns. Past 100, lines would be too long to read. */
export function toText(report: Report, columns = 100): string {
  const width = within(columns, 40, 100);
  const sections = withoutPictures(mainSections(report)).flatMap(({ title, blocks }) => [
    `${title}\n${'='.repeat(title.length)}`,
    ...blocks.map((block) => linesOf(block, width).join('\n')),
  ]);
  return `${[wrapped(titleOf(report), width).join('\n'), ...sections].join('\n\n')}\n`;
}
