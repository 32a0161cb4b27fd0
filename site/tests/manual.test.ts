// Every example of the README, of docs/ and of the command's help, taken from there. docs/testing.md has the rules.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { expectServing, root, succeed, writeFiles } from "./outside.ts";
import { dist, open, press, serve, tempDir } from "./support.ts";

const dextab = path.join(root, "bin/dextab");
const read = (name) => readFileSync(path.join(root, name), "utf8");
// The playground's page has tests of its own.
const pages = [
  "README.md",
  ...readdirSync(path.join(root, "docs"))
    .filter((name) => name.endsWith(".md") && name !== "playground.md")
    .map((name) => `docs/${name}`),
];
const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/^```(.*)\n([^]*?)^```/gm)].map(({ 1: language, 2: text, index, input }) => ({
    where: `${page}:${input.slice(0, index).split("\n").length}`,
    language,
    text,
  })),
);

const program = (name) => `public class ${name} {
  static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
  public static void main(String[] args) throws Exception {
    if (args.length == 2 && args[0].endsWith(".txt"))
      java.nio.file.Files.copy(java.nio.file.Path.of(args[0]), java.nio.file.Path.of(args[1]));
    System.out.println(fib(20));
  }
}`;

/** The files that the examples name. */
const samples = mkdtempSync(path.join(tmpdir(), "dextab-test-"));
afterAll(() => rmSync(samples, { recursive: true }));
beforeAll(() => {
  writeFiles(samples, {
    "Main.java": program("Main"),
    "Chart.java": `import android.graphics.*; class Chart { void main() {
      Bitmap bitmap = Bitmap.createBitmap(8, 8, Bitmap.Config.ARGB_8888);
      new Canvas(bitmap).drawCircle(4, 4, 3, new Paint());
      bitmap.compress(Bitmap.CompressFormat.PNG, 100, new java.io.ByteArrayOutputStream());
    } }`,
    "input.txt": "text",
    "app.prof": "",
    "src/Main.java": `package com.example; ${program("Main")}
      class Crc { static int of(byte[] bytes) { return bytes.length; } }`,
    "src/b.java": `package a; class b {
      static String decode(String text, int key) { return text + key; }
      static String secret() { return decode("x7#q", 42); }
      static int key() { return android.os.Debug.isDebuggerConnected() ? 0 : 1; }
    }`,
    "framework/Debug.java":
      "package android.os; public class Debug { public static native boolean isDebuggerConnected(); }",
    "Library.java": "class Library {}",
  });
  const run = (line) => succeed(dextab, line.split(" "), { cwd: samples });
  run("dump --smali out src framework");
  rmSync(path.join(samples, "out/android"), { recursive: true }); // An app does not hold the framework.
  for (const line of ["dex -o app.dex out", "dex -o app.jar out", "dex -o lib.jar Library.java"]) run(line);
  const copies = {
    "app.jar": ["app.apk"],
    "app.dex": ["homework.dex", "classes.dex"],
    "lib.jar": ["library.jar", "lib/lib.jar"],
    out: ["classes", "build/classes"],
  };
  for (const [from, all] of Object.entries(copies))
    for (const to of all) cpSync(path.join(samples, from), path.join(samples, to), { recursive: true });
  run("dex -o classes2.dex lib.jar");
});

/** A folder with the samples, which also passes for the checkout. */
function workplace() {
  const dir = tempDir();
  cpSync(samples, dir, { recursive: true });
  for (const name of ["bin", "tests"]) symlinkSync(path.join(root, name), path.join(dir, name));
  return dir;
}

/** A module beside a clone, set up by the lines of docs/go.md. */
function goModule(files) {
  const dir = path.join(tempDir(), "user");
  mkdirSync(dir);
  symlinkSync(root, path.join(dir, "../dextab"));
  writeFiles(dir, { "go.mod": "module example.com/user\n", ...files });
  const { text } = examples.find(({ text }) => text.startsWith("go mod "));
  succeed("bash", ["-ec", text], { cwd: dir });
  return dir;
}

