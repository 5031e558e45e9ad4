import { useRef, useState } from 'preact/hooks';
import { samples } from '../samples/samples.ts';
import { isHosted } from './hosting.ts';
import './offline-links.css';

/** The build writes them into the page: see scripts/vite/licences-plugin.mjs. */
function bundledLicences(): HTMLElement[] {
  const template = document.querySelector<HTMLTemplateElement>('template#licences');
  return [...(template?.content.querySelectorAll('pre') ?? [])];
}

function Credits() {
  const credits = new Set(Object.values(samples).map(({ credit }) => credit));
  return (
    <>
      <h3>Sample data</h3>
      <p>The samples hold the predictions of models that were trained on these data sets.</p>
      <ul>
        {[...credits].map((credit) => (
          <li key={credit}>{credit}</li>
        ))}
      </ul>
      <h3>Software in this page</h3>
      {bundledLicences().map(({ title, textContent }) => (
        <details key={title}>
          <summary>{title}</summary>
          <pre>{textContent}</pre>
        </details>
      ))}
    </>
  );
}

/** The footer's links: the offline copy on a hosted page, and the credits and licences on any. */
export function OfflineLinks() {
  const dialog = useRef<HTMLDialogElement | null>(null);
  const [asked, setAsked] = useState(false);
  const show = () => {
    setAsked(true);
    dialog.current?.showModal();
  };
  return (
    <>
      {isHosted && (
        <a href={location.pathname} download="hitmiss.html">
          Download the offline copy
        </a>
      )}
      <button type="button" class="link" onClick={show}>
        Credits and licences
      </button>
      <dialog ref={dialog} class="credits" aria-labelledby="credits-title">
        <form method="dialog">
          <h2 id="credits-title">Credits and licences</h2>
          <button type="submit">Close</button>
        </form>
        {asked && <Credits />}
      </dialog>
    </>
  );
}
