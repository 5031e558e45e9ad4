import type { Figure } from '#core';
import { listed } from '../../ui/format.ts';
import { metricName } from '../../ui/metrics.ts';
import type { ModelReport, Report } from '../report.ts';
import { present } from './blocks.ts';

/** A title that says which model it is about, where there are several. */
export const titleFor = ({ models }: Report, { name }: ModelReport, title: string) =>
  models.length > 1 ? `${title}: ${name}` : title;

/** Of several models, the one that is shown in detail: that of the view, or the first that `has` the detail. */
export const shownModel = ({ models, options }: Report, has: (model: ModelReport) => unknown) =>
  [models[options.view.model], ...models].find((model) => model && has(model));

/** A metric's name with what it depends on, such as "Top-5 accuracy". */
export function figureName({ task, positive, beta, top_k }: Report, id: string): string {
  if (id === 'f_beta') return `F${beta}`;
  if (id === 'top_k_accuracy') return `Top-${top_k} accuracy`;
  const isExactMatch = id === 'accuracy' && task === 'multilabel' && positive === undefined;
  return isExactMatch ? 'Exact-match accuracy' : metricName(id);
}

/** A note for each distinct remark, led by the names of all that it is about. */
export function remarks(named: readonly (readonly [name: string, remark: string | undefined])[]): string[] {
  const names = new Map<string, Set<string>>();
  for (const [name, remark] of named)
    if (remark) names.set(remark, (names.get(remark) ?? new Set()).add(name));
  return [...names].map(([remark, about]) => `${listed([...about], 3)}: ${remark}`);
}

/** A figure's name, the figure, and the model or class that it is of where a table has several. */
type NamedFigure = readonly [name: string, figure: Figure | undefined, of?: string];

/** Why figures have no value or no interval, and their caveats. */
export function figureNotes(named: readonly NamedFigure[]): string[] {
  const about = new Map<string, { names: Set<string>; owners: Set<string> }>();
  for (const [name, figure, of] of named) {
    for (const remark of present([figure?.reason, figure?.no_ci, figure?.caveat])) {
      const entry = about.get(remark) ?? { names: new Set(), owners: new Set() };
      about.set(remark, entry);
      entry.names.add(name);
      if (of !== undefined) entry.owners.add(of);
    }
  }
  return [...about].map(([remark, { names, owners }]) => {
    const whose = owners.size > 0 ? ` of ${listed([...owners], 3)}` : '';
    return `${listed([...names], 3)}${whose}: ${remark}`;
  });
}
