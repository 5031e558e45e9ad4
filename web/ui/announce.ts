import { signal } from '@preact/signals';

/** What the page's live region holds. */
export const announcement = signal('');

/** Tells screen readers something without moving the focus. */
export function announce(message: string): void {
  announcement.value = message;
}
