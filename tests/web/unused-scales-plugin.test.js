import { build } from 'vite';
import { expect, test } from 'vitest';
import { unusedScalesPlugin } from '../../scripts/vite/unused-scales-plugin.mjs';

const chartJs = '/chart.js/dist/chart.js';

/** Bundles a page that uses only the linear scale of a Chart.js whose source has gone through `rewrite`. */
async function bundle(rewrite, path = chartJs) {
  const scale = (name, id) =>
    `class ${name} extends Scale {\n  static id = '${id}';\n  static all = list();\n}`;
  const files = {
    '/page.js': `import { LinearScale } from '${path}'; console.log(LinearScale);`,
    [path]: rewrite(
      `${scale('LinearScale', 'linear')}\n${scale('TimeScale', 'time')}\nexport { LinearScale, TimeScale };`,
    ),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      { name: 'files', resolveId: (id) => (id in files ? id : null), load: (id) => files[id] },
      unusedScalesPlugin(),
    ],
    build: { write: false, rolldownOptions: { input: '/page.js' } },
  });
  return output[0].code;
}

test('only the scales in use are bundled', async () => {
  const code = await bundle((source) => source);
  expect(code).toContain('linear');
  expect(code).not.toContain('time');
});

test.each([
  ['its classes are written otherwise', (source) => source.replaceAll(/^class/gm, ' class')],
  ['one scale has another name', (source) => source.replaceAll('TimeScale', 'TimeAxis')],
  ['its file has moved', (source) => source, '/chart.js/dist/index.js'],
])('the build fails when Chart.js changes so that %s', async (_, rewrite, path) => {
  await expect(bundle(rewrite, path)).rejects.toThrow('no longer dropped');
});
