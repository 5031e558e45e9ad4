import type { ModelSummary } from '#core';
import { examine } from '../../engine/local.ts';
import { samples } from '../../samples/samples.ts';
import { formatCount, formatPercent, quoted, shortened } from '../../ui/format.ts';
import { firstView } from '../../views/defaults.ts';
import { MatrixTable } from '../../views/overview/matrix/matrix-table.tsx';
import { Bars } from '../figures/bars.tsx';
import { CaseGrid } from '../figures/case-grid.tsx';
import { castOf } from '../figures/cast.ts';
import { Meter, MetricMeters, say } from '../figures/meters.tsx';
import { Beside, Panel, Sheet } from '../figures/panel.tsx';
import { slider } from '../frame/dial.ts';
import { defineLesson, type Stage } from '../frame/lesson.ts';
import { judgeCounts, present, sampled } from '../frame/material.ts';
import { times } from './shared/dials.ts';
import { Term } from './shared/words.tsx';

/** What a cell counts as for one class. True negatives are left unlit. */
function outcomeFor(focus: number, actual: number, predicted: number) {
  if (actual === focus) return predicted === focus ? 'tp' : 'fn';
  return predicted === focus ? 'fp' : undefined;
}

const mostClasses = 15;
const focusDial = slider({ label: 'Digit', min: 0, max: 9, step: 1, start: 8 });

async function study({ at, file }: Pick<Stage<'focus'>, 'at' | 'file'>) {
  const { ask, view } = file ?? sampled(samples.digits);
  const { classes, models } = await ask.summary({ ...view, positive: undefined, thresholds: [] });
  const model = present(models[view.model]);
  return {
    model,
    matrix: { classes, counts: present(model.confusion) },
    name: quoted(present(classes[at.focus])),
    row: present(model.report.classes[at.focus]),
  };
}

function recallBars(model: ModelSummary, classes: string[], focus: number) {
  const bars = model.report.classes.map(({ recall, support }, index) => ({
    name: `${shortened(classes[index] ?? '', 8)} (${formatCount(support)})`,
    value: recall.value,
    lit: index === focus,
  }));
  const line = { label: 'Macro', value: present(model.report.macro.recall.value) };
  return <Bars title="Recall of each class (and its cases)" bars={bars} format={formatPercent} line={line} />;
}

