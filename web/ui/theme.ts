/** The one palette. Charts read it as values; style sheets read it as the custom properties of `themeCss`. */
export interface Theme {
  page: string;
  surface: string;
  /** Behind table heads, tracks and code. */
  sunken: string;
  ink: string;
  muted: string;
  /** Hairlines and grids. */
  line: string;
  /** The edges of controls, and reference lines. */
  edge: string;
  accent: string;
  onAccent: string;
  warning: string;
  danger: string;
  /** The two classes of binary data. */
  positive: string;
  negative: string;
  /** Hits take their class's cool colour and misses a warm one, which colour-blind readers can tell apart. */
  tp: string;
  tn: string;
  fp: string;
  fn: string;
  /** For models and for many classes. Use `seriesColour`. */
  series: readonly string[];
  /** Of a chart's text, in pixels. */
  textSize: number;
}

export const lightTheme: Theme = {
  page: '#f5f5f2',
  surface: '#ffffff',
  sunken: '#efefeb',
  ink: '#191c22',
  muted: '#585f6b',
  line: '#e1e1dc',
  edge: '#858b96',
  accent: '#1a5bc4',
  onAccent: '#ffffff',
  warning: '#8a5a00',
  danger: '#b3224a',
  positive: '#1a5bc4',
  negative: '#3f6c73',
  tp: '#1a5bc4',
  tn: '#3f6c73',
  fp: '#9a6100',
  fn: '#b3224a',
  series: [
    '#1a5bc4',
    '#d2690a',
    '#00896b',
    '#b8478f',
    '#3d9bd1',
    '#8f7a00',
    '#5b3a9e',
    '#8a2432',
    '#55696e',
    '#7a4a1e',
  ],
  textSize: 12,
};

export const darkTheme: Theme = {
  page: '#111317',
  surface: '#1a1d23',
  sunken: '#242830',
  ink: '#eceef2',
  muted: '#a6adba',
  line: '#2f343d',
  edge: '#737b89',
  accent: '#7db1ff',
  onAccent: '#0c1526',
  warning: '#f0bb54',
  danger: '#ff8ea6',
  positive: '#7db1ff',
  negative: '#93bdc0',
  tp: '#7db1ff',
  tn: '#93bdc0',
  fp: '#f0bb54',
  fn: '#ff8ea6',
  series: [
    '#7db1ff',
    '#ffa24d',
    '#3ccba4',
    '#ee8fcb',
    '#a5e4ff',
    '#e3d457',
    '#a78bfa',
    '#f2707c',
    '#a2b7bb',
    '#c79a70',
  ],
  textSize: lightTheme.textSize,
};

export const fontFamily =
  'system-ui, -apple-system, "Segoe UI", Roboto, Inter, "Liberation Sans", sans-serif';

/** Paper is always light. */
export const darkQuery = 'screen and (prefers-color-scheme: dark)';

/** The colour of the model or class with this index. */
export function seriesColour(theme: Theme, index: number): string {
  return theme.series[index % theme.series.length] ?? theme.ink;
}

/** The red, green and blue of a colour of the palette. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** A colour of the palette, with an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  return `rgba(${channelsOf(colour).join(', ')}, ${opacity})`;
}

function properties({ series, onAccent, textSize: _, ...colours }: Theme): string {
  const named = [
    ...Object.entries(colours),
    ['on-accent', onAccent],
    ...series.map((colour, index) => [`series-${index}`, colour]),
  ];
  return named.map(([name, colour]) => `--${name}:${colour};`).join('');
}

export const themeCss = `:root{color-scheme:light;--font:${fontFamily};${properties(lightTheme)}}
@media ${darkQuery}{:root{color-scheme:dark;${properties(darkTheme)}}}`;
