// Opening files, and looking into those that are not source.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { byKeyboard, drop, dropPaths, editorText, expectFinished, group, linkTo, markup, run, textOf, turnTo, type, writeFiles } from "./page.ts";
import { command, consoleText, dexOf, jdkTool, main, open, press, serve, smaliPrinting, tempDir } from "./support.ts";

function zipOf(files) {
  const dir = writeFiles(files);
  jdkTool("jar", ["--create", "--no-manifest", "--file", "out.zip", ...Object.keys(files)], dir);
  return readFileSync(path.join(dir, "out.zip"));
}

test("every kind of file is dropped and run, and so is a folder", async () => {
  const page = await open(linkTo((await serve()).site));
  const [dir, source] = [tempDir(), main('System.out.println("é");')];
  const dex = dexOf(source, dir);
  const classFile = readFileSync(path.join(dir, "classes/Main.class"));
  const [apk, jar] = [zipOf({ "classes.dex": dex }), zipOf({ "Main.class": classFile })];
  const splits = zipOf({ "base.apk": apk });
  const kinds = {
    "a.dex": dex,
    "A.APK": apk,
    "a.xapk": splits,
    "a.apks": splits,
    "a.aab": zipOf({ "base/dex/classes.dex": dex }),
    "a.jar": jar,
    "a.zip": apk,
    "Main.class": classFile,
    "A.SMALI": smaliPrinting("é"),
    "Main.java": `\ufeff${source}\r\n`,
  };
  for (const [name, content] of Object.entries(kinds)) {
    await drop(page, { [name]: content });
    await textOf(page.locator(".file")).toMatch(/1 class\.|class (public L)?Main/);
    expect(await run(page), name).toBe("é\n");
  }
  await dropPaths(page, writeFiles({ "smali/Main.smali": smaliPrinting("in a folder"), "README.md": "", ".git/A.java": "" }));
  await textOf(group(page, "Files")).toBe("smali/Main.smali");
  expect(await run(page)).toBe("in a folder\n");
});

test("a bad file is named, and loses nothing", async () => {
  const page = await open(linkTo((await serve()).site));
  await type(page, "# mine");
  await dropPaths(page, path.join(writeFiles({ "notes.txt": "" }), "notes.txt"));
  await textOf(page.getByRole("alert")).toMatch(/^notes\.txt: dextab opens only \.dex/);
  await editorText(page).toBe("# mine");

  for (const [name, content, cause] of [
    ["cut.dex", dexOf(main("")).subarray(0, 200), /truncated/],
    ["empty.jar", "", /empty/],
    [`${markup}.apk`, "<!doctype html>Sign in to download", /not/],
    ["Latin.smali", Buffer.from(smaliPrinting("é"), "latin1"), /UTF-8/],
  ]) {
    await drop(page, { [name]: content, "README.md": "" });
    await textOf(page.getByRole("alert")).toContain("without README.md");
    await textOf(page.locator(".file .bad")).toMatch(cause);
    expect(await run(page)).toContain(name);
    expect(await page.locator("img").count()).toBe(0);
    await press(page, "Undo");
    await editorText(page).toBe("# mine");
  }
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);

  await drop(page, { "More.smali": "# more" });
  await press(page, "Add to the previous project instead");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  await page.reload();
  await textOf(group(page, "Files")).toBe("Main.smaliMore.smali");
});

test("the tree draws only a few of 10,000 classes at a time, and a search finds any", async () => {
  const names = Array.from({ length: 10_000 }, (_, i) => (i % 2 ? `C${i}` : `p${i}/C${i}`));
  const dir = writeFiles(Object.fromEntries(names.map((name, i) => [`src/${i}.smali`, `.class L${name};\n.super Ljava/lang/Object;\n.method static native m()V\n.end method`])));
  execFileSync(command, ["dex", "-o", "big.dex", "src"], { cwd: dir });
  const page = await open(linkTo((await serve()).site));
  await dropPaths(page, path.join(dir, "big.dex"));
  const rows = page.locator(".tree summary");
  await page.getByText("10,000 classes").waitFor();
  expect(await rows.count()).toBe(200);
  await page.getByText("(default package) (5,000)").click();
  await expect.poll(() => rows.count()).toBe(400);
  await page.getByRole("button", { name: "Show more of 4,800" }).click();
  expect(await rows.count()).toBe(600);
  await page.getByLabel("Search classes").fill("c");
  expect(await rows.count()).toBe(200);
  await page.getByLabel("Search classes").fill("Lp9998/C9998;");
  await textOf(page.locator(".tree")).toBe("p9998 (1)C9998static void m()");
});

test("a method of an APK is called, debugged, recorded and looked into", async () => {
  const source = `class Other { } class Text {
    int times = 1;
    Text() { }
    Text(int times) { this.times = times; }
    String repeat(String s, int[] more) { return s.repeat(times + more.length) + android(); }
    static String android() { return System.getProperty("java.vm.name"); }
  }`;
  const page = await open(linkTo((await serve()).site));
  await drop(page, { "lib.apk": zipOf({ "classes.dex": dexOf(source) }) });
  const method = page.getByRole("button", { name: "String repeat(String, int[])" });
  await byKeyboard(page.getByLabel("Search classes"), "t", "e", "x");
  await byKeyboard(method, "Enter");
  await page.getByLabel("Argument 1: String").fill("a b");
  await page.getByLabel("Argument 2: int[]").fill("oops");
  await expectFinished(page);
  await page.keyboard.press("Enter");
  await consoleText(page).toMatch(/^argument 2 of .*"oops" is no int\[\]/);

  await method.click();
  await page.getByLabel("Argument 2").fill("[0]");
  await press(page, "Call");
  await consoleText(page).toBe("a ba bDalvik\n");

  await method.click();
  await page.getByLabel("Receiver: Text").fill("[2]");
  await press(page, "Debug");
  await textOf(group(page, "Vregs")).toMatch(/Text \{times=2\}.*"a b".*int\[1\] \{0\}/);
  await expectFinished(page);
  await press(page, "Continue");
  await consoleText(page).toBe("a ba ba bDalvik\n");

  await method.click();
  await press(page.getByRole("dialog"), "Record");
  await textOf(group(page, "Profile")).toContain("Text.repeat(String, int[])");
  await turnTo(page, "Classes");
  await textOf(group(page, "Class loading")).toContain("Textapp → boot");
  await page.getByRole("button", { name: "Run main again" }).click();
  await press(page, "Record");
  await consoleText(page).toMatch(/main/);

  await method.click();
  await press(page.getByRole("dialog"), "See inside");
  await textOf(group(page, "Dex code")).toContain("array-length");
});
