// Stock browsers behind one small interface: a real pointer, real keys, and scripts that only look.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { expect, onTestFinished } from "vitest";
import { failOnCompilerFaults } from "./compiler-faults.ts";
import { findChromium, findProgram, tempDir } from "./support.ts";

const size = { width: 1280, height: 800 };

export const firefoxPath = process.env.DEXTAB_FIREFOX ?? findProgram("firefox-esr", "firefox");
export const hasWebKit = Boolean(findProgram("WebKitWebDriver") && findProgram("Xvfb"));

/** Keeps what a browser stores out of the user's own folders. */
function privateHome() {
  const home = tempDir();
  return { ...process.env, HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
}

async function withPuppeteer(options) {
  const browser = await puppeteer.launch({ defaultViewport: size, env: privateHome(), timeout: 120_000, ...options });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async control(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    },
    screenshot: () => page.screenshot(),
  };
}

/** Without name look-ups, it reaches nothing but the test's server. */
export function startFirefox() {
  const extraPrefsFirefox = { "network.dns.disabled": true, "network.proxy.type": 0 };
  return withPuppeteer({ browser: "firefox", executablePath: firefoxPath, extraPrefsFirefox });
}

/** It trusts the one key whose SHA-256 is given, in base64. */
export function startChromium(keyHash) {
  const args = [
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    `--ignore-certificate-errors-spki-list=${keyHash}`,
  ];
  // Chromium does not start as root without this.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return withPuppeteer({ executablePath: findChromium(), args });
}

function startProcess(command, args, options) {
  const child = spawn(command, args, options);
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  return child;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function startWebKit() {
  const args = `-displayfd 1 -nolisten tcp -screen 0 ${size.width}x${size.height}x24`.split(" ");
  const xvfb = startProcess("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const display = `${await once(xvfb.stdout, "data")}`.trim();
  const env = { ...privateHome(), DISPLAY: `:${display}`, GDK_BACKEND: "x11" };
  const port = await freePort();
  startProcess("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  const server = `http://127.0.0.1:${port}`;
  await expect.poll(() => fetch(`${server}/status`).then(({ ok }) => ok)).toBe(true);
  const driver = WebDriver.createSession(new Executor(new HttpClient(server)), {});
  onTestFinished(() => driver.quit());
  const actions = () => driver.actions();
  return {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    clickAt: (x, y) => actions().move({ x, y, duration: 0 }).press().release().perform(),
    type: (text) => actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    control: (key) => actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
  };
}

/**
 * Runs in the page. With a null label, gives the text of the matches that are on show. Otherwise gives a
 * point where a click reaches the first of them that has the label; an empty label fits any.
 */
function look(selector, label) {
  const roots = [document, ...[...document.querySelectorAll("dex-run")].flatMap((host) => host.shadowRoot ?? [])];
  const textOf = (element) => element.value || element.textContent;
  const matches = roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const shown = matches.filter((element) => element.getClientRects().length > 0);
  const isTarget = (element) => !element.disabled && (label === "" || textOf(element) === label);
  const target = shown.find(isTarget);
  if (!target) return { text: shown.map(textOf).join("\n") };
  target.scrollIntoView({ block: "nearest" });
  const box = target.getClientRects()[0];
  const point = { x: Math.round(box.left + box.width / 2), y: Math.round(box.top + Math.min(box.height / 2, 12)) };
  return target.contains(target.getRootNode().elementFromPoint(point.x, point.y)) ? { point } : {};
}

/** Adds what a person does with any of these browsers: waiting for text, and clicking on what can be seen. */
export function asUser(browser) {
  const text = async (selector) => (await browser.evaluate(look, selector, null)).text;
  async function pointAt(selector, label = "") {
    let point;
    const find = async () => {
      // A page may yet move things when it is next drawn.
      await browser.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      point = (await browser.evaluate(look, selector, label)).point;
      return point;
    };
    await expect.poll(find, { interval: 200, message: `${selector} ${label}` }).toBeTruthy();
    return point;
  }
  async function click(selector, label = "") {
    const { x, y } = await pointAt(selector, label);
    await browser.clickAt(x, y);
  }
  const sees = (selector) => expect.poll(() => text(selector), { interval: 200, message: selector });
  async function press(label) {
    await browser.evaluate(failOnCompilerFaults);
    await click("button", label);
  }
  return { ...browser, text, pointAt, click, sees, press };
}
