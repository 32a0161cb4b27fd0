// The main paths through the site: in Firefox, in WebKit, and in Chromium over HTTPS with the host gone.
import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { asUser, firefoxPath, hasWebKit, startChromium, startFirefox, startWebKit } from "./browsers.ts";
import { linkTo } from "./page.ts";
import { serve, tempDir } from "./support.ts";

const slow = 600_000;
const log = "[role=log]";
const status = "[role=status]";

const greeter = `class Main { public static void main(String[] a) { System.out.print("Name? ");
  String name = new java.util.Scanner(System.in).nextLine(); System.out.println("Hi " + name);
  while (name.isEmpty()) System.out.print("\\uD83D\\uDE00 ".repeat(9)); } }`.replace(/\s+/g, " ");

async function replaceText(user, text) {
  await user.click(".cm-scroller");
  await user.control("a");
  await user.type(text);
}

/** Loads the page anew, which a change of the fragment alone would not. */
async function visit(user, url) {
  await user.goto("about:blank");
  await user.goto(url);
}

async function typeRunAndStop(user, site) {
  await user.goto(site);
  await user.sees(".cm-content").toContain("primes");
  await replaceText(user, greeter);
  const runWith = async (name) => {
    await user.press("Run");
    await user.sees(log).toBe("Name? ");
    await user.pointAt(".stdin input:focus");
    await user.type(`${name}\n`);
  };
  await runWith("Ann");
  await user.sees(status).toContain("Finished");
  expect(await user.text(log)).toBe("Name? Ann\nHi Ann\n");
  await runWith("");
  await user.sees(".log-notice").toContain("dropped");
  await user.press("Stop");
  await user.sees(status).toContain("Stopped");
}

async function reloadAndShare(user, site) {
  await user.reload();
  await user.sees(".cm-content").toBe(greeter);
  await user.press("Share");
  await user.sees("dialog input").toContain(`${site}#share=`);
  const link = await user.text("dialog input");
  await user.press("Close");
  await replaceText(user, "// later");
  await visit(user, link);
  await user.sees(".cm-content").toBe(greeter);
}

const adder = `import java.nio.file.*;
class Main {
  public static void main(String[] a) throws Exception {
    int total = 0;
    for (String n : Files.readString(Path.of("scores.txt")).split(" ")) total += Integer.parseInt(n);
    Files.writeString(Path.of("total.txt"), "total " + total);
  }
}`;

async function filesInAndOut(user, site) {
  await user.goto(linkTo(site, { "Main.java": adder }));
  await user.sees(".cm-content").toContain("scores.txt");
  await user.press("Run");
  await user.sees(status).toContain("Exit status 1");
  expect(await user.text(log)).toContain("NoSuchFileException");
  await user.click(`${log} a`, "Main.java:5");
  await user.sees(".cm-activeLine").toContain("scores.txt");
  await user.press("Add file");
  await user.type("scores.txt\n");
  await user.sees("[aria-label=Files] [aria-pressed=true]").toBe("scores.txt");
  await replaceText(user, "40 2");
  await user.press("Run");
  await user.press("total.txt");
  await user.sees("dialog").toContain("total 42");
  await user.press("Close");
}

async function breakpoint(user) {
  await user.press("Main.java");
  await user.press("See inside");
  await user.press("Debugger");
  const { y } = await user.pointAt(".cm-line:nth-child(6)");
  const { x } = await user.pointAt(".cm-breakpoints");
  await user.clickAt(x, y);
  await user.press("Debug");
  await user.sees(".cm-paused").toContain("total.txt");
  await user.sees(".variable").toMatch(/total.*42/);
  await user.press("Continue");
  await user.sees(status).toContain("Finished");
}

/** The lessons' examples are <dex-run> elements, and are stored for use offline. */
async function element(user, site) {
  await user.goto(`${site}learn.html`);
  await user.sees(".cm-content").toContain("class");
  const starter = await user.text(".cm-line:first-child");
  const answer = "class Main { public static void main(String[] a) { System.out.print(6 * 7); } }";
  await replaceText(user, answer);
  await user.press("Run");
  await user.sees(log).toMatch(/^42/);
  await user.reload();
  await user.sees(".cm-content").toContain(answer);
  await user.press("Reset");
  await user.sees(".cm-line:first-child").toBe(starter);
}

/** How deep a stack may grow is the browser's own affair. */
async function overflow(user, site) {
  const source = `class Main {
    static int depth(int n) { return n == 0 ? 0 : 1 + Math.max(depth(n - 1), n & 1); }
    public static void main(String[] a) {
      for (int i = 0; i < 50; i++) depth(10_000);
      System.out.println(depth(10_000));
      depth(-1);
    }
  }`;
  await user.goto(linkTo(site, { "Main.java": source }));
  await user.sees(".cm-content").toContain("depth");
  await user.press("Run");
  await user.sees(status).toMatch(/Exit status|Failed/);
  const shown = await user.text(log);
  expect(shown).toMatch(/^10001\nException in thread "main" java.lang.StackOverflowError[^]*repeated frames/);
}

async function mainPaths(user, site) {
  for (const step of [typeRunAndStop, reloadAndShare, filesInAndOut, breakpoint, overflow, element]) {
    await step(user, site).catch(async (cause) => {
      const picture = path.join(tmpdir(), `dextab-${step.name}.png`);
      writeFileSync(picture, await user.screenshot());
      throw new Error(`${step.name} failed; ${picture} shows the page`, { cause });
    });
  }
}

function makeCertificate() {
  const cwd = tempDir();
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem";
  execFileSync("openssl", request.split(" "), { cwd, stdio: "ignore" });
  return { key: readFileSync(path.join(cwd, "key.pem")), cert: readFileSync(path.join(cwd, "cert.pem")) };
}

test.skipIf(!firefoxPath)("Firefox", { timeout: slow }, async () => {
  await mainPaths(asUser(await startFirefox()), (await serve()).site);
});

test.skipIf(!hasWebKit)("WebKit", { timeout: slow }, async () => {
  await mainPaths(asUser(await startWebKit()), (await serve()).site);
});

test("Chromium, offline after one visit over HTTPS", { timeout: slow }, async () => {
  const certificate = makeCertificate();
  const publicKey = new X509Certificate(certificate.cert).publicKey.export({ type: "spki", format: "der" });
  const user = asUser(await startChromium(createHash("sha256").update(publicKey).digest("base64")));
  const host = await serve({}, { "Cache-Control": "no-store" }, certificate);
  await user.goto(host.site);
  await user.sees("footer").toContain("Works offline");
  host.stop();
  await mainPaths(user, host.site);
});
