// Places outside the checkout, from which dextab is used as its users do.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";

export const root = path.resolve(import.meta.dirname, "../..");

/** The newest file in dist/ whose name ends so. */
export function shipped(ending) {
  const files = readdirSync(path.join(root, "dist")).filter((name) => name.endsWith(ending));
  if (files.length === 0) throw new Error("run `make dist` first");
  return files
    .map((name) => path.join(root, "dist", name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

export function writeFiles(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    writeFileSync(path.join(dir, name), content);
  }
}

/** Runs a command that must succeed, and returns its stdout. */
export function succeed(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 500_000,
    ...options,
  });
  expect(status, `${command} ${args.join(" ")}\n${error ?? stderr + stdout.slice(-2000)}`).toBe(0);
  return stdout;
}

/** Starts `dextab serve`, fetches the playground from the address that it prints, and ends it with Ctrl-C. */
export async function expectServing(command, args, options) {
  const server = spawn(command, args, options);
  onTestFinished(() => server.kill("SIGKILL"));
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, "data"));
  expect(await (await fetch(url)).text()).toContain("<title>dextab</title>");
  server.kill("SIGINT");
  expect((await once(server, "exit"))[0]).toBe(0);
}
