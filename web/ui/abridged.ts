/** Cuts the middle out of a long name. Names in a list, such as sites or model runs, often differ only at the end. */
export function abridged(text: string, most: number): string {
  const letters = [...text];
  if (letters.length <= most) return text;
  const head = Math.floor(most / 2);
  return `${letters.slice(0, head).join('')}…${letters.slice(head + 1 - most).join('')}`;
}
