import type { ComponentChildren } from 'preact';
import type { Outcome } from '../../../views/overview/matrix/matrix.ts';

/** A word in the colour of its cell. */
export function Term({ of, children }: { of: Outcome; children: ComponentChildren }) {
  return <strong style={`color:var(--${of})`}>{children}</strong>;
}
