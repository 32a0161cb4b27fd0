import { execFileSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { dist, main, open, serve } from "./support.ts";

async function openRuntime() {
  const page = await open((await serve({ "/index.html": "<!doctype html>" })).origin);
  await page.evaluate(
    `import("/some/path/dextab.js").then(async ({ createRuntime }) => { window.runtime = await createRuntime(); })`,
  );
  return page;
}

const app = `class App {
  static int calls;
  int n;
  App(int n) { this.n = n; }
  int plus(int m) { return n + m; }
  static int count() { return ++calls; }
  static Object same(Object o) { return o; }
  static native String key(long id);
  static String decode() { return key(1L << 60) + " for " + new Throwable().getStackTrace()[1].getMethodName(); }
}`;

test("a session keeps its state, converts values, and lets the page replace methods", async () => {
  const page = await openRuntime();
  const seen = await page.evaluate(async (source) => {
    const files = { "App.java": source };
    const session = await runtime.open({ files, replace: { "App.key": async (id) => `key ${id >> 60n}` } });
    const seen = await Promise.all([session.call("App.count"), session.call("App.count")]);
    seen.push(await session.call("App.plus", await session.call("App.<init>", 40), 2));
    seen.push((await session.call("App.same", "\ud800")) === "\ud800", [
      ...(await session.call("App.same", new Uint8Array([255]))),
    ]);
    seen.push((await session.perform({ method: "App.decode", caller: "a.B.onCreate" })).value);
    seen.push(await session.call("App.cuont").catch((error) => error.message.split("\n")[1].trim()));
    session.close();
    seen.push(await session.call("App.count").catch((error) => error.name));
    const failed = await runtime.call({ files, method: "App.decode" });
    seen.push(
      failed.exitCode,
      failed.exception.class,
      (await runtime.call({ files, method: "LApp;->plus(I)I", args: ["[1]", "2"] })).text,
    );
    return seen;
  }, app);
  expect(seen).toEqual([
    1,
    2,
    42,
    true,
    [255],
    "key 1 for onCreate",
    "LApp;->count()I",
    "AbortError",
    1,
    "java.lang.UnsatisfiedLinkError",
    "3",
  ]);
});

test("errors in source come as text and as data, and the compiler outlives a stopped program", async () => {
  const page = await openRuntime();
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  const seen = await page.evaluate(
    async ([bad, spins, good]) => {
      let text = "";
      const show = (more) => (text += more);
      const rejected = await runtime.run({ files: { "Main.java": bad }, onStderr: show });
      const controller = new AbortController();
      await runtime
        .run({ files: { "Main.java": spins }, signal: controller.signal, onStdout: () => controller.abort() })
        .catch(() => {});
      const { files } = await runtime.compile({ files: { "Main.java": good } });
      await runtime.run({ files, onStdout: show });
      return { rejected, text, names: Object.keys(files) };
    },
    [main("int n = 1L;"), main(`System.out.println(); while (true) { }`), main(`System.out.print("ran");`)],
  );
  const message = "incompatible types: possible lossy conversion from long to int";
  expect(seen.rejected).toEqual({
    exitCode: 1,
    diagnostics: [{ file: "Main.java", line: 1, column: 87, message }],
    written: [],
  });
  expect(seen.text).toMatch(/^Main.java:1: error: incompatible types[^]*\^\n1 error\nran$/);
  expect(seen.names).toEqual(["Main.class"]);
  // One for each of three runs, one spare, and one javac.
  expect(workers.length).toBeLessThanOrEqual(5);
});

test("a warm compiler does not keep Node alive", () => {
  const script = `const { createRuntime } = await import("${pathToFileURL(path.join(dist, "dextab.js"))}");
    const runtime = await createRuntime();
    const files = { "A.java": "class A { static int f() { return 6 * 7; } }" };
    console.log((await runtime.call({ files, method: "A.f" })).value);`;
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8", timeout: 120_000 }),
  ).toBe("42\n");
});

test("input may be bytes, split anywhere", () => {
  const source = `class A {
    static String f() throws Exception { return new String(System.in.readAllBytes()) + Integer.getInteger("n"); }
  }`;
  const script = `import { createRuntime } from ${JSON.stringify(pathToFileURL(path.join(dist, "dextab.js")))};
    const runtime = await createRuntime();
    const files = { "A.java": ${JSON.stringify(source)} };
    async function* halves() { yield Buffer.from([0xc3]); yield Buffer.from([0xa9]); }
    for (const stdin of [halves(), Uint8Array.of(65)]) {
      console.log((await runtime.call({ files, method: "A.f", stdin, properties: { n: 1 } })).value);
    }`;
  expect(
    execFileSync(process.execPath, ["--input-type=module"], { input: script, encoding: "utf8", timeout: 120_000 }),
  ).toBe("é1\nA1\n");
});
