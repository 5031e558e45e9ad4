/** Where the column chooser has each option of the command. A value comes before the bare option. */
const controls: Record<string, string> = {
  "--quote ''": '“Quotes: None”',
  "--escape '\\'": '“Quotes within quotes: Backslash”',
  "--label-separator ''": '“Labels in a cell: One”',
  '--score-kind raw': '“The scores are: Other measurements”',
  '--decimal .': '“Decimal mark: Point”',
  '--decimal ,': '“Decimal mark: Comma”',
  '--decimal': '“Decimal mark”',
  '--delimiter': '“Delimiter”',
  '--encoding': '“Encoding”',
  '--sheet': '“Sheet”',
  '--class-order': '“Order of class scores”',
  '--relabel': '“Read predictions as”',
  '--score-class': '“A high score means”',
  '--score-kind': '“The scores are”',
  '--truth-file': '“File with the truth”',
  '--truth': 'the role “Truth”',
  '--predicted': 'the role “Predicted”',
  '--score': 'the role “Score”',
  '--weight': 'the role “Weight”',
  '--count': 'the role “Count”',
  '--model-column': 'the role “Model name”',
};

/** A remedy or a note names options of the command. On the page it has to name the controls instead. */
export function inPageWords(words: string): string {
  return Object.entries(controls).reduce(
    (text, [option, control]) => text.replaceAll(option, control),
    words,
  );
}
