import { computed, effect, signal } from '@preact/signals';
import type { Conditions, Goal } from '#core';
import { result } from '../../page/state.ts';
import { defaultConditions } from '../defaults.ts';

/** What the user last chose a threshold for. The threshold may have been moved since. */
export const goal = signal<Goal | undefined>(undefined);
export const conditions = signal(defaultConditions);

export function changeConditions(changes: Partial<Conditions>): void {
  conditions.value = { ...conditions.value, ...changes };
}

const subject = computed(() => `${result.value?.id} ${result.value?.summary.positive_index}`);

// A prevalence, costs and a goal are about one positive class of one load, and would mislead about another.
effect(() => {
  void subject.value;
  goal.value = undefined;
  conditions.value = defaultConditions;
});
