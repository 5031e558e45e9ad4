import type { Outcomes } from '#core';
import type { Cast } from '../../figures/cast.ts';
import { slider } from '../../frame/dial.ts';

export const animals: Cast = {
  positive: { name: 'dog', shape: 'dog' },
  negative: { name: 'cat', shape: 'cat' },
};

/** The photos that the first lessons share. */
export const photos: Outcomes = { tp: 31, fp: 19, fn: 30, tn: 20 };
const dogs = photos.tp + photos.fn;
const cats = photos.fp + photos.tn;

export const mistakeDials = {
  missed: slider({ label: 'Dogs called cat', min: 0, max: dogs, step: 1, start: photos.fn }),
  alarms: slider({ label: 'Cats called dog', min: 0, max: cats, step: 1, start: photos.fp }),
};

/** The same photos, shown to a model that makes these mistakes. */
export function photosWith({ missed, alarms }: Record<keyof typeof mistakeDials, number>): Outcomes {
  return { tp: dogs - missed, fp: alarms, fn: missed, tn: cats - alarms };
}
