import { SearchField } from '../../../ui/fields.tsx';
import { formatCounted } from '../../../ui/format.ts';
import { PageBar } from '../../classroom/page-bar.tsx';
import { textField } from '../../frame/link.ts';
import { useLink } from '../../frame/use-link.ts';
import { LessonLink } from '../lesson-link.tsx';
import { findTerms, type Term } from './terms.ts';
import './glossary.css';

const longestSearch = 80;

function Entry({ name, other_names, meaning, definition, scikit_learn, lesson }: Term) {
  return (
    <div class="term">
      <dt>
        <strong>{name}</strong>{' '}
        {other_names.length > 0 && <span class="muted">{other_names.join(', ')}</span>}
      </dt>
      <dd>
        <p>{meaning}</p>
        {definition && <p class="muted">= {definition}</p>}
      </dd>
      <dd class="small">
        {scikit_learn && <code>{scikit_learn}</code>}
        <LessonLink slug={lesson} />
      </dd>
    </div>
  );
}

export function Glossary() {
  const linked = useLink({ find: textField('', longestSearch) });
  const { find } = linked.state;
  const terms = findTerms(find);
  return (
    <div class="stack glossary">
      <PageBar title="Glossary" linked={linked} />
      <div class="row screen-only">
        <SearchField
          label="Find a term"
          placeholder="sensitivity, PPV, f1_score…"
          maxLength={longestSearch}
          value={find}
          onChange={(text) => linked.update({ find: text })}
        />
        <p class="muted" role="status">
          {terms.length > 0 ? formatCounted(terms.length, 'term') : 'No term matches. Try a shorter word.'}
        </p>
      </div>
      {terms.length > 0 && (
        <>
          <p class="muted small">
            The calls are scikit-learn’s. With two classes, they take 1 as positive and 0 as negative.
          </p>
          <dl>
            {terms.map((term) => (
              <Entry key={term.name} {...term} />
            ))}
          </dl>
        </>
      )}
    </div>
  );
}
