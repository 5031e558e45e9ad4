import type { ComponentChildren } from 'preact';
import type { Figure, Formula as FormulaTemplate, MetricInfo, Outcomes } from '#core';
import { formatCount, formatInterval, shortened } from '../../../ui/format.ts';
import { metricFormat } from '../../../ui/metrics.ts';
import type { Outcome } from '../matrix/matrix.ts';
import type { Sides } from '../sentences.ts';
import './figures.css';

const intervalMethods = {
  wilson: 'Wilson’s method',
  delong: 'DeLong’s method',
  log: 'the log method',
  bootstrap: 'a bootstrap',
};

type Term = (token: string) => ComponentChildren;

/** Takes tokens off the front of the list, up to the bracket that closes this group. */
function group(tokens: string[], term: Term): ComponentChildren[] {
  const bracket = (sign: string) => <mo stretchy={false}>{sign}</mo>;
  const parts: ComponentChildren[] = [];
  for (let token = tokens.shift(); token && token !== ')'; token = tokens.shift()) {
    if (token === '√(') parts.push(<msqrt>{group(tokens, term)}</msqrt>);
    else if (token === '(')
      parts.push(
        <mrow>
          {bracket('(')}
          {group(tokens, term)}
          {bracket(')')}
        </mrow>,
      );
    else if (token === '²')
      parts.push(
        <msup>
          {parts.pop()}
          <mn>2</mn>
        </msup>,
      );
    else parts.push(/[\wβ]/.test(token) ? term(token) : <mo>{token}</mo>);
  }
  return parts;
}

function Fraction({ formula, term }: { formula: FormulaTemplate; term: Term }) {
  const side = (text: string) => <mrow>{group([...(text.match(/√\(|[A-Z]+|[\d.]+|\S/g) ?? [])], term)}</mrow>;
  if (['', '1'].includes(formula.denominator)) return side(formula.numerator);
  return (
    <mfrac>
      {side(formula.numerator)}
      {side(formula.denominator)}
    </mfrac>
  );
}

function cellWords(outcome: Outcome, sides: Sides): string {
  const actual = outcome === 'tp' || outcome === 'fn' ? sides.positive : sides.negative;
  const predicted = outcome === 'tp' || outcome === 'fp' ? sides.positive : sides.negative;
  return `actually ${shortened(actual)}, predicted ${shortened(predicted)}`;
}

export interface FormulaProps {
  info: MetricInfo;
  figure: Figure;
  /** With these two, the formula is worked through. Otherwise it is given in words. */
  outcomes?: Outcomes;
  sides?: Sides;
  beta?: number;
}

/** A metric's formula with the live counts in it, and what each count is in the user's class names. */
export function Formula({ info, figure, outcomes, sides, beta = 1 }: FormulaProps) {
  const { formula } = info;
  if (!formula || !outcomes || !sides) return <p class="formula-in-words">{info.definition}</p>;

  const term = (asNumber: boolean) => (token: string) => {
    if (token === 'β') return asNumber ? <mn>{beta}</mn> : <mi>β</mi>;
    const outcome = token.toLowerCase();
    if (!(outcome in outcomes)) return <mn>{token}</mn>;
    const style = `color: var(--${outcome})`;
    return asNumber ? (
      <mn style={style}>{formatCount(outcomes[outcome as Outcome])}</mn>
    ) : (
      <mi style={style}>{token}</mi>
    );
  };
  return (
    <div class="formula">
      <div class="formula-steps">
        <math displaystyle>
          <Fraction formula={formula} term={term(false)} />
        </math>
        <math displaystyle>
          <mo>=</mo>
          <Fraction formula={formula} term={term(true)} />
        </math>
        <math displaystyle>
          <mo>=</mo>
          <mn>{figure.value === null ? 'undefined' : metricFormat(info.id)(figure.value)}</mn>
        </math>
      </div>
      <dl class="formula-key">
        {(info.cells as Outcome[]).map((outcome) => (
          <div key={outcome}>
            <dt style={{ color: `var(--${outcome})` }}>{outcome.toUpperCase()}</dt>
            <dd>{cellWords(outcome, sides)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** All there is to say about one figure. */
export function Explanation(props: FormulaProps) {
  const { info, figure } = props;
  const { ci, ci_method: method } = figure;
  const interval =
    ci &&
    `95% interval ${formatInterval(ci, metricFormat(info.id))}${method ? `, by ${intervalMethods[method]}` : ''}.`;
  const remarks = [figure.reason, figure.caveat, interval ?? figure.no_ci].filter(Boolean).join(' ');
  return (
    <section class="explanation" aria-label={`${info.name} explained`}>
      <div>
        <p>
          <strong>{info.name}</strong>
          {info.other_names.length > 0 && (
            <span class="muted"> also called {info.other_names.join(', ')}</span>
          )}
        </p>
        <p>{info.meaning}</p>
        <p class="muted small">
          {remarks} <a href={`#/learn/${info.lesson}`}>Open the lesson</a>
        </p>
      </div>
      <Formula {...props} />
    </section>
  );
}
