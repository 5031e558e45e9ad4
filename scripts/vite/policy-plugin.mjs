import { createHash } from 'node:crypto';

/** @param {string} script */
const hashSource = (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/**
 * Adds a content security policy that allows the page's own inline scripts and no connection.
 * @returns {import('vite').Plugin}
 */
export function policyPlugin() {
  return {
    name: 'content-security-policy',
    enforce: 'post',
    // After the scripts have been put into the page.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The build made no index.html');
        const html = String(page.source);
        const scripts = [...html.matchAll(/<script[^>]*>([\s\S]*?)<\/script>/g)].map(
          ([, body]) => body ?? '',
        );
        const policy = [
          "default-src 'none'",
          `script-src ${scripts.map(hashSource).join(' ')} 'wasm-unsafe-eval'`,
          "worker-src blob: 'self'",
          "manifest-src 'self'",
          "style-src 'unsafe-inline'",
          "img-src data: blob: 'self'",
          "base-uri 'none'",
          "form-action 'none'",
        ].join('; ');
        page.source = html.replace(
          /<meta charset[^>]*>/i,
          `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`,
        );
      },
    },
  };
}
