const scaleClass = /^class (\w+Scale) extends [\s\S]*?^}$/gm;
/** The static fields by which Chart.js names its scales for time, angles, logarithms and categories. */
const unusedId = /\bid ?= ?["'`](time|timeseries|radialLinear|logarithmic|category)["'`]/;

/**
 * Lets the bundler drop the scales of Chart.js that no chart uses. Their static fields look like side effects,
 * which would keep them. The build fails if one stays, as it may after an upgrade.
 * @returns {import('vite').Plugin}
 */
export function unusedScalesPlugin() {
  let hasMatched = false;
  return {
    name: 'unused-scales',
    transform(code, id) {
      if (!id.endsWith('/chart.js/dist/chart.js')) return null;
      const marked = code.replace(scaleClass, 'const $1 = /* @__PURE__ */ (() => $&)();');
      hasMatched = marked !== code && unusedId.test(code);
      return marked;
    },
    renderChunk(code) {
      if (!hasMatched || unusedId.test(code))
        this.error('The unused scales of Chart.js are no longer dropped. Mend unused-scales-plugin.mjs.');
    },
  };
}
