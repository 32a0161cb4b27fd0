import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { dist, main, open, serve } from "./support.ts";

/** The resident bytes of all renderers, which hold the page and its workers. */
async function rendererBytes(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await page.requestGC();
  const resident = ({ id }) => 1024 * Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, process) => sum + resident(process), 0);
}

test.runIf(process.platform === "linux")("two hundred runs in one page leave its memory flat", async () => {
  const page = await open((await serve({ "/index.html": "<!doctype html>" })).origin);
  await page.evaluate(
    `import("/some/path/dextab.js").then(async ({ createRuntime }) => { window.runtime = await createRuntime(); })`,
  );
  // Each run fills 8 MB, so anything that it left behind would show.
  const source = main("java.util.Arrays.fill(new long[1 << 20], 1); System.exit(7);");
  const run = (times) =>
    page.evaluate(
      async ([source, times]) => {
        let ended = 0;
        while (times--) ended += (await runtime.run({ files: { "Main.java": source } })).exitCode === 7;
        return ended;
      },
      [source, times],
    );
  expect(await run(20)).toBe(20);
  const before = await rendererBytes(page);
  expect(await run(200)).toBe(200);
  const growth = (await rendererBytes(page)) - before;
  console.log(`grew by ${(growth / 2 ** 20).toFixed(1)} MiB from ${(before / 2 ** 20).toFixed(0)} MiB`);
  expect(growth).toBeLessThan(100 << 20);
});

test("where wasm may have only 1 GiB, the heap takes what it needs, and its end can be caught", () => {
  const source = readFileSync(path.resolve(import.meta.dirname, "../../tests/testdata/holding/Main.java"), "utf8");
  const outcomes = {
    "arrays:150": "held",
    "small:500": "held",
    "whole:990": "no room for",
    "small:990": "no room for",
    "direct:990": "no room for",
    "arrays:500": "held",
  };
  const job = { files: { "Main.java": source }, args: Object.keys(outcomes) };
  const input = `import { createRuntime } from ${JSON.stringify(pathToFileURL(path.join(dist, "dextab.js")))};
    const runtime = await createRuntime();
    await runtime.run({ ...${JSON.stringify(job)}, onStdout: (text) => process.stdout.write(text) });`;
  const flags = ["--wasm-max-mem-pages=16384", "--input-type=module"];
  const printed = execFileSync(process.execPath, flags, { input, encoding: "utf8", timeout: 120_000 });
  const lines = Object.entries(outcomes).map(([step, outcome]) => `${outcome} ${step}\n`);
  expect(printed).toBe(lines.join(""));
});
