import { figureFont } from '../export/svg/text-width.ts';
import { lightTheme as theme } from '../ui/theme.ts';

export const htmlStyle = `
:root { color-scheme: light; font: 15px/1.5 ${figureFont}; color: ${theme.ink}; background: ${theme.surface} }
body { max-width: 54rem; margin: 0 auto; padding: 2.5rem 1.25rem; overflow-wrap: break-word }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.2 }
h2 { margin: 2.2rem 0 .8rem; padding-bottom: .25rem; border-bottom: 1px solid ${theme.line}; font-size: 1.2rem; break-after: avoid }
p, ul { margin: .6rem 0 }
ul { padding-left: 1.2rem }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .15rem 1.5rem; margin: 0 }
dd { margin: 0 }
dt, figcaption, .table p { color: ${theme.muted} }
.table { margin: 1.4rem 0; overflow-x: auto; font-size: .9rem; font-variant-numeric: tabular-nums }
.table p { margin: .3rem 0 0; font-size: .8rem }
table { min-width: 70% }
.dense table { width: 100%; font-size: .78rem }
.dense th, .dense td { padding: 2px 4px !important }
.dense td:first-child { min-width: 4.5em }
caption { font-size: .9rem; padding-bottom: .4rem; font-weight: bold; text-align: left }
th { vertical-align: bottom }
td { vertical-align: top }
.figures { display: flex; flex-wrap: wrap; gap: 1.4rem 4%; margin: 1.4rem 0 }
figure { width: var(--width); max-width: 100%; margin: 0 }
@media print, (min-width: 46rem) { .paired { max-width: 48% } }
svg { display: block; width: 100%; height: auto }
figcaption { font-size: .8rem }
figcaption b { color: ${theme.ink} }
.short, tr, figure { break-inside: avoid }
@page { margin: 18mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt ${figureFont} } }
@media print {
  :root { font-size: 9.5pt }
  body { max-width: none; padding: 0 }
  .table { overflow: visible }
  .wide { width: calc(.8 * var(--width)) }
}
`;
