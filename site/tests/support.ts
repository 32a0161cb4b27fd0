import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { failOnCompilerFaults } from "./compiler-faults.ts";

export const dist = process.env.DEXTAB_SITE_DIST ?? path.resolve(import.meta.dirname, "../dist");
export const command = path.resolve(import.meta.dirname, "../../bin/dextab");
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * A plain static host with the site under /some/path/. It sends no special header, and not even
 * wasm's type. `pages` are further files, `host.root` is the folder of the site, and `host.spoil` may
 * replace what is sent, or answer by itself and return null. With a `certificate` it speaks HTTPS.
 */
export async function serve(pages = {}, headers = {}, certificate = undefined) {
  const server = certificate ? createSecureServer(certificate) : createServer();
  server.on("request", (request, response) => {
    const name = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = path.join(host.root, name.replace(/^\/some\/path\//, ""));
    const body = pages[name] ?? (name.startsWith("/some/path/") && existsSync(file) ? readFileSync(file) : undefined);
    host.requests.push(name);
    response.writeHead(body === undefined ? 404 : 200, {
      "Content-Type": types[path.extname(name)] ?? "application/octet-stream",
      ...headers,
    });
    const spoilt = host.spoil?.(name, response, body);
    if (spoilt !== null) response.end(spoilt ?? body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `${certificate ? "https" : "http"}://127.0.0.1:${server.address().port}`;
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const host = { origin, site: `${origin}/some/path/`, root: dist, requests: [], spoil: undefined, stop };
  onTestFinished(stop);
  return host;
}

/** Returns the first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

export function findChromium() {
  return process.env.DEXTAB_CHROMIUM ?? findProgram("google-chrome", "chromium", "chromium-browser");
}

let browser;
afterAll(() => browser?.close());

/** A new browser profile, whose pages must throw nothing, meet no compiler fault, and ask nothing of other hosts. */
export async function newContext(options = {}) {
  browser ??= await chromium.launch({
    executablePath: findChromium(),
    // This name gives a page an origin that is not secure, as a school's plain-HTTP server has.
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP school.test 127.0.0.1"],
  });
  const context = await browser.newContext(options);
  context.setDefaultTimeout(120_000);
  await context.addInitScript(failOnCompilerFaults);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on(
    "request",
    (request) =>
      /^(blob:|data:|file:|http:\/\/(127\.0\.0\.1|school\.test):)/.test(request.url()) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

/** Opens a page. Storing the site offline is slow, so the service worker is off unless asked for. */
export async function open(url, options = {}) {
  const page = await (await newContext({ serviceWorkers: "block", ...options })).newPage();
  await page.goto(url);
  return page;
}

export function tempDir() {
  const dir = mkdtempSync(path.join(tmpdir(), "dextab-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

let jdkHome;

export function jdkTool(name, args, cwd) {
  jdkHome ??= execFileSync("go", ["run", "../internal/build/jdk/home"], { encoding: "utf8" }).trim();
  execFileSync(path.join(jdkHome, "bin", name), ["-J-XX:TieredStopAtLevel=1", ...args], { cwd });
}

/** Makes a dex file from one Java source file, with javac and the command. */
export function dexOf(source, dir = tempDir()) {
  writeFileSync(path.join(dir, "Main.java"), source);
  jdkTool("javac", ["-encoding", "UTF-8", "-d", "classes", "Main.java"], dir);
  execFileSync(command, ["dex", "-o", "app.dex", "classes"], { cwd: dir });
  return readFileSync(path.join(dir, "app.dex"));
}

export const main = (body) =>
  `public class Main { public static void main(String[] args) throws Exception { ${body} } }`;

export const smaliPrinting = (text) => `.class public LMain;
.super Ljava/lang/Object;
.method public static main([Ljava/lang/String;)V
.locals 2
sget-object v0, Ljava/lang/System;->out:Ljava/io/PrintStream;
const-string v1, "${text}"
invoke-virtual {v0, v1}, Ljava/io/PrintStream;->println(Ljava/lang/String;)V
return-void
.end method`;

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const consoleText = (scope) => expect.poll(() => scope.getByRole("log").textContent());

export async function expectAccessible(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}
