import { signal } from '@preact/signals';
import { darkQuery, darkTheme, lightTheme } from './theme.ts';

const dark = matchMedia(darkQuery);
const preferred = () => (dark.matches ? darkTheme : lightTheme);

/** The palette on screen, for what is drawn on a canvas. */
export const currentTheme = signal(preferred());

dark.addEventListener('change', () => {
  currentTheme.value = preferred();
});
