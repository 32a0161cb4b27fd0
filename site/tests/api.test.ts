import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { dexOf, dist, main, open, serve, smaliPrinting, tempDir } from "./support.ts";

/** Opens a page with `runtime`, and `run`, which gives stdout or the rejection. */
async function openRuntime(host, options = {}) {
  const page = await open(host.origin, options);
  await page.evaluate(`import("/some/path/dextab.js").then(async ({ createRuntime }) => {
    window.runtime = await createRuntime();
    window.run = async (options) => {
      let stdout = "";
      return runtime.run({ onStdout: (text) => (stdout += text), ...options })
        .then(() => stdout, (error) => error.kind ?? error.name ?? error);
    };
  })`);
  return page;
}

const blank = { "/index.html": "<!doctype html>" };

test("each run is fresh, runs go side by side, and an abort leaves the runtime usable", async () => {
  const page = await openRuntime(await serve(blank));
  const dex = dexOf(
    `public class Main { static int runs;
      public static void main(String[] a) { System.out.print(++runs); while (a.length > 0) { } } }`,
  );
  const results = await page.evaluate(
    async (bytes) => {
      const files = { "app.dex": new Uint8Array(bytes) };
      const controller = new AbortController();
      const endless = run({ files, args: ["spin"], signal: controller.signal });
      const seen = [await run({ files })];
      controller.abort("my reason");
      seen.push(await endless, await run({ files }), await run({ files, signal: controller.signal }));
      seen.push(
        await run({ files, tier: "fast" }),
        await run({ files: {} }),
        await run({
          files,
          onStdout: () => {
            throw new RangeError();
          },
        }),
      );
      const last = run({ files, args: ["spin"] });
      runtime.dispose();
      return [...seen, await last, await run({ files })];
    },
    [...dex],
  );
  expect(results).toEqual(["1", "my reason", "1", "my reason", "input", "input", "RangeError", "AbortError", "input"]);
});

test("input reaches one thread while another spins, and split characters are joined", async () => {
  const page = await openRuntime(await serve(blank));
  const dex = dexOf(
    main(`Thread busy = new Thread(() -> { while (true) { } });
    busy.setDaemon(true);
    busy.start();
    for (int b; (b = System.in.read()) >= 0; Thread.sleep(1)) { System.out.write(b); System.out.flush(); }`),
  );
  const echoed = await page.evaluate(
    (bytes) => {
      async function* stdin() {
        for (const text of ["é", "", "😀\n"]) yield await new Promise((resolve) => setTimeout(resolve, 30, text));
      }
      return run({ files: { "app.dex": new Uint8Array(bytes) }, stdin: stdin() });
    },
    [...dex],
  );
  expect(echoed).toBe("é😀\n");
});

test("a damaged download is an error, and the next try fetches it again", async () => {
  const host = await serve(blank);
  const damage = (name) => (/library-.*\.bin$/.test(name) ? "damaged" : undefined);
  host.spoil = damage;
  await expect(openRuntime(host)).rejects.toThrow(/could not load .*missing or damaged/);
  host.spoil = undefined;
  const page = await openRuntime(host);
  const hello = () =>
    page.evaluate(() =>
      run({
        files: { "Main.java": 'class Main { public static void main(String[] a) { System.out.println("hi"); } }' },
      }),
    );
  host.spoil = damage;
  expect(await hello()).toBe("asset");
  host.spoil = undefined;
  expect(await hello()).toBe("hi\n");
});

test("a damaged entry for a prepared program is made anew, and never run", async () => {
  const page = await openRuntime(await serve(blank));
  // This many classes are worth keeping as dex.
  const classes = Array.from({ length: 30 }, (_, i) => `class C${i} { }`).join(" ");
  const seen = await page.evaluate(
    async (sources) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const [files, others] = await Promise.all(
        sources.map(async (source) => (await runtime.compile({ files: { "Main.java": source } })).files),
      );
      await run({ files });
      await runtime.idle();
      const database = await done(indexedDB.open("dextab-prepared"));
      const entries = () => database.transaction("entries", "readwrite").objectStore("entries");
      const [key] = await done(entries().getAllKeys());
      await run({ files: others });
      await runtime.idle();
      const good = await done(entries().get(key));
      const other = (await done(entries().getAll())).find((entry) => entry.length && `${entry}` !== `${good}`);
      const at = String.fromCharCode(...good).indexOf("right");
      const seen = [];
      for (const damaged of [good.with(at, 84), good.slice(0, 100), "text", other]) {
        await done(entries().put(damaged, key));
        seen.push(await run({ files }), String.fromCharCode(...(await done(entries().get(key)))).includes("right"));
      }
      return seen;
    },
    ["right", "wrong"].map((word) => main(`System.out.print("${word}");`) + classes),
  );
  expect(seen).toEqual(Array(4).fill(["right", true]).flat());
});

