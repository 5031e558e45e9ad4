/** What could steer a terminal, reorder the text around it, or make an XML file invalid. */
const unsafe = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu;

const asEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text on one line, with any control character spelled out, as in `\u001b`. */
export function plainText(text: string): string {
  return text.replace(/[\t\n\r]+/g, ' ').replace(unsafe, asEscape);
}

/** The same for text that keeps its lines. JSON stays the same value. */
export function plainLines(text: string): string {
  return text.replace(unsafe, (character) => (character === '\n' ? character : asEscape(character)));
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For the content or a double-quoted attribute of an HTML or SVG element. */
export function escapeMarkup(text: string): string {
  return plainText(text).replace(/[&<>"]/g, (character) => entities[character] ?? character);
}

const wide = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/u;

/** How many columns of a terminal the text takes. */
export function columnsOf(text: string): number {
  let columns = 0;
  for (const character of text) {
    if (character < '\u0300') columns += 1;
    else if (!/[\p{Mn}\p{Cf}]/u.test(character)) columns += wide.test(character) ? 2 : 1;
  }
  return columns;
}

/** Pieces of a word that each fit. */
function broken(word: string, width: number): string[] {
  const pieces: string[] = [];
  let piece = '';
  for (const character of word) {
    if (columnsOf(piece + character) > width) {
      pieces.push(piece);
      piece = '';
    }
    piece += character;
  }
  return [...pieces, piece];
}

/** Plain lines of at most `width` columns, broken at spaces where there are any. */
export function wrapped(text: string, width: number): string[] {
  const plain = plainText(text);
  if (columnsOf(plain) <= width) return [plain];
  const lines: string[] = [];
  for (const word of plain.split(' ').flatMap((whole) => broken(whole, width))) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && columnsOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}
