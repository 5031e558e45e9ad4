import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Fields, readQuery, writeQuery } from './link.ts';

/** Browsers refuse to change the address as often as a slider moves. */
const settleMs = 250;

export interface Linked<State> {
  state: State;
  update(changes: Partial<State>): void;
  /** Why the link that was opened could not be followed. */
  problem?: string;
  /** Gives the whole address that restores this state. */
  link(): string;
}

function addressWith(query: string): string {
  const address = new URL(location.href);
  address.hash = `${address.hash.split('?')[0]}?${query}`;
  return address.href;
}

/** State that starts from the address and, once changed, keeps the address up to date. */
export function useLink<State extends object>(fields: Fields<State>): Linked<State> {
  const restored = useMemo(() => readQuery(location.hash.replace(/^[^?]*\??/, ''), fields), []);
  const [state, setState] = useState(restored.state);
  const link = () => addressWith(writeQuery(state));
  const isChanged = state !== restored.state;

  useLayoutEffect(() => {
    const timer = isChanged ? setTimeout(() => history.replaceState(null, '', link()), settleMs) : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  return {
    state,
    update: (changes) => setState((before) => ({ ...before, ...changes })),
    problem: isChanged ? undefined : restored.problem,
    link,
  };
}