test("deep recursion stays in compiled code, and the library's busy methods come compiled", async () => {
  const page = await openRuntime(await serve(blank));
  const source = `class Main {
    static int depth(int n) { return n == 0 ? 0 : 1 + Math.max(depth(n - 1), n & 1); }
    public static void main(String[] a) {
      String text = "";
      for (int i = 0; i < 200; i++) text += depth(15_000);
      System.out.print(text.length());
    }
  }`;
  const { stdout, stats } = await page.evaluate(async (source) => {
    let stats;
    return { stdout: await run({ files: { "Main.java": source }, onStats: (s) => (stats = s) }), stats };
  }, source);
  expect(stdout).toBe("1000");
  expect(Number(/(\d+) frames unwound/.exec(stats.report)[1])).toBeLessThan(100_000);
  expect(stats.bootImageMethods).toBeGreaterThan(0);
});

test("data goes in and written files come out, and only a change of code is compiled", async () => {
  const page = await openRuntime(await serve(blank), { timezoneId: "Asia/Tokyo" });
  const source = `import java.nio.file.*; ${main(`Files.createDirectories(Path.of("out"));
    Files.write(Path.of("out/é.bin"), new byte[] { 0, Files.readAllBytes(Path.of("data/in.txt"))[0], Lib.N });
    boolean checked = false;
    assert checked = true;
    System.out.print(checked + " " + java.util.TimeZone.getDefault().getID());`)}`;
  const seen = await page.evaluate(async (source) => {
    let compilations = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.request?.operation.javac || message.type === "files") compilations++;
      postMessage.call(this, message);
    };
    const attempt = async (data, n, options) => {
      let stdout = "";
      // This file is code by its content alone.
      const lib = `.class public LLib;\n.super Ljava/lang/Object;\n.field public static final N:B = ${n}t`;
      const files = { "Main.java": source, "data/in.txt": data, lib };
      const { written } = await runtime.run({ files, onStdout: (text) => (stdout += text), ...options });
      // The work that follows a run needs its classes too, and would ask javac again once the code has changed.
      await runtime.idle();
      return [stdout, written.map(({ name, bytes }) => `${name} ${bytes}`), compilations];
    };
    return [
      await attempt("A", 1, {}),
      await attempt("B", 1, { assertions: true, seed: 1 }),
      await attempt("B", 2, { assertions: ["-ea", "-da:Main"] }),
      await attempt("B", 2, { assertions: "-ea" }).catch((error) => error.kind),
    ];
  }, source);
  expect(seen).toEqual([
    ["false Asia/Tokyo", ["out/é.bin 0,65,1"], 1],
    ["true UTC", ["out/é.bin 0,66,1"], 1],
    ["false Asia/Tokyo", ["out/é.bin 0,66,2"], 2],
    "input",
  ]);
});

test("it runs in Node, which then exits by itself", () => {
  const script = path.join(tempDir(), "use.mjs");
  writeFileSync(
    script,
    `import { createRuntime } from ${JSON.stringify(pathToFileURL(path.join(dist, "dextab.js")))};
    const runtime = await createRuntime();
    const files = { "Main.smali": process.argv[2] };
    const { exitCode } = await runtime.run({ files, onStdout: (text) => process.stdout.write(text) });
    console.log(exitCode);`,
  );
  expect(
    execFileSync(process.execPath, [script, smaliPrinting("from Node")], { encoding: "utf8", timeout: 120_000 }),
  ).toBe("from Node\n0\n");
});

test("preview features work only where they are asked for, whatever was compiled before", async () => {
  const page = await openRuntime(await serve(blank));
  const seen = await page.evaluate(async (source) => {
    const attempt = async (enablePreview) => {
      let stdout = "";
      const options = { files: { "Main.java": source }, enablePreview };
      const { diagnostics } = await runtime.run({ ...options, onStdout: (text) => (stdout += text) });
      const { files } = await runtime.compile(options);
      return [stdout, diagnostics[0]?.message.split("\n")[0] ?? "", Boolean(files)];
    };
    return [await attempt(false), await attempt(true), await attempt(false)];
  }, "void main() { IO.print(300 instanceof byte); }");
  const refused = ["", "primitive patterns are a preview feature and are disabled by default.", false];
  expect(seen).toEqual([refused, ["false", "", true], refused]);
});
