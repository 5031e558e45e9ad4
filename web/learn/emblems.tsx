/** For each lesson, two paths in a box of 64 by 48: the setting, and what the lesson is about. Round line ends make "h0" a dot. */
const drawings: Record<string, readonly [string, string]> = {
  'four-outcomes': [
    'M32 4v40M6 24h52',
    'M13 10h0m9 0h0m-9 8h0m9 0h0M42 14h0M18 34h0M42 31h0m9 0h0m-9 8h0m9 0h0',
  ],
  accuracy: ['M8 10h48M8 19h48M8 28h48M8 37h30', 'M47 37h0m9 0h0'],
  'precision-recall': ['M10 6h44v17H10zM10 6h20v36H10z', 'M20 14.5h0'],
  f1: ['M12 4q0 38 44 38M26 4q2 24 30 25M42 4q2 10 14 11', 'M34 21h0'],
  threshold: ['M32 3v42M6 24h52', 'M24 16h0m16 0h0m8 0h0m8 0h0m0-8h0M8 40h0m0-8h0m8 8h0m8 0h0m16 0h0'],
  'pr-curve': ['M8 4v40h50M8 8h18v8h14v10h10v9h8', 'M40 16h0'],
  'roc-auc': ['M8 44V28h7V16h12V8h14V4h15M8 44L56 4', 'M15 16h0'],
  'roc-or-pr': ['M4 38Q4 12 28 10M36 10q4 26 24 28', 'M11 18h0M44 28h0'],
  'beyond-auc': ['M8 44L56 4M8 34c16-4 32-16 48-20', 'M10 33h0M32 24h0M54 15h0'],
  'many-classes': [
    'M12 4h40v40H12zM12 14h40M12 24h40M12 34h40M22 4v40M32 4v40M42 4v40',
    'M17 9h0M27 19h0M37 29h0M47 39h0',
  ],
  'choosing-a-model': ['M8 9h46M8 19h40M8 29h36M8 39h22M30 3v42', 'M54 9h0'],
  luck: ['M4 24h56M12 8v22M25 18v22M38 12v22M51 28v16', 'M12 19h0M25 29h0M38 23h0M51 36h0'],
};

export function Emblem({ slug }: { slug: string }) {
  const [setting, subject] = drawings[slug] ?? [];
  return (
    <svg class="emblem" viewBox="0 0 64 48" aria-hidden="true">
      <path d={setting} stroke="var(--edge)" stroke-width={1.5} />
      <path d={subject} stroke="var(--accent)" stroke-width={6.5} />
    </svg>
  );
}
