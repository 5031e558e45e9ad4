export const textFile = (name: string, text: string): File => new File([text], name, { type: 'text/plain' });

/** Cells from a spreadsheet come with a picture of themselves, so text goes before files. */
export function pastedFiles({ clipboardData, target }: ClipboardEvent): File[] {
  if (!clipboardData || (target instanceof Element && target.matches('input:not([type=range]), textarea')))
    return [];
  const text = clipboardData.getData('text/plain');
  const isTable = /[\r\n]/.test(text.trim()) && /[\t,;|]|\d /.test(text);
  return isTable ? [textFile('Pasted cells', text)] : [...clipboardData.files];
}
