import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import branding from '../branding.json' with { type: 'json' };

const manifest = {
  name: branding.title,
  short_name: branding.title,
  start_url: './',
  display: 'standalone',
  background_color: branding.colours.edge,
  theme_color: branding.colours.edge,
  icons: [192, 512].map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  })),
};

/** Makes the site installable, and writes a service worker that knows every file of this build. */
export const offline = (): Plugin => ({
  name: 'offline',
  apply: 'build',
  enforce: 'post',
  transformIndexHtml: () => [
    { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
  ],
  generateBundle(_, bundle) {
    const files = [
      './',
      'icon.svg',
      'manifest.webmanifest',
      ...Object.keys(bundle).filter((name) => name.startsWith('assets/')),
    ];
    const page = bundle['index.html'];
    const version = createHash('sha256')
      .update(JSON.stringify([files, manifest, page?.type === 'asset' && page.source]))
      .digest('hex')
      .slice(0, 12);
    const worker = readFileSync(new URL('./service-worker.js', import.meta.url), 'utf8');
    this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: JSON.stringify(manifest) });
    this.emitFile({
      type: 'asset',
      fileName: 'sw.js',
      source: `const BUILD = ${JSON.stringify({ version, files })};\n${worker}`,
    });
  },
});
