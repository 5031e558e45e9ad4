import { signal } from '@preact/signals';
import type { GroupChoice } from '#core';

/** What the user split the rows by, and in which load. */
export const pickedGroups = signal<{ load: number; choice: GroupChoice; metric?: string } | undefined>(
  undefined,
);
