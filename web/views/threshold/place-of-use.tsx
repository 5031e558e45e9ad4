import type { Conditions, ThresholdEffect } from '#core';
import { quantities } from '../../charts/decisions/point-series.ts';
import { Card } from '../../ui/card.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { FigureTile } from '../../ui/figure.tsx';
import { formatDecimal, formatPercent } from '../../ui/format.ts';
import { metricInfo } from '../../ui/metrics.ts';
import { shifted } from '../../ui/numbers.ts';
import { aboveZero, type ConditionsProps, CostFields } from './goal-fields.tsx';
import { costComparison } from './sentences.ts';

interface PlaceOfUseProps {
  effect: ThresholdEffect;
  conditions: Conditions;
  onConditions?: (changes: Partial<Conditions>) => void;
}

function ConditionFields({ conditions, onConditions, inFile }: ConditionsProps & { inFile: number }) {
  const { prevalence } = conditions;
  return (
    <div class="row condition-fields">
      <NumberField
        stacked
        label="Prevalence in %"
        min={aboveZero}
        max={99.999999}
        placeholder={formatDecimal(shifted(inFile, 2), 1)}
        value={prevalence && shifted(prevalence, 2)}
        onChange={(percent) => onConditions({ prevalence: shifted(percent, -2) })}
      />
      <CostFields {...{ conditions, onConditions }} />
      {prevalence !== undefined && (
        <button type="button" onClick={() => onConditions({ prevalence: undefined })}>
          Use the file’s {formatPercent(inFile)}
        </button>
      )}
    </div>
  );
}

/** The prevalence and the costs, and what the predictions in force come to under them. */
export function PlaceOfUse({ effect, conditions, onConditions }: PlaceOfUseProps) {
  const { point, file_prevalence } = effect;
  const share = (id: 'recall' | 'specificity' | 'precision' | 'npv', label: string) => (
    <FigureTile
      label={label}
      lesson={metricInfo(id)?.lesson}
      figure={effect[id]}
      format={formatPercent}
      detail={effect[id].no_ci}
    />
  );
  return (
    <Card
      title="Where it will be used"
      hint={`In this file ${formatPercent(file_prevalence)} of cases are positive. At another prevalence, recall and specificity are taken to stay as they are, and the other figures on this tab follow.`}
    >
      {onConditions && <ConditionFields {...{ conditions, onConditions }} inFile={file_prevalence} />}
      <div class="tiles">
        {share('recall', 'Recall')}
        {share('specificity', 'Specificity')}
        {share('precision', 'Precision (PPV)')}
        {share('npv', 'NPV')}
        <FigureTile
          label="Flagged"
          lesson="threshold"
          figure={{ value: point.flagged }}
          format={formatPercent}
          detail="of all cases"
        />
        <FigureTile
          label={quantities.cost.name}
          lesson="threshold"
          figure={{ value: point.cost }}
          format={quantities.cost.format}
          detail={costComparison(effect)}
        />
      </div>
    </Card>
  );
}
