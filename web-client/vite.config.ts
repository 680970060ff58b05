import { defineConfig } from 'vite';

export default defineConfig({
  // `npm run dev` serves the pages with live reload, in front of a server on its default address.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