async function shell(text) {
  const cwd = workplace();
  const env = { ...process.env, PATH: `${path.dirname(dextab)}${path.delimiter}${process.env.PATH}` };
  const bash = (line, cwd) => succeed("bash", ["-eo", "pipefail", "-c", `less() { cat; }; ${line}`], { cwd, env });
  for (const line of text
    .split("\n")
    .map((line) => line.replace(/ +#.*/, "").trim())
    .filter(Boolean)) {
    // These would run the tests inside themselves, so they go only as far as finding what they name.
    if (line.startsWith("make ")) bash(line.replace("make", "make --dry-run"), root);
    else if (/\bgo test /.test(line))
      expect(bash(`${line} -list '${/-run '?([^/' ]+)/.exec(line)?.[1] ?? "."}'`, root), line).toMatch(/^Test/m);
    else if (line.includes("vitest run"))
      expect(bash(line.replace("vitest run", "vitest list"), root), line).toContain(".test.ts");
    else if (line.startsWith("dextab serve")) await expectServing(dextab, line.split(" ").slice(1), { cwd });
    else if (!line.startsWith("go mod ")) bash(line, cwd); // goModule runs those
  }
}

/** The lines must stand in this order in one file of the source, which is built and tested. */
function excerpt(text, language) {
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const holdsAll = (name) => {
    const source = read(name);
    return lines.reduce((at, line) => (at < 0 ? at : source.indexOf(line, at)), 0) >= 0;
  };
  const names = ["runtime", "tests/platform"]
    .flatMap((folder) => readdirSync(path.join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((name) => name.endsWith(`.${language}`));
  expect(names.some(holdsAll), "it is no excerpt of a file under runtime/ or tests/platform/").toBe(true);
}

function go(text) {
  if (text.startsWith("package main"))
    expect(succeed("go", ["run", ".", path.join(samples, "app.jar")], { cwd: goModule({ "main.go": text }) })).toBe(
      "6765\n",
    );
  else if (text.startsWith("package "))
    expect(succeed("go", ["test", "-v"], { cwd: goModule({ "example_test.go": text }) })).toContain("--- PASS");
  else excerpt(text, "go");
}

async function pageWith(html) {
  const host = await serve({ "/blank.html": "", "/favicon.ico": "", "/some/path/example.html": html });
  const page = await open(`${host.origin}/blank.html`);
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await page.goto(`${host.site}example.html`);
  return { page, logged };
}

async function js(text) {
  const wanted = [...text.matchAll(/\/\/ logs: (.*)/g)].map((match) => match[1]);
  expect(wanted, "say what it logs").not.toEqual([]);
  const input = text.replace("./dextab.js", pathToFileURL(path.join(dist, "dextab.js")));
  expect(succeed(process.execPath, ["--input-type=module"], { input, env: { ...process.env, FORCE_COLOR: "0" } })).toBe(
    `${wanted.join("\n")}\n`,
  );
  const { logged } = await pageWith(`<script type="module">${text}</script>`);
  await expect.poll(() => logged).toEqual(wanted);
}

async function html(text) {
  const { page } = await pageWith(text);
  await press(page, "Run");
  await page.getByText("Pass", { exact: true }).waitFor();
}

function source(text, language) {
  if (language === "java" && !text.includes(" main(")) return excerpt(text, language);
  const cwd = tempDir();
  writeFiles(cwd, { [`Main.${language}`]: text });
  succeed(dextab, [text.includes(" main(") ? "run" : "verify", `Main.${language}`], { cwd });
}

function profile(text) {
  const cwd = workplace();
  writeFiles(cwd, { "app.prof": text });
  expect(succeed(dextab, ["run", "--profile", "app.prof", "app.jar"], { cwd })).toBe("6765\n");
}

const runners = { sh: shell, go, js, html, java: source, smali: source, profile };

test.each(examples.filter(({ language }) => !["text", "mermaid"].includes(language)))(
  "$where",
  async ({ language, text }) => {
    expect(Object.keys(runners)).toContain(language);
    await runners[language](text, language);
  },
  600_000,
);

test.each(["", "run", "call", "search", "dex", "dump", "verify", "compile", "serve", "export"])(
  "the examples of dextab %s --help",
  async (command) => {
    await shell(/Examples:\n([^]*?)\n\n/.exec(succeed(dextab, [command, "--help"].filter(Boolean)))[1]);
  },
);

test("links lead to pages and headings that exist", () => {
  const anchors = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of [...pages, "docs/playground.md", "CHANGELOG.md"]) {
    for (const [, file, anchor] of read(page)
      .replace(/```[^]*?```|`[^`]*`/g, "")
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? path.join(path.dirname(page), file) : page;
      expect(anchors(target), `${page} links to ${file}`).toEqual(expect.arrayContaining(anchor ? [anchor] : []));
    }
  }
});
