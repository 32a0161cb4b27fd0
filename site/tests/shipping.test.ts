// What `make dist` ships, and the Go module, each used outside the checkout.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { build, createServer, preview } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { expectServing, root, shipped, succeed, writeFiles } from "./outside.ts";
import { main, open, serve, smaliPrinting, tempDir } from "./support.ts";

// Filling a cache from nothing is slow, so the tests share one.
const cache = mkdtempSync(path.join(tmpdir(), "dextab-test-"));
afterAll(() => rmSync(cache, { recursive: true }));
const slow = 900_000;
const hello = { "Main.java": main('System.out.println("hello");') };

/** Checks the licences of all that a site holds. */
function expectSiteLicences(dir) {
  const text = (name) => readFileSync(path.join(dir, "licenses", name), "utf8");
  expect(text("dextab/LICENSE")).toContain("Apache License");
  expect(text("dextab/NOTICE")).toMatch(/Classpath Exception[^]*zlib[^]*fdlibm/);
  expect(text("openjdk/LICENSE")).toMatch(/GNU General Public License[^]*"CLASSPATH" EXCEPTION/);
  expect(text("openjdk/README.txt")).toMatch(/Version: +\d+/);
  expect(text("openjdk/java.xml/xerces.md")).toContain("Apache");
  expect(text("go/LICENSE")).toContain("The Go Authors");
  const all = readdirSync(path.join(dir, "licenses"), { recursive: true }).join("\n");
  expect(all).toMatch(/^go-modules\/github.com\/hack-pad\/safejs@.*\/LICENSE/m);
  expect(all).toMatch(/^go-modules\/eliasnaur.com\/font@.*\/roboto\/ttfs\/LICENSE/m);
  expect(all).toMatch(/^go-modules\/codeberg.org\/go-fonts\/liberation@.*\/LICENSE-SIL/m);
  expect(all).toMatch(/^go-modules\/github.com\/ncruces\/go-sqlite3@.*\/LICENSE/m);
  // Whatever the pages and the workers import is a dependency.
  const { dependencies } = JSON.parse(readFileSync(path.join(root, "site/package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) expect(all).toMatch(new RegExp(`^npm/${name}@.*/.`, "m"));
}

function expectLicences(dir) {
  for (const name of ["LICENSE", "NOTICE"]) expect(existsSync(path.join(dir, name)), name).toBe(true);
  expectSiteLicences(dir);
}

/** Checks that each module in a program's build information has its licence beside the program. */
function expectModuleLicences(program) {
  const modules = [...succeed("go", ["version", "-m", program]).matchAll(/^\tdep\t(\S+)\t(\S+)/gm)];
  expect(modules).not.toEqual([]);
  for (const [, name, version] of modules) {
    const folder = path.join(path.dirname(program), "licenses/go-modules", `${name}@${version}`);
    expect(readdirSync(folder), name).not.toEqual([]);
  }
}

test(
  "the archive does everything with no JDK, Go or Node",
  async () => {
    const dir = tempDir();
    succeed("tar", ["-xzf", shipped(".tar.gz"), "--strip-components=1"], { cwd: dir });
    expectLicences(dir);
    expectModuleLicences(path.join(dir, "dextab"));
    writeFiles(dir, hello);
    const bare = { cwd: dir, env: { PATH: "", DEXTAB_JDK: dir, DEXTAB_CACHE: cache } };
    for (const [line, printed] of [
      ["run Main.java", "hello\n"],
      ["run --engine wasm Main.java", "hello\n"],
      ["call Main.java --method Main.main -- []", "hello\n"],
      ["dex -o app.dex Main.java", ""],
      ["dump app.dex", '"hello"'],
      ["verify app.dex", "1 classes, 2 methods, 0 rejected"],
      ["compile -o app.oat app.dex", "2 methods compiled"],
      ["run app.oat", "hello\n"],
      ["export public", ""],
    ]) {
      expect(succeed("./dextab", line.split(" "), bare), line).toContain(printed);
    }
    expect(existsSync(path.join(dir, "public/dextab.js"))).toBe(true);
    expectSiteLicences(path.join(dir, "public"));
    await expectServing("./dextab", ["serve", "--port", "0"], bare);
  },
  slow,
);

test(
  "installed from a clone that is then deleted, it builds what it lacks once, or says what to install",
  () => {
    const dir = tempDir();
    const clone = path.join(dir, "clone");
    const built = ["bin", "build", "dist", ".git", "site/dist", "site/node_modules"].map((name) =>
      path.join(root, name),
    );
    cpSync(root, clone, { recursive: true, filter: (name) => !built.includes(name) });
    succeed("go", ["install", "./cmd/dextab"], { cwd: clone, env: { ...process.env, GOBIN: dir, CGO_ENABLED: "0" } });
    rmSync(clone, { recursive: true });
    writeFiles(dir, hello);

    const given = (variables) => ({
      cwd: dir,
      encoding: "utf8",
      env: { ...process.env, DEXTAB_CACHE: cache, ...variables },
    });
    const refusal = (line, variables) => {
      const { status, stderr } = spawnSync("./dextab", line.split(" "), given(variables));
      return `${status} ${stderr}`;
    };
    const withoutTools = {
      PATH: "",
      DEXTAB_JDK: succeed("go", ["run", "./internal/build/jdk/home"], { cwd: root }).trim(),
    };
    expect(refusal("run Main.java", { DEXTAB_JDK: dir })).toMatch(
      /^2 dextab: the class library is built on first use, but DEXTAB_JDK: .* is not a JDK.*apt install openjdk-\d+/,
    );
    expect(succeed("./dextab", ["run", "Main.java"], given(withoutTools))).toBe("hello\n");
    expect(refusal("run --engine wasm Main.java", withoutTools)).toMatch(
      /^2 dextab: .* needs Go 1\.26 or later on PATH/,
    );
    expect(refusal("serve", withoutTools)).toMatch(/^2 dextab: .* needs Node\.js 20\.19 or later and npm on PATH/);
    expect(succeed("./dextab", ["run", "--engine", "wasm", "Main.java"], given())).toBe("hello\n");
    // Now it needs Go no more.
    expect(succeed("./dextab", ["run", "--engine", "wasm", "Main.java"], given(withoutTools))).toBe("hello\n");

    // A program of another module, which needs no checkout either, finds the same assets.
    const entries = () => ["booted-library", "wasm"].flatMap((kind) => readdirSync(path.join(cache, kind)));
    const before = entries();
    const user = path.join(dir, "user");
    writeFiles(user, {
      "go.mod":
        `module example.com/user\nrequire github.com/dextab/dextab v0.0.0\n` +
        `replace github.com/dextab/dextab => ${JSON.stringify(root)}\n`,
      "main.go": /```go\n(package main[^]*?)```/.exec(readFileSync(path.join(root, "docs/go.md"), "utf8"))[1],
    });
    succeed("go", ["mod", "tidy"], { cwd: user });
    succeed("go", ["build", "-o", "../program"], { cwd: user });
    expect(succeed("./program", ["Main.java"], given(withoutTools))).toBe("hello\n");
    expect(entries()).toEqual(before);
  },
  slow,
);

test("the npm package has types, and works in Node, from a script tag, and with Vite, served and built", async () => {
  const dir = tempDir();
  const use = (from, print) => `import { createRuntime } from "${from}";
    const runtime = await createRuntime();
    const files = { "Main.smali": ${JSON.stringify(smaliPrinting("bundled"))} };
    const result = await runtime.run({ files, onStdout: (text) => ${print}(text) });`;
  writeFiles(dir, {
    "package.json": '{ "type": "module" }',
    "index.html": '<script type="module" src="app.ts"></script>',
    "app.ts": `${use("dextab", "document.body.append")}\nexport const typed: import("dextab").RunResult = result;`,
    "node.js": `${use("dextab", "process.stdout.write")}
      console.log(JSON.stringify(await runtime.verify({ files })));`,
  });
  succeed("npm", ["install", "--offline", "--no-audit", "--no-fund", shipped(".tgz")], { cwd: dir });
  const installed = path.join(dir, "node_modules/dextab");
  expectLicences(installed);
  succeed(
    path.join(root, "site/node_modules/.bin/tsc"),
    ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "app.ts"],
    { cwd: dir },
  );
  expect(succeed(process.execPath, ["node.js"], { cwd: dir })).toBe(
    'bundled\n{"classes":1,"methods":1,"rejected":[]}\n',
  );

  const names = ["dextab.js", ...readdirSync(path.join(installed, "assets")).map((name) => `assets/${name}`)];
  const host = await serve({
    "/index.html": `<script type="module">${use("./package/dextab.js", "document.body.append")}</script>`,
    ...Object.fromEntries(names.map((name) => [`/package/${name}`, readFileSync(path.join(installed, name))])),
  });
  await (await open(host.origin)).getByText("bundled").waitFor();

  const config = {
    root: dir,
    configFile: false,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
    preview: { host: "127.0.0.1", port: 0 },
  };
  await build(config);
  for (const server of [await preview(config), await (await createServer(config)).listen()]) {
    onTestFinished(() => server.close());
    const page = await open(server.resolvedUrls.local[0]);
    await page.getByText("bundled").waitFor();
  }
});
