import { defineConfig } from "vite";

export default defineConfig({
  // The server's Content-Security-Policy forbids inlined fonts.
  build: { assetsInlineLimit: 0 },
});
