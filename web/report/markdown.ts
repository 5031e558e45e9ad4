import type { Report } from './report.ts';
import { type TextBlock, withoutPictures } from './sections/blocks.ts';
import { allSections, titleOf } from './sections/outline.ts';
import { escapeMarkdown, markdownTable } from './tables/markdown-table.ts';

/** At the start of a line, a class or a model called "1." or "-" would begin a list. */
const escapeLine = (text: string) => escapeMarkdown(text.trim()).replace(/^(\d+(?=[.)] )|(?=[-+=]))/, '$&\\');

function piecesOf(block: TextBlock): string[] {
  switch (block.kind) {
    case 'text':
      return [escapeLine(block.text)];
    case 'list':
      return [block.items.map((item) => `- ${escapeLine(item)}`).join('\n')];
    case 'facts':
      return [block.facts.map(([name, value]) => `- **${name}:** ${escapeMarkdown(value)}`).join('\n')];
    case 'table':
      return [
        `### ${escapeMarkdown(block.title)}`,
        markdownTable(block.table).trimEnd(),
        ...block.notes.map(escapeLine),
      ];
  }
}

/** GitHub-flavoured Markdown, without the figures. */
export function toMarkdown(report: Report): string {
  const sections = withoutPictures(allSections(report)).flatMap(({ title, blocks }) => [
    `## ${title}`,
    ...blocks.flatMap(piecesOf),
  ]);
  return `${[`# ${escapeMarkdown(titleOf(report))}`, ...sections].join('\n\n')}\n`;
}
