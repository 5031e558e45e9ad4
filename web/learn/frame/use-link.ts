import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Fields, readQuery, writeQuery } from './link.ts';

/** Browsers refuse to change the address as often as a slider moves. */
const settleMs = 250;

interface Linked<State> {
  state: State;
  update(changes: Partial<State>): void;
  /** Why the link that was opened could not be followed. */
  problem?: string;
  /** Gives the whole address that restores this state. */
  link(): string;
}

const pathNow = () => location.hash.replace(/\?.*/, '');

/** State that starts from the address and, once changed, keeps the address up to date. */
export function useLink<State extends object>(fields: Fields<State>): Linked<State> {
  const path = useMemo(pathNow, []);
  const restored = useMemo(() => readQuery(location.hash.slice(path.length + 1), fields), []);
  const [state, setState] = useState(restored.state);
  const link = () => new URL(`${path}?${writeQuery(state)}`, location.href).href;
  const isChanged = state !== restored.state;

  useLayoutEffect(() => {
    // The address changes a moment before this page hears that it has been left.
    const write = () => pathNow() === path && history.replaceState(null, '', link());
    const timer = isChanged ? setTimeout(write, settleMs) : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  return {
    state,
    update: (changes) => setState((before) => ({ ...before, ...changes })),
    problem: isChanged ? undefined : restored.problem,
    link,
  };
}
