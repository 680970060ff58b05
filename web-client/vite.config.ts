import { defineConfig } from 'vite';

export default defineConfig({
  // The server, not the bundle, has the bitmap pieces that a style sheet names.
  build: { rollupOptions: { external: [/^\/api\//] } },
  // `npm run dev` serves the pages with live reload, in front of a server on its default address.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
