import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import './progress-card.css';

/** Quicker work shows no flash of the card, and spends no time on drawing it. */
const unseenMs = 300;

interface ProgressCardProps {
  /** Names the bar for screen readers. */
  label: string;
  /** From 0 to 1. */
  share: ReadonlySignal<number>;
  onCancel: () => void;
  /** Says what is being done. */
  children: ComponentChildren;
}

/** Floats over the page during long work. */
export function ProgressCard({ label, share, onCancel, children }: ProgressCardProps) {
  const [isDue, setIsDue] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setIsDue(true), unseenMs);
    return () => clearTimeout(timer);
  }, []);
  if (!isDue) return null;
  return (
    <div class="card progress-card">
      <p>{children}</p>
      <div class="row">
        <progress aria-label={label} value={share} />
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </div>
  );
}
