import { build } from 'vite';
import { browserLibraryConfig, nodeConfig } from '../vite/package-configs.mjs';
import { pageConfig } from '../vite/page-config.mjs';

for (const config of [pageConfig, nodeConfig, browserLibraryConfig]) await build(config);
