import { columnsOf } from '../../report/plain-text.ts';

/** The font that journals ask for. The three have the same widths, so a figure needs no browser to measure. */
export const figureFont = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** In hundredths of the font's size, for the characters that are not as wide as a digit. */
const charactersByWidth = {
  22: "'ijl|",
  28: ' !,./:;I[\\]ft',
  33: '()-`r{}"*',
  50: 'Jcksvxyz^',
  60: '+<=>~FTZ',
  67: '&ABEKPSVXY',
  72: 'CDHNRUw',
  78: 'GOQ',
  83: 'Mm',
  89: '%',
  100: 'W@…—',
};
const digitWidth = 56;

const widths = new Map(
  Object.entries(charactersByWidth).flatMap(([width, all]) => [...all].map((one) => [one, Number(width)])),
);

export function textWidth(text: string, size: number): number {
  let sum = 0;
  for (const character of text) sum += widths.get(character) ?? digitWidth * columnsOf(character);
  return (sum * size) / 100;
}
