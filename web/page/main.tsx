import '../ui/styles/index.css';
import { render } from 'preact';
import { warmUp } from '../engine/browser/client.ts';
import { keepForOffline } from '../offline/hosting.ts';
import { themeCss } from '../ui/theme.ts';
import { rehearse } from './rehearsal.tsx';
import { Shell } from './shell.tsx';

void warmUp();
keepForOffline();
document.head.append(Object.assign(document.createElement('style'), { textContent: themeCss }));
render(<Shell />, document.body.appendChild(document.createElement('div')));
void rehearse();
