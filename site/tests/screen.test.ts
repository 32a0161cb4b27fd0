import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { command, dist, main, open, serve } from "./support.ts";

const scenes = path.resolve(import.meta.dirname, "data/Scenes.java");

/** Returns, for each cell of 120 pixels, the mean difference of a channel and the share that differ by over 64. */
async function compare(pictures) {
  const [ours, theirs] = await Promise.all(
    pictures.map(async (base64) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return context;
    }),
  );
  return Array.from({ length: 12 }, (_, cell) => {
    const [a, b] = [ours, theirs].map(
      (context) => context.getImageData((cell % 4) * 120, (cell >> 2) * 120, 120, 120).data,
    );
    const differences = Array.from(a, (level, i) => Math.abs(level - b[i]));
    const mean = differences.reduce((sum, difference) => sum + difference) / a.length;
    return { cell, mean, far: differences.filter((difference) => difference > 64).length / a.length };
  });
}

test("the browser's player is fetched on first use, and draws what Go's does", async () => {
  const host = await serve({ "/index.html": "<!doctype html>" });
  const page = await open(host.origin);
  await page.evaluate(`import("/some/path/dextab.js").then(async ({ createRuntime }) => {
    const runtime = await createRuntime();
    window.run = async (files) => {
      let output = "";
      const show = (text) => (output += text);
      await runtime.run({ files, platform: "android", onStdout: show, onStderr: show });
      return output;
    };
  })`);
  const hasPlayer = () => host.requests.some((name) => name.includes("player"));
  expect(await page.evaluate((source) => run({ "Main.java": source }), main("System.out.print(1);"))).toBe("1");
  expect(hasPlayer()).toBe(false);

  const inBrowser = await page.evaluate((source) => run({ "Scenes.java": source }), readFileSync(scenes, "utf8"));
  expect(inBrowser).toMatch(/^iVBOR/);
  expect(hasPlayer()).toBe(true);
  const inGo = execFileSync(command, ["run", "--platform=android", scenes], { encoding: "utf8" });
  const cells = await page.evaluate(compare, [inBrowser, inGo]);
  expect(cells.filter(({ mean, far }) => mean > 2 || far > 0.005)).toEqual([]);
});

test("in Node, drawing fails with a message that says why", () => {
  const source = main(`try { new android.graphics.Paint().measureText("a"); }
    catch (UnsupportedOperationException e) { System.out.print(e.getMessage()); }`);
  const url = pathToFileURL(path.join(dist, "dextab.js"));
  const script = `const { createRuntime } = await import(${JSON.stringify(url)});
    const files = { "Main.java": ${JSON.stringify(source)} };
    await (await createRuntime()).run({ files, platform: "android", onStdout: console.log });`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  expect(output).toContain("there is no OffscreenCanvas here, as in Node.js");
});
