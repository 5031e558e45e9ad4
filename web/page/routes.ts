import type { ComponentType } from 'preact';
import { Learn } from '../learn/learn.tsx';
import { Evaluator } from './evaluator.tsx';

interface Route {
  name: string;
  hash: string;
  View: ComponentType;
}

export const home: Route = { name: 'Evaluate', hash: '#/', View: Evaluator };

export const routes: Route[] = [home, { name: 'Learn', hash: '#/learn', View: Learn }];

export const routeAt = (hash: string): Route =>
  routes.findLast((route) => hash.startsWith(route.hash)) ?? home;
