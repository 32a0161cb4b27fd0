// Opening files, and looking into those that are not source.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { findBuildOutput } from "../src/playground/build-output.ts";
import { append, byKeyboard, download, drop, dropPaths, editorText, expectFinished, group, linkTo } from "./page.ts";
import { markup, run, status, textOf, turnTo, writeFiles, zipOf } from "./page.ts";
import { command, consoleText, dexOf, main, open, press, serve, smaliPrinting, tempDir } from "./support.ts";

test("every kind of file is dropped and run, and so is a folder", async () => {
  const page = await open(linkTo((await serve()).site));
  const [dir, source] = [tempDir(), main('System.out.println("é");')];
  const dex = dexOf(source, dir);
  const classFile = readFileSync(path.join(dir, "classes/Main.class"));
  const [apk, jar] = [zipOf({ "classes.dex": dex }), zipOf({ "Main.class": classFile })];
  const splits = zipOf({ "base.apk": apk });
  const kinds = {
    "a.dex": dex,
    payload: dex,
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
  await dropPaths(page, writeFiles({ "smali/Main.smali": smaliPrinting("in a folder"), ".git/A.java": "" }));
  await textOf(group(page, "Files")).toBe("smali/Main.smali");
  expect(await run(page)).toBe("in a folder\n");
});

test("a bad file is refused by name, while the program runs on", async () => {
  const page = await open(linkTo((await serve()).site));
  const dex = dexOf(main("System.in.read();"));
  await drop(page, { "app.dex": dex });
  await press(page, "Run");
  const zip = zipOf({ "A.smali": smaliPrinting("x") });
  const checksum = zip.indexOf("PK\x01\x02") + 16;
  for (const [name, content, cause] of [
    ["cut.dex", dex.subarray(0, 200), /cut\.dex.*truncated/],
    ["empty.jar", "", /empty\.jar.*empty/],
    [`${markup}.apk`, "<!doctype html>Sign in to download", /é\.apk.*not/],
    ["Latin.smali", Buffer.from(smaliPrinting("é"), "latin1"), /Latin\.smali.*UTF-8/],
    ["cut.zip", zip.subarray(0, 60), /cut\.zip.*truncated/],
    ["spoilt.zip", Buffer.from(zip).fill(1, checksum, checksum + 4), /A\.smali could not be read/],
  ]) {
    await dropPaths(page, path.join(writeFiles({ [name]: content }), name));
    await textOf(page.getByRole("alert")).toMatch(cause);
  }
  await status(page).toBe("Running…");
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(1);

  await drop(page, { "More.smali": "# more" });
  await press(page, "Undo");
  await textOf(group(page, "Files")).toBe("app.dex");
  await drop(page, { "More.smali": "# more" });
  await press(page, "Add to the previous project instead");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  await page.reload();
  await textOf(group(page, "Files")).toBe("app.dexMore.smali");
});

test("a folder's data is read and edited, written files are seen, and a zip or a link brings all back", async () => {
  const page = await open(linkTo((await serve()).site));
  const source = `import java.nio.file.*; ${main(`String scores = Files.readString(Path.of("scores.txt"));
    System.out.print(scores.replace("\\r\\n", ";"));
    System.out.print("" + Files.size(Path.of("data/raw.bin")) + Files.exists(Path.of("src/Main.java")));
    Files.writeString(Path.of("report.txt"), "${markup}");
    Files.write(Path.of("data/copy.bin"), Files.readAllBytes(Path.of("data/raw.bin")));`)}`;
  const raw = Buffer.from([0, 255, 1]);
  const ofTheIde = { "out/Main.class": "stale", ".idea/misc.xml": "" };
  const files = { "src/Main.java": source, "scores.txt": "7\r\n", "data/raw.bin": raw, ...ofTheIde };
  const tabs = "src/Main.javadata/raw.binscores.txt";
  await dropPaths(page, writeFiles(files, path.join(tempDir(), "Week 3")));
  await textOf(page.getByRole("alert")).toContain("passing over build output (out/)");
  await textOf(group(page, "Files")).toBe(tabs);
  await press(page, "scores.txt");
  await append(page, "9\n");
  expect(await run(page)).toBe("7;9;3true");
  await expectFinished(page);

  await press(group(page, "Written files"), "data/copy.bin");
  expect(await download(page, "Download")).toEqual({ name: "copy.bin", bytes: raw });
  await press(page, "Close");
  expect((await download(page, "Download all (2)")).bytes.toString("latin1")).toContain("data/copy.bin");
  await press(group(page, "Written files"), "report.txt");
  await textOf(group(page, "Text of report.txt")).toBe(markup);
  await expectFinished(page);
  await press(page, "Keep in project");
  await editorText(page).toBe(markup);
  await press(page, "Undo");

  await press(page, "Options");
  await page.getByLabel("Assertions").click();
  await press(page, "Share");
  const link = await page.getByLabel("Link").inputValue();
  await press(page, "Close");
  await press(page, "Projects");
  const zip = await download(page, "Download zip");
  expect(zip.name).toBe("Week 3.zip");
  await press(page, "Close");
  const pickZip = async () => {
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Open files");
    await (await chooser).setFiles({ name: "handed in.zip", mimeType: "application/zip", buffer: zip.bytes });
  };
  for (const [reopen, name] of [
    [pickZip, "Week 3 (2)"],
    [() => page.goto(link), "Week 3"],
  ]) {
    await reopen();
    await textOf(page.locator(".project-name")).toBe(name);
    await textOf(group(page, "Files")).toBe(tabs);
    expect(await group(page, "Written files").count()).toBe(0);
    expect(await page.getByLabel("Assertions").isChecked()).toBe(true);
    expect(await run(page)).toBe("7;9;3true");
  }

  await dropPaths(page, path.join(writeFiles({ "scores.txt": "1" }), "scores.txt"));
  await textOf(page.getByRole("alert")).toContain("Added scores.txt, in place of the earlier scores.txt");
  expect(await run(page)).toBe("13true");
  const dir = writeFiles({ "app/Util.java": "package app;", "lib/Util.java": "package lib;" });
  await dropPaths(page, path.join(dir, "app"), path.join(dir, "lib"));
  await textOf(group(page, "Files")).toBe("app/Util.javalib/Util.java");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Projects");
  await press(page, "Open a folder");
  await (await chooser).setFiles(writeFiles({ "z/Picked.java": "", ".git/HEAD": "" }));
  await textOf(group(page, "Files")).toBe("z/Picked.java");
});

test.each([
  [
    ["A.java", "A.class", "A$1.class", "Given.class", "lib/junit.jar"],
    ["A.class", "A$1.class"],
  ],
  [["m/src/A.java", "m/target/classes/A.class", "m/target/generated/G.java"], ["m/target/"]],
  [
    ["smali/A.smali", "build/apk/classes.dex", "dist/a.apk"],
    ["build/", "dist/"],
  ],
  [["A.java", "out/expected.txt", "build/B.java", "build/Given.class", "src/bin/Given.class"], []],
  [["out/A.class"], []],
])("the build output of %j", (paths, output) => {
  expect([...new Set(findBuildOutput(paths).values())]).toEqual(output);
});

test("the tree draws only a few of 10,000 classes at a time, and a search finds any", async () => {
  const names = Array.from({ length: 10_000 }, (_, i) => (i % 2 ? `C${i}` : `p${i}/C${i}`));
  const dir = writeFiles(
    Object.fromEntries(
      names.map((name, i) => [
        `src/${i}.smali`,
        `.class L${name};\n.super Ljava/lang/Object;\n.method static native m()V\n.end method`,
      ]),
    ),
  );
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
