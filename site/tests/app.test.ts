import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { open, serve } from "./support.ts";

const notes = path.join(import.meta.dirname, "../../tests/platform/testdata/notes");

function filesOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const names = entries.map((entry) => path.join(entry.parentPath, entry.name));
  return Object.fromEntries(names.map((name) => [path.relative(folder, name), readFileSync(name, "utf8")]));
}

test("a folder of source is an app, and an error in its resources is a diagnostic", async () => {
  const page = await open((await serve({ "/index.html": "<!doctype html>" })).origin);
  const { printed, shape, diagnostics } = await page.evaluate(`(async (files) => {
    const runtime = await (await import("/some/path/dextab.js")).createRuntime();
    let printed = "";
    const print = (text) => (printed += text);
    await runtime.run({ files, onStdout: print, onStderr: print });
    const shape = await runtime.call({ files, screen: "800x400@1", method: "com.example.notes.Decoder.shape" });
    files["app/src/main/res/values/more.xml"] = "<resources>\\n<color name='c'>red</color></resources>";
    const { diagnostics } = await runtime.run({ files });
    return { printed, shape: shape.text, diagnostics };
  })(${JSON.stringify(filesOf(notes))})`);
  expect(printed).toMatch(/^starting\n.*com\.example\.notes has started/);
  expect(shape).toBe("wide 800 160");
  expect(diagnostics).toMatchObject([{ file: "app/src/main/res/values/more.xml", line: 2 }]);
});
