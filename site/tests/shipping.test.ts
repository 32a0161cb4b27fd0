// What `make dist` ships, and the Go module, each used outside the checkout.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, createServer, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { main, open, smaliPrinting, tempDir } from "./support.ts";

const root = path.resolve(import.meta.dirname, "../..");

function shipped(ending) {
  const files = readdirSync(path.join(root, "dist")).filter((name) => name.endsWith(ending));
  if (files.length === 0) throw new Error("run `make dist` first");
  return files.map((name) => path.join(root, "dist", name)).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

test("the archive runs source and serves the playground with no JDK, Go or Node", async () => {
  const dir = tempDir();
  execFileSync("tar", ["-xzf", shipped(".tar.gz"), "--strip-components=1"], { cwd: dir });
  writeFileSync(path.join(dir, "Main.java"), main('System.out.println("unpacked");'));
  const bare = { cwd: dir, encoding: "utf8", env: { PATH: "", DEXTAB_JDK: dir, DEXTAB_CACHE: path.join(dir, "cache") } };
  expect(execFileSync("./dextab", ["run", "Main.java"], bare)).toBe("unpacked\n");
  expect(readFileSync(path.join(dir, "licenses/openjdk/README.txt"), "utf8")).toMatch(/OpenJDK 17/);
  expect(existsSync(path.join(dir, "licenses/openjdk/LICENSE"))).toBe(true);

  const server = spawn("./dextab", ["serve", "--port", "0"], bare);
  onTestFinished(() => server.kill("SIGKILL"));
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, "data"));
  expect(await (await fetch(url)).text()).toContain("<title>dextab</title>");
  server.kill("SIGINT");
  expect((await once(server, "exit"))[0]).toBe(0);

  // Away from its assets, it says what to install.
  copyFileSync(path.join(dir, "dextab"), path.join(dir, "licenses/dextab"));
  const alone = spawnSync("licenses/dextab", ["run", "Main.java"], bare);
  expect([alone.status, alone.stderr]).toEqual([2, expect.stringContaining("JDK")]);
});

test("the npm package has types, and works in a Vite project, in development and built", async () => {
  const dir = tempDir();
  writeFileSync(path.join(dir, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", shipped(".tgz")], { cwd: dir });
  writeFileSync(path.join(dir, "index.html"), '<script type="module" src="app.ts"></script>');
  writeFileSync(
    path.join(dir, "app.ts"),
    `import { createRuntime, type RunResult } from "dextab";
    const runtime = await createRuntime();
    const files = { "Main.smali": ${JSON.stringify(smaliPrinting("bundled"))} };
    export const result: RunResult = await runtime.run({ files, onStdout: (text) => document.body.append(text) });`,
  );
  execFileSync(path.join(root, "site/node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "app.ts"], { cwd: dir });

  const config = { root: dir, configFile: false, logLevel: "error", server: { host: "127.0.0.1", port: 0 }, preview: { host: "127.0.0.1", port: 0 } };
  await build(config);
  for (const server of [await preview(config), await (await createServer(config)).listen()]) {
    onTestFinished(() => server.close());
    const page = await open(server.resolvedUrls.local[0]);
    await page.getByText("bundled").waitFor();
  }
});

test("another Go module can depend on dextab, and its program needs no checkout", () => {
  const dir = tempDir();
  const goMod = readFileSync(path.join(root, "go.mod"), "utf8").replace(/^module .*/, "module example.com/user");
  writeFileSync(path.join(dir, "go.mod"), `${goMod}\nrequire github.com/dextab/dextab v0.0.0\nreplace github.com/dextab/dextab => ${JSON.stringify(root)}\n`);
  copyFileSync(path.join(root, "go.sum"), path.join(dir, "go.sum"));
  const [, example] = /```go\n(package main[^]*?)```/.exec(readFileSync(path.join(root, "docs/go.md"), "utf8"));
  writeFileSync(path.join(dir, "main.go"), example);
  writeFileSync(path.join(dir, "Main.smali"), smaliPrinting("embedded"));
  execFileSync("go", ["build", "-o", "user"], { cwd: dir });
  expect(execFileSync("./user", ["Main.smali"], { cwd: dir, encoding: "utf8" })).toBe("embedded\n");
}, 600_000);
