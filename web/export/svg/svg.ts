import { escapeMarkup } from '../../report/plain-text.ts';
import { lightTheme } from '../../ui/theme.ts';
import { figureFont } from './text-width.ts';

/** A whole SVG document, and its size in CSS pixels. */
export interface Picture {
  svg: string;
  width: number;
  height: number;
}

export type Attributes = Record<string, string | number | undefined>;

export const rounded = (value: number) => Number(value.toFixed(2));

/** `content` is markup. Attributes without a value are left out. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(
      ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : escapeMarkup(value ?? '')}"`,
    );
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

interface Words {
  title: string;
  alt: string;
}

/** The title is not drawn: in a paper it belongs in the caption. */
export function picture({ title, alt }: Words, width: number, height: number, parts: string[]): Picture {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    role: 'img',
    'font-family': figureFont,
  };
  const head = [
    element('title', {}, escapeMarkup(title)),
    element('desc', {}, escapeMarkup(alt)),
    element('rect', { ...size, fill: lightTheme.surface }),
  ];
  return { ...size, svg: element('svg', root, `\n${[...head, ...parts].join('\n')}\n`) };
}
