import { expect, test, vi } from 'vitest';
import { rehearse } from '../../../web/engine/browser/rehearsal.ts';
import { core } from '../../../web/engine/local.ts';

// The page passes over a rehearsal that fails, and would only be slower.
test.each([500, 2000, 20_000])('a rehearsal on %i rows gets as far as the curves', async (rows) => {
  const watched = { ...core, summary: vi.fn(core.summary), curves: vi.fn(core.curves) };
  await rehearse(watched, rows);
  expect(watched.summary.mock.results[0].value.rows).toEqual({ read: rows, used: rows });
  expect(watched.curves.mock.results[0].value.main.roc_auc).toBeGreaterThan(0.5);
});
