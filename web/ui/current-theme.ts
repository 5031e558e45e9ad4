import { computed, signal } from '@preact/signals';
import { darkQuery, darkTheme, lightTheme, type Theme } from './theme.ts';

const dark = matchMedia(darkQuery);
const isDark = signal(dark.matches);
dark.addEventListener('change', () => {
  isDark.value = dark.matches;
});

/** In pixels. A canvas does not follow the style sheet, so a presentation sets this too. */
export const chartTextSize = signal(lightTheme.textSize);

/** The look on screen, for what is drawn on a canvas. */
export const currentTheme = computed(
  (): Theme => ({ ...(isDark.value ? darkTheme : lightTheme), textSize: chartTextSize.value }),
);
