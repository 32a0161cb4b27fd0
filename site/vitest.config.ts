import { defineConfig } from "vitest/config";

// The tests drive the built site in dist, so they need `make build` first.
export default defineConfig({
  test: { fileParallelism: false, testTimeout: 180_000, hookTimeout: 60_000, expect: { poll: { timeout: 120_000 } } },
});
