import breastCancer from './breast-cancer.csv?raw';
import digits from './digits.csv?raw';
import screening from './screening.csv?raw';
import sevenClassifiers from './seven-classifiers.csv?raw';

/** A file of predictions that ships with the page. scripts/make-samples.py writes them. */
export interface Sample {
  title: string;
  /** One line, for a card. */
  about: string;
  /** Whose data the predictions were made from. */
  credit: string;
  text: string;
  file: File;
}

function sample(name: string, text: string, words: Pick<Sample, 'title' | 'about' | 'credit'>): Sample {
  return { ...words, text, file: new File([text], name, { type: 'text/csv' }) };
}

const diabetesCredit =
  'Diabetes data of B. Efron, T. Hastie, I. Johnstone and R. Tibshirani, "Least Angle Regression" (2004), as shipped with scikit-learn.';

export const samples = {
  breastCancer: sample('breast-cancer.csv', breastCancer, {
    title: 'Breast cancer',
    about: '114 biopsies, each with a probability of being malignant.',
    credit:
      'Breast Cancer Wisconsin (Diagnostic), by W. Wolberg, O. Mangasarian and N. Street. UCI Machine Learning Repository, CC BY 4.0.',
  }),
  digits: sample('digits.csv', digits, {
    title: 'Handwritten digits',
    about: 'Ten classes: 360 blurred digits, with a probability for each class.',
    credit:
      'Optical Recognition of Handwritten Digits, by E. Alpaydin and C. Kaynak. UCI Machine Learning Repository, CC BY 4.0.',
  }),
  screening: sample('screening.csv', screening, {
    title: 'Screening',
    about: 'A rare outcome: diabetes worsens rapidly in 31 of 442 patients.',
    credit: diabetesCredit,
  }),
  sevenClassifiers: sample('seven-classifiers.csv', sevenClassifiers, {
    title: 'Seven classifiers',
    about: 'Which model best predicts above-average progression of diabetes?',
    credit: diabetesCredit,
  }),
} satisfies Record<string, Sample>;
