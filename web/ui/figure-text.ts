import type { Figure } from '#core';
import { type Formatter, formatInterval } from './format.ts';

export const valueText = (figure: Figure | undefined, format: Formatter) =>
  !figure ? '' : figure.value === null ? 'undefined' : format(figure.value);

export const intervalText = (figure: Pick<Figure, 'ci'> | undefined, format: Formatter) =>
  figure?.ci ? formatInterval(figure.ci, format) : '';

/** "90.7% (78.4–96.3%)". */
export const figureText = (figure: Figure | undefined, format: Formatter) =>
  valueText(figure, format) + (figure?.ci ? ` (${intervalText(figure, format)})` : '');