export const manyClasses = defineLesson({
  slug: 'many-classes',
  title: 'Many classes',
  about: 'Read a big matrix, and choose between macro, weighted and micro averages.',
  credit: samples.digits.credit,
  dials: {
    focus: focusDial,
    copies: slider({ label: 'Make that class more common', min: 1, max: 20, step: 1, start: 1, show: times }),
  },
  file: {
    needs: `3 to ${mostClasses} classes and no weights`,
    fits: ({ task, classes, weighting }) =>
      task === 'multiclass' && classes.length <= mostClasses && weighting !== 'weights',
    dials({ classes }) {
      const show = (index: number) => shortened(classes[index] ?? '');
      return { focus: { ...focusDial, label: 'Class', max: classes.length - 1, start: 0, show } };
    },
  },
  steps: [
    {
      title: 'Along a row',
      controls: ['focus'],
      usesFile: true,
      keep: 'A row shows what became of one true class, and gives its recall.',
      async show(stage) {
        const { model, matrix, name, row } = await study(stage);
        return {
          text: (
            <>
              <p>
                A model has judged {formatCount(model.total)}{' '}
                {stage.file ? 'cases' : 'blurred, handwritten digits'}. The matrix has a row and a column for
                each class. Right answers lie on the diagonal; all else is a mix-up.
              </p>
              <p>
                The lit row holds the {formatCount(row.support)} cases that really are {name}. The model got{' '}
                {formatCount(row.outcomes.tp)} of them. What did it take the others for?
              </p>
            </>
          ),
          figure: (
            <Panel
              aside={<Meter label={`Recall of ${name}`} value={row.recall.value} format={formatPercent} />}
            >
              <MatrixTable
                matrix={matrix}
                litAs={(...cell) =>
                  cell[0] === stage.at.focus ? outcomeFor(stage.at.focus, ...cell) : undefined
                }
              />
            </Panel>
          ),
        };
      },
    },
    {
      title: 'Down a column',
      controls: ['focus'],
      usesFile: true,
      keep: 'A column shows what was behind one answer, and gives its precision.',
      async show(stage) {
        const { matrix, name, row } = await study(stage);
        return {
          text: (
            <>
              <p>
                The lit column holds every case that the model <em>called</em> {name}:{' '}
                {formatCount(row.outcomes.tp)} rightly and {formatCount(row.outcomes.fp)} wrongly.
              </p>
              <p>
                It is not the row turned on its side. A model may often take one class for another, and never
                the other way round. So check the axes before you read any matrix.
              </p>
            </>
          ),
          figure: (
            <Panel
              aside={
                <Meter label={`Precision of ${name}`} value={row.precision.value} format={formatPercent} />
              }
            >
              <MatrixTable
                matrix={matrix}
                litAs={(...cell) =>
                  cell[1] === stage.at.focus ? outcomeFor(stage.at.focus, ...cell) : undefined
                }
              />
            </Panel>
          ),
        };
      },
    },
    {
      title: 'One against the rest',
      controls: ['focus'],
      usesFile: true,
      keep: 'Make one class positive and lump the rest, and every two-class figure works again.',
      async show(stage) {
        const { model, matrix, name, row } = await study(stage);
        const { focus } = stage.at;
        return {
          text: (
            <>
              <p>
                Ask only whether a case is {name}, and the matrix folds into four cells. The crossing holds
                the <Term of="tp">true positives</Term>, the rest of the row the <Term of="fn">misses</Term>,
                and the rest of the column the <Term of="fp">false alarms</Term>.
              </p>
              <p>
                All else is a <Term of="tn">true negative</Term>, even a mix-up of two other classes.
              </p>
            </>
          ),
          figure: (
            <Beside>
              <Sheet>
                <MatrixTable matrix={matrix} litAs={(...cell) => outcomeFor(focus, ...cell)} />
              </Sheet>
              <Sheet>
                <CaseGrid
                  compact
                  room={model.rows}
                  outcomes={row.outcomes}
                  cast={castOf({ positive: name, negative: 'other' })}
                />
                <div class="meters-below">
                  <MetricMeters model={judgeCounts(row.outcomes)} ids={['recall', 'precision', 'f1']} />
                </div>
              </Sheet>
            </Beside>
          ),
        };
      },
    },
    {
      title: 'Three ways to average',
      controls: ['copies', 'focus'],
      start: { focus: 1 },
      usesFile: true,
      printed: { copies: 20 },
      keep: 'Macro gives every class one vote; weighted and micro give every case one.',
      async show(stage) {
        const { classes, counts } = (await study(stage)).matrix;
        const { focus, copies } = stage.at;
        const repeated = counts.map((row, actual) =>
          row.map((count) => (actual === focus ? count * copies : count)),
        );
        const model = present(examine('fromMatrix', classes, repeated).summary(firstView).models[0]);
        return {
          text: (
            <>
              <p>
                <strong>Macro</strong> is the plain mean over the classes. <strong>Weighted</strong> counts
                each by its size. <strong>Micro</strong> pools all the counts first.
              </p>
              <p>
                Make one class more common: macro recall stays, while the others follow the crowd. For recall
                those two always equal accuracy, {say(model, 'accuracy')}; for precision and F1 they can
                differ.
              </p>
            </>
          ),
          figure: (
            <Panel
              aside={<MetricMeters model={model} ids={['macro_recall', 'weighted_recall', 'micro_recall']} />}
            >
              {recallBars(model, classes, focus)}
            </Panel>
          ),
        };
      },
    },
  ],
  async question() {
    const { matrix, name } = await study({ at: { focus: 8 } });
    const [count, mirrored] = [matrix.counts[8]?.[1], matrix.counts[1]?.[8]];
    return {
      ask: `Rows are the truth. The cell in row ${name} and column “1” holds ${count}. What happened ${count} times?`,
      answers: [
        {
          label: 'A real 1 was called 8',
          why: `That reads the matrix transposed. It is row “1”, column “8”, which holds ${mirrored}.`,
        },
        {
          label: 'A real 8 was called 1',
          right: true,
          why: 'The row is what it was, the column what it was called. Each such case lowers the recall of 8 and the precision of 1.',
        },
        {
          label: 'An 8 and a 1 were mixed up, one way or the other',
          why: 'Each direction has a cell of its own, and the two need not be equal.',
        },
      ],
    };
  },
});
