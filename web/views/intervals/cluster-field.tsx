import { useMemo, useRef, useState } from 'preact/hooks';
import type { Problem } from '#core';
import { describeProblem, toProblem } from '../../engine/problem.ts';
import type { Result } from '../../page/state.ts';
import { changeView } from '../../page/state.ts';
import { SelectField } from '../../ui/fields.tsx';
import { spareColumns } from './spare-columns.ts';

/** Names the column, such as a patient's id, whose rows are not independent. It holds in every tab. */
export function ClusterField({ questions, files, view }: Pick<Result, 'questions' | 'files' | 'view'>) {
  const [reading, setReading] = useState<string | undefined>(undefined);
  const [problem, setProblem] = useState<Problem | undefined>(undefined);
  const latest = useRef<string | undefined>(undefined);
  const columns = useMemo(() => spareColumns(files), [files]);
  if (columns.length === 0) return null;

  const choose = async (cluster: string | undefined) => {
    latest.current = cluster;
    setReading(cluster);
    setProblem(undefined);
    try {
      if (cluster !== undefined) await questions.attach(cluster, true);
      if (latest.current === cluster) changeView({ cluster });
    } catch (error) {
      setProblem(toProblem(error));
    }
    if (latest.current === cluster) setReading(undefined);
  };
  const options = [
    { value: undefined, label: 'independent' },
    ...columns.map(({ label, reference }) => ({ value: reference, label: `clustered by ${label}` })),
  ];
  return (
    <>
      <SelectField label="Rows are" options={options} value={reading ?? view.cluster} onChange={choose} />
      {problem && <span role="alert">{describeProblem(problem)}</span>}
    </>
  );
}
