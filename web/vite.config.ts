import { defineConfig } from "vite";
import { land } from "./plugins/land.ts";
import { texts } from "./plugins/texts.ts";

export default defineConfig({
  plugins: [land(), texts()],
  // The server's Content-Security-Policy forbids inlined fonts.
  build: { assetsInlineLimit: 0, rolldownOptions: { checks: { pluginTimings: false } } },
});
