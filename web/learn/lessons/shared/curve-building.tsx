import type { Simulation } from '#core';
import type { CurveKind } from '../../../charts/curve-kinds.ts';
import { CurveFigure } from '../../figures/curve-figure.tsx';
import { MetricMeters } from '../../figures/meters.tsx';
import { Beside, Sheet } from '../../figures/panel.tsx';
import { RankedList, shortScore } from '../../figures/ranked-list.tsx';
import { ScoreDots } from '../../figures/score-dots.tsx';
import { slider } from '../../frame/dial.ts';
import type { Stage } from '../../frame/lesson.ts';
import { atThreshold, curvesOf, judge, type Material, present, simulated } from '../../frame/material.ts';

const listed = 20;

export const flaggedDial = slider({
  label: 'Cases flagged',
  min: 1,
  max: listed,
  step: 1,
  start: 5,
  playMs: 650,
});

/** The few cases from which both curves are built, or the learner's own. */
function shortList(file?: Material): Material {
  return file ?? simulated({ size: listed, prevalence: 0.4, separation: 1.3, seed: 1254 });
}

/** The ranking with its first cases flagged, beside the curve: so far, or whole with a `best` point marked. */
export async function building(
  { at, file }: Stage<'flagged'>,
  kind: CurveKind,
  ids: string[],
  best?: { id: 'best_f1' | 'corner'; label: string },
) {
  const source = shortList(file);
  const ranking = await source.ask.rankedCases(source.view, listed);
  const { threshold } = present(ranking.slice(0, at.flagged).at(-1));
  const material = atThreshold(source, threshold);
  const model = await judge(material);
  const bestThreshold = best && present(model.thresholds[best.id]).threshold;
  const atBest = bestThreshold === undefined ? model : await judge(atThreshold(source, bestThreshold));
  const figure = (
    <Beside>
      <Sheet>
        <RankedList cases={await material.ask.rankedCases(material.view, listed)} cast={model.cast} />
        <div class="meters-below">
          <MetricMeters model={model} ids={ids} />
        </div>
      </Sheet>
      <CurveFigure
        kind={kind}
        curves={await curvesOf(source)}
        point={model.metrics}
        pointLabel={best ? undefined : shortScore(threshold)}
        upTo={best ? undefined : model.outcomes.tp + model.outcomes.fp}
        target={best && { label: best.label, metrics: atBest.metrics }}
      />
    </Beside>
  );
  return { model, atBest, figure, isThinned: model.total > listed };
}

/** A simulated model's scores beside its curve. */
export async function scoresAndCurve(settings: Partial<Simulation>, kind: CurveKind) {
  const material = simulated(settings);
  const model = await judge(material);
  const figure = (
    <Beside>
      <Sheet>
        <ScoreDots cases={await material.ask.rankedCases(material.view, 140)} cast={model.cast} />
      </Sheet>
      <CurveFigure kind={kind} curves={await curvesOf(material)} />
    </Beside>
  );
  return { model, figure };
}

export const thinnedNote = ' The list shows a few of your cases, evenly spread; the curve uses them all.';
