import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../steps/run.mjs';

/** The libraries that are compiled into the WebAssembly. Their packages do not install a licence file. */
const coreLicences = join(root, 'web/offline/licences');

/** @typedef {{ name: string, text: string }} Licence */

/**
 * @param {string} folder of an installed package
 * @returns {Licence}
 */
function packageLicence(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
  const text = files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
  return { name: `${name} ${version}`, text };
}

/** @param {string} text */
const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/**
 * Gathers the licences of what a build bundles. Every bundle of the build, a worker's too, takes a
 * `collect()`. `inPage` then writes them into `<template id="licences">`, and `asFile` beside the output.
 */
export function licencePlugins() {
  /** @type {Set<string>} */
  const packageFolders = new Set();

  /** @returns {Licence[]} */
  function gathered() {
    const core = readdirSync(coreLicences).map((file) => ({
      name: basename(file, '.txt'),
      text: readFileSync(join(coreLicences, file), 'utf8'),
    }));
    return [...core, ...[...packageFolders].map(packageLicence)].sort((a, b) =>
      a.name.localeCompare(b.name, 'en'),
    );
  }

  return {
    /** @returns {import('vite').Plugin} */
    collect: () => ({
      name: 'collect-licences',
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
          if (folder) packageFolders.add(folder);
        }
      },
    }),
    /** @type {import('vite').Plugin} */
    inPage: {
      name: 'licences-in-page',
      transformIndexHtml() {
        const children = gathered()
          .map(({ name, text }) => `<pre title="${name}">${escapeHtml(text.trim())}</pre>`)
          .join('\n');
        return [{ tag: 'template', attrs: { id: 'licences' }, children, injectTo: 'body' }];
      },
    },
    /** @type {import('vite').Plugin} */
    asFile: {
      name: 'licences-as-file',
      generateBundle() {
        const source = gathered()
          .map(({ name, text }) => `===== ${name} =====\n\n${text.trim()}\n`)
          .join('\n');
        this.emitFile({ type: 'asset', fileName: 'third-party-licences.txt', source });
      },
    },
  };
}
