// Writing and running.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { byKeyboard, drop, editorText, expectFinished, linkTo, markup, run, status, textOf, type } from "./page.ts";
import { consoleText, dexOf, main, open, press, serve, smaliPrinting } from "./support.ts";

test("the first screen is calm and accessible, and several Java files are written and run by keyboard alone", async () => {
  const page = await open((await serve()).site);
  const button = (name) => page.getByRole("button", { name, exact: true });
  await editorText(page).toContain("Hello from dex!");
  expect(await page.getByRole("tab").count()).toBe(0);
  await expectFinished(page);

  await byKeyboard(page.getByRole("textbox", { name: "Main.java" }), "Control+a");
  await page.keyboard.insertText(main(`System.out.print(args[0] + shapes.Dice.roll());`));
  await byKeyboard(button("Add file"), "Enter");
  await page.keyboard.type("shapes/Dice.java\n");
  await editorText(page).toContain("package shapes;");
  await byKeyboard(page.getByRole("textbox", { name: "shapes/Dice.java" }), "Control+End", "ArrowUp", "Home");
  await page.keyboard.insertText("public static long roll() { return new java.security.SecureRandom().nextLong() + oops; }\n");
  await byKeyboard(button("Main.java"), "Enter", "Control+Enter");
  await status(page).toBe("Did not compile");
  await consoleText(page).toMatch(/^shapes\/Dice\.java:4: error: cannot find symbol/);
  await textOf(page.locator(".cm-lintRange-error")).toBe("oops");
  await page.locator(".cm-lint-marker-error").waitFor();
  await byKeyboard(page.getByRole("textbox", { name: "shapes/Dice.java" }), "Control+End", "ArrowUp", "Home");
  await page.keyboard.insertText("static int oops;\n");

  await byKeyboard(button("Options"), "Enter");
  await byKeyboard(page.getByLabel("Arguments"), "n", "=");
  await byKeyboard(page.getByLabel("Seed"), "7");
  const first = await run(page);
  expect(first).toMatch(/^n=-?\d+$/);
  expect(await page.locator(".cm-lint-marker-error").count()).toBe(0);
  expect(await run(page)).toBe(first);
  await byKeyboard(page.getByLabel("Seed"), "8");
  expect(await run(page)).not.toBe(first);
  await expectFinished(page);

  for (const name of ["Projects", "Share"]) {
    await byKeyboard(button(name), "Enter");
    await page.getByRole("dialog", { name }).waitFor();
    await expectFinished(page);
    await page.keyboard.press("Escape");
  }
  page.on("dialog", (question) => question.accept());
  await byKeyboard(button("Rename"), "Enter");
  await page.keyboard.type("shapes/Die.java\n");
  await button("shapes/Die.java").waitFor();
  await byKeyboard(button("Remove"), "Enter");
  await textOf(page.getByRole("group", { name: "Files" })).toBe("Main.java");
});

test("a dex runs with arguments and typed input, shows markup as text, and survives a reload", async () => {
  const page = await open(linkTo((await serve()).site));
  const source = main(`java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.print(args[1] + "? ");
    while (in.hasNextLine()) System.out.println(in.nextLine().toUpperCase());
    System.exit(3);`);
  await drop(page, { "app.dex": dexOf(source) });
  await press(page, "Options");
  await page.getByLabel("Arguments").fill(`one "${markup}"`);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("onerror");
  await page.reload();
  await page.getByRole("button", { name: "app.dex" }).waitFor();
  await press(page, "Run");
  await consoleText(page).toBe(`${markup}? `);
  // A program that asks for input gets the keyboard.
  await page.locator(".stdin input:focus").waitFor();
  await page.keyboard.type("café\n");
  await consoleText(page).toBe(`${markup}? café\nCAFÉ\n`);
  await page.keyboard.press("Control+d");
  await status(page).toBe("Exit status 3");
  await press(page, "Run");
  await press(page, "End input");
  await status(page).toBe("Exit status 3");
  expect(await page.locator("img").count()).toBe(0);
});

test("Stop ends a flood, of which the console keeps only the end", async () => {
  const page = await open(linkTo((await serve()).site));
  await drop(page, { "app.dex": dexOf(main(`for (long i = 0; ; i++) (i % 9 == 0 ? System.err : System.out).println("line " + i);`)) });
  await press(page, "Run");
  await page.getByText("Earlier output was dropped").waitFor();
  await press(page, "Stop");
  await status(page).toBe("Stopped");
  expect((await page.getByRole("log").textContent()).length).toBeLessThanOrEqual(100_000);
  expect(await page.getByRole("log").locator("span").count()).toBeLessThanOrEqual(1000);
});

test("smali is edited, run and downloaded; its errors are marked", async () => {
  const page = await open(linkTo((await serve()).site));
  await drop(page, { "Hi.smali": `\ufeff${smaliPrinting("dropped").replaceAll("\n", "\r\n")}` });
  expect(await run(page)).toBe("dropped\n");
  const download = page.waitForEvent("download");
  await press(page, "Download dex");
  expect(readFileSync(await (await download).path(), "latin1")).toMatch(/^dex\n0[^]*dropped/);
  await type(page, smaliPrinting("x").replace("return-void", "return-nothing"));
  await page.keyboard.press("Control+Enter");
  await consoleText(page).toMatch(/Hi\.smali:8/);
  await page.locator(".cm-lint-marker-error").waitFor();
});

test("a slow download shows how far it has come, and a run waits for it", async () => {
  const host = await serve();
  let finish;
  host.spoil = (name, response, body) => {
    if (!/dextab-.*\.wasm/.test(name)) return undefined;
    response.write(body.subarray(0, 3_000_000));
    finish = () => response.end(body.subarray(3_000_000));
    return null;
  };
  const page = await open(linkTo(host.site));
  // The boot image comes meanwhile.
  const progress = /Loading… [3-5]\.\d MB of \d+\.\d MB/;
  await textOf(page.getByRole("contentinfo")).toMatch(progress);
  await press(page, "Run");
  await status(page).toMatch(progress);
  finish();
  await consoleText(page).toBe("linked\n");
});
