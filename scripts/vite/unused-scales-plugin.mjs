/**
 * Lets the bundler drop the scales of Chart.js that no chart uses, such as those for time and angles. Their
 * static fields look like side effects, which would keep them.
 * @returns {import('vite').Plugin}
 */
export function unusedScalesPlugin() {
  return {
    name: 'unused-scales',
    transform: (code, id) =>
      id.endsWith('/chart.js/dist/chart.js')
        ? code.replace(/^class (\w+Scale) extends [\s\S]*?^}$/gm, 'const $1 = /* @__PURE__ */ (() => $&)();')
        : null,
  };
}
