// An app's data, in a page, in Node and in the playground.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import version1 from "./data/app-data-1.json";
import { drop } from "./page.ts";
import { command, consoleText, dist, open, press, serve, tempDir } from "./support.ts";

const counterSource = path.resolve(import.meta.dirname, "../../tests/commands/kept-data/Counter.java");
const blank = { "/index.html": "<!doctype html>" };

function androidDex(source, dir = tempDir()) {
  execFileSync(command, ["dex", "-o", "app.dex", source], { cwd: dir });
  return readFileSync(path.join(dir, "app.dex"));
}

/** Gives a page `count(data, argument)`, which resolves with the first line that Counter prints, or the error. */
async function offerCounter(page, dex) {
  await page.evaluate(`import("/some/path/dextab.js").then(async ({ clearData, createRuntime }) => {
    const runtime = await createRuntime({ cache: false });
    const files = { "app.dex": new Uint8Array(${JSON.stringify([...dex])}) };
    window.clearData = clearData;
    window.count = (data, argument) => new Promise((resolve) => {
      let text = "";
      const onStdout = (more) => (text += more).startsWith("hanging") && resolve("hanging");
      runtime.run({ files, data, platform: "android", args: [argument], onStdout, onStderr: onStdout })
        .then(() => resolve(text.trim()), (error) => resolve(error.message));
    });
  })`);
  return (data, argument) => page.evaluate((args) => count(...args), [data, argument]);
}

/** Does something with the store of IndexedDB, and returns how many entries it then has. */
function withStore(page, entries = []) {
  return page.evaluate(async (entries) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open("dextab-data");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const store = (await done(opening)).transaction("files", "readwrite").objectStore("files");
    const bytes = (base64) => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
    for (const [key, value] of entries) store.put(typeof value === "string" ? bytes(value) : value, key);
    return done(store.count());
  }, entries);
}

test("what was committed survives a closed tab, and a second tab is refused meanwhile", async () => {
  const dex = androidDex(counterSource);
  const { origin } = await serve(blank);
  const first = await open(origin);
  const second = await first.context().newPage();
  await second.goto(origin);
  const countInFirst = await offerCounter(first, dex);
  const count = await offerCounter(second, dex);
  expect(await countInFirst("notes", "2")).toBe("2 2 2");
  expect(await countInFirst("notes", "hang")).toBe("hanging");
  expect(await count("notes", "0")).toContain("another run is using it");
  expect(await count("notes 2", "1")).toBe("1 1 1");
  await first.close();
  expect(await count("notes", "0")).toBe("3 3 2");
  await second.evaluate(() => clearData("notes"));
  expect([await count("notes", "0"), await count("notes 2", "0")]).toEqual(["0 0 0", "1 1 1"]);

  await withStore(second, [...version1, [["later"], { version: 2 }]]);
  expect(await count("sample", "1")).toBe("1 1 6");
  expect(await count("later", "0")).toContain("it has version 2 of the format");
});

test("an app hears that the browser's storage is full, and loses nothing that was committed", async () => {
  const { origin } = await serve(blank);
  const page = await open(origin);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(origin).origin, quotaSize: 600_000 });
  const count = await offerCounter(page, androidDex(counterSource));
  expect(await count("notes", "1")).toBe("1 1 1");
  expect(await count("notes", "flood")).toBe("refused 2 2 2");
  expect(await count("notes", "0")).toBe("2 2 2");
});

test("Node and the command take turns with one folder", () => {
  const dir = tempDir();
  androidDex(counterSource, dir);
  const script = `import { readFileSync } from "node:fs";
    import { createRuntime } from ${JSON.stringify(pathToFileURL(path.join(dist, "dextab.js")))};
    const runtime = await createRuntime();
    const options = { files: { "app.dex": readFileSync("app.dex") }, platform: "android", data: "kept" };
    await runtime.run({ ...options, args: ["2"], onStdout: (text) => process.stdout.write(text) });
    await new Promise((onStdout) => runtime.run({ ...options, args: ["hang"], onStdout }));
    await runtime.run({ ...options, args: ["0"] }).catch((error) => console.log(error.message));
    process.kill(process.pid, "SIGKILL");`;
  writeFileSync(path.join(dir, "use.mjs"), script);
  const inCommand = `"${command}" run --platform android --data kept app.dex -- 1`;
  const shell = `${inCommand}; "${process.execPath}" use.mjs; ${inCommand}`;
  const lines = execFileSync("sh", ["-c", shell], { cwd: dir, encoding: "utf8", stdio: "pipe" }).split("\n");
  expect(lines).toEqual(["1 1 1", "3 3 3", expect.stringContaining("another run is using kept"), "5 5 4", ""]);
});

test("a project keeps its app's data until that is cleared, or the project erased", async () => {
  const source = path.join(tempDir(), "Visits.java");
  const body = `try (var out = new java.io.FileWriter("/data/data/visits", true)) { out.write("."); }
    return new java.io.File("/data/data/visits").length();`;
  writeFileSync(source, `class Visits { static long visit() throws Exception { ${body} } }`);
  const page = await open((await serve()).site);
  page.on("dialog", (dialog) => dialog.accept());
  await drop(page, { "app.dex": androidDex(source) });
  async function expectVisit(number) {
    await page.getByLabel("Search classes").fill("Visits.visit");
    await page.locator(".tree").getByRole("button").click();
    await press(page, "Call");
    await consoleText(page).toBe(`${number}\n`);
  }
  const removeProject = async () => {
    await press(page, "Projects");
    await press(page.getByRole("listitem").filter({ hasText: "app.dex" }), "Delete");
  };
  await expectVisit(1);
  await page.reload();
  await expectVisit(2);
  await removeProject();
  await press(page, "Restore");
  await page.getByRole("listitem").filter({ hasText: "app.dex" }).locator(".title").click();
  await expectVisit(3);
  await press(page, "Options");
  await press(page, "Clear app data");
  await page.getByText("The app's data has been cleared.").waitFor();
  await expectVisit(1);
  await removeProject();
  await press(page, "Erase");
  await expect.poll(() => withStore(page)).toBe(0);
});
