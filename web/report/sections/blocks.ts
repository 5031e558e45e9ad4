import type { Describe } from '../../charts/description.ts';
import type { PlainTable } from '../../ui/tables/columns.ts';
import type { Matrix } from '../../views/overview/matrix/matrix.ts';
import { matrixTexts } from '../tables/matrix-table.ts';

export type Drawing = Describe | { title: string; matrix: Matrix };

/** A piece of a readable report. All its text is plain: each rendering escapes it in its own way. */
export type Block =
  | { kind: 'text'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'facts'; facts: [name: string, value: string][] }
  | { kind: 'table'; title: string; table: PlainTable; notes: string[] }
  /** Where pictures can't be shown, matrices become tables and charts are left out. */
  | { kind: 'figures'; figures: Drawing[] };

export type TextBlock = Exclude<Block, { kind: 'figures' }>;

export interface Section<Piece = Block> {
  title: string;
  blocks: Piece[];
}

type Maybe<T> = T | false | '' | undefined | null;

export const present = <T>(items: readonly Maybe<T>[]) => items.filter((item): item is T => Boolean(item));

export const paragraph = (...sentences: Maybe<string>[]): Maybe<Block> =>
  sentences.some(Boolean) && { kind: 'text', text: present(sentences).join(' ') };

export const list = (items: string[]): Maybe<Block> => items.length > 0 && { kind: 'list', items };

export const figures = (...all: Maybe<Drawing>[]): Maybe<Block> =>
  all.some(Boolean) && { kind: 'figures', figures: present(all) };

/** Nothing without rows. Notes that repeat are given once. */
export const table = (title: string, content: PlainTable, ...notes: Maybe<string>[]): Maybe<Block> =>
  content.rows.length > 0 && { kind: 'table', title, table: content, notes: [...new Set(present(notes))] };

/** Nothing without blocks. */
export const section = (title: string, ...blocks: Maybe<Block>[]): Section[] =>
  blocks.some(Boolean) ? [{ title, blocks: present(blocks) }] : [];

/** A larger matrix can't be read as a table. */
const mostTabled = 20;

function asText(drawing: Drawing): TextBlock[] {
  if (typeof drawing === 'function' || drawing.matrix.classes.length > mostTabled) return [];
  return [{ kind: 'table', title: drawing.title, table: matrixTexts(drawing.matrix, 'counts'), notes: [] }];
}

export function withoutPictures(sections: Section[]): Section<TextBlock>[] {
  return sections
    .map(({ title, blocks }) => ({
      title,
      blocks: blocks.flatMap((block) => (block.kind === 'figures' ? block.figures.flatMap(asText) : [block])),
    }))
    .filter(({ blocks }) => blocks.length > 0);
}
