import { lightTheme } from './theme.ts';

/** The key to the colour that a model has in every chart. */
export function Swatch({ index }: { index: number }) {
  return <span class="swatch" style={{ '--colour': `var(--series-${index % lightTheme.series.length})` }} />;
}
