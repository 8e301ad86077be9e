import { defineConfig } from "vite";
import { land } from "./plugins/land.ts";

export default defineConfig({
  plugins: [land()],
  // The server's Content-Security-Policy forbids inlined fonts.
  build: { assetsInlineLimit: 0, rolldownOptions: { checks: { pluginTimings: false } } },
});
