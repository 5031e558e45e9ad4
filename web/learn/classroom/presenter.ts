import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { chartTextSize } from '../../ui/current-theme.ts';
import { lightTheme } from '../../ui/theme.ts';

const chartTextInRem = 0.8125;

/** Large type, and nothing of the site around the page. It lasts from lesson to lesson. */
export const presenting = signal(false);

/** Call once, around every page that can be presented. */
export function usePresenterMode(): void {
  const isOn = presenting.value;
  useLayoutEffect(() => {
    document.documentElement.classList.toggle('presenting', isOn);
    const sizeChartText = () => {
      chartTextSize.value =
        chartTextInRem * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    };
    sizeChartText();
    addEventListener('resize', sizeChartText);
    return () => {
      removeEventListener('resize', sizeChartText);
      document.documentElement.classList.remove('presenting');
      chartTextSize.value = lightTheme.textSize;
    };
  }, [isOn]);
  useKeys({
    Escape: () => {
      presenting.value = false;
    },
  });
}

/** Page-wide keys. A slider, menu or text box that has the focus keeps its arrow keys. */
export function useKeys(actions: Partial<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = actions[event.key];
      const isInControl = event.target instanceof Element && event.target.matches('input, select, textarea');
      const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!action || isModified || (isInControl && event.key.startsWith('Arrow'))) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
