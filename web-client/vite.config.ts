import { lingui } from '@lingui/vite-plugin';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { cssFallbacks } from './css-fallbacks';
import { messageMacros } from './message-macros';

export default defineConfig({
  plugins: [
    messageMacros,
    lingui({ cwd: import.meta.dirname, failOnCompileError: true }),
    // The server chooses among these copies by what the browser takes.
    compression({ include: /\.(js|css|svg)$/, algorithms: ['gzip', 'brotliCompress'] }),
  ],
  css: { postcss: { plugins: [cssFallbacks] } },
  build: {
    // For script and style, from `browserslist` in package.json.
    target: browserslistToEsbuild(),
    // The server, not the bundle, has the bitmap pieces that a style sheet names.
    rollupOptions: { external: [/^\/api\//] },
  },
  // `npm run dev` serves the pages with live reload, in front of a server on its default address.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
