import { type Matrix, sum } from './matrix.ts';

/** More than this and a screen could not show every pixel. */
const widestMap = 300;

/** The cell that a pixel stands for: of several, the one with the largest share of its row. */
export interface HeatPixel {
  actual: number;
  predicted: number;
  share: number;
}

/** A square picture of a large matrix, row by row. A pixel whose cells are all 0 has no entry. */
export function heatPixels({ counts }: Matrix): { side: number; pixels: Map<number, HeatPixel> } {
  const side = Math.min(counts.length, widestMap);
  const place = (index: number) => Math.floor((index * side) / counts.length);
  const pixels = new Map<number, HeatPixel>();
  for (const [actual, row] of counts.entries()) {
    // Nearly all of the cells are 0, and there may be a million.
    const filled: number[] = [];
    for (let predicted = 0; predicted < row.length; predicted++) if (row[predicted]) filled.push(predicted);
    const total = sum(filled.map((predicted) => row[predicted] ?? 0));
    for (const predicted of filled) {
      const at = place(actual) * side + place(predicted);
      const share = (row[predicted] ?? 0) / total;
      if (share > (pixels.get(at)?.share ?? 0)) pixels.set(at, { actual, predicted, share });
    }
  }
  return { side, pixels };
}
