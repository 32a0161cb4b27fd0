// What a person does on the playground and in the panes, and what they see there.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { expectAccessible, jdkTool, press, smaliPrinting, tempDir } from "./support.ts";

export const markup = "<img src=x onerror=alert(1)>é";

export const textOf = (locator) => expect.poll(async () => (await locator.allTextContents()).join("\n"));
export const editorText = (page) => textOf(page.locator(".cm-content"));
export const status = (page) => textOf(page.getByLabel("Output").getByRole("status").first());
export const group = (scope, name) => scope.getByRole("group", { name, exact: true });
export const line = (scope, number) => scope.locator(".cm-line").nth(number - 1);
export const turnTo = (scope, name) => scope.getByRole("tab", { name }).click();

/** A share link of version 1. Starting from smali spares a test the start of javac. */
export function linkTo(site, files = { "Main.smali": smaliPrinting("linked") }) {
  const work = {
    files: Object.entries(files).map(([name, text]) => ({ name, text })),
    settings: { mainClass: "", args: "", tier: "auto", seed: "" },
  };
  return `${site}#share=1.${gzipSync(JSON.stringify(work)).toString("base64url")}`;
}

/** Drags files and folders from the disk onto the page. */
export async function dropPaths(page, ...files) {
  await page.locator(".file > *").waitFor();
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 200,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await browser.detach();
}

export function writeFiles(files, dir = tempDir()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    writeFileSync(path.join(dir, name), content);
  }
  return dir;
}

export function zipOf(files) {
  const dir = writeFiles(files);
  jdkTool("jar", ["--create", "--no-manifest", "--file", "out.zip", ...Object.keys(files)], dir);
  return readFileSync(path.join(dir, "out.zip"));
}

/** Drops files, and waits for the first to be open. */
export async function drop(page, files) {
  const [dir, names] = [writeFiles(files), Object.keys(files)];
  await dropPaths(page, ...names.map((name) => path.join(dir, name)));
  await group(page, "Files").getByRole("button", { name: names[0], exact: true }).waitFor();
}

export async function type(scope, text) {
  await scope.locator(".cm-content").click();
  const { keyboard } = scope.page?.() ?? scope;
  await keyboard.press("Control+a");
  await keyboard.insertText(text);
}

/** Adds to the end of an editor's text, key by key. */
export async function append(scope, text) {
  await scope.locator(".cm-content").first().click();
  const { keyboard } = scope.page?.() ?? scope;
  await keyboard.press("Control+End");
  await keyboard.type(text);
}

/** Answers the dialog of Add file or Rename. */
export async function nameFile(page, command, name) {
  await press(page, command);
  await page.keyboard.type(`${name}\n`);
}

/** Presses a button, and returns the name and the bytes of the download that follows. */
export async function download(scope, label) {
  const started = (scope.page?.() ?? scope).waitForEvent("download");
  await press(scope, label);
  const file = await started;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Presses Run, and returns the console's text once the run is over. */
export async function run(page) {
  await press(page, "Run");
  await status(page).toMatch(/Finished|Exit|Failed|compile$/);
  return page.getByRole("log").textContent();
}

/** Presses Tab until a control has the focus, and then some keys. */
export async function byKeyboard(control, ...keys) {
  const { keyboard } = control.page();
  await control.waitFor();
  for (let tabs = 0; !(await control.evaluate((element) => element.matches(":focus"))); tabs++) {
    expect(tabs, `Tab does not reach ${control}`).toBeLessThan(80);
    if (await control.page().locator(".cm-focused").count()) await keyboard.press("Escape");
    await keyboard.press("Tab");
  }
  for (const key of keys) await keyboard.press(key);
}

/** Checks what is on show in both colour schemes and at both widths, and that no text has become markup. */
export async function expectFinished(page) {
  await expect.poll(() => page.locator("[aria-busy]").count()).toBe(0);
  for (const [colorScheme, width] of [
    ["dark", 360],
    ["light", 1280],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  expect(await page.locator("img").count()).toBe(0);
}

/** Checks that an element can be seen without scrolling, with nothing over it. */
export function expectInSight(locator) {
  const isOnTop = (element) => {
    const { left, top, height } = element.getBoundingClientRect();
    return element.contains(element.getRootNode().elementFromPoint(left + 20, top + height / 2));
  };
  return expect.poll(() => locator.first().evaluate(isOnTop)).toBe(true);
}
