// Writing and running.
import { expect, test } from "vitest";
import { objectionTo, skeleton } from "../src/playground/file-names.ts";
import { mainClassIn } from "../src/playground/main-class.ts";
import { append, byKeyboard, download, drop, editorText, expectFinished, group, line, linkTo } from "./page.ts";
import { markup, nameFile, run, status, textOf, turnTo, type } from "./page.ts";
import { consoleText, dexOf, main, open, press, serve, smaliPrinting } from "./support.ts";

test("the first screen is accessible, and several Java files are written and run by keyboard alone", async () => {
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
  await page.keyboard.insertText(
    "public static long roll() { return new java.security.SecureRandom().nextLong() + oops; }\n",
  );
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

test("smali is edited, run and downloaded; its errors are marked", async () => {
  const page = await open(linkTo((await serve()).site));
  await drop(page, { "Hi.smali": `\ufeff${smaliPrinting("dropped").replaceAll("\n", "\r\n")}` });
  expect(await run(page)).toBe("dropped\n");
  expect((await download(page, "Download dex")).bytes.toString("latin1")).toMatch(/^dex\n0[^]*dropped/);
  await type(page, smaliPrinting("x").replace("return-void", "return-nothing"));
  await page.keyboard.press("Control+Enter");
  await consoleText(page).toMatch(/Hi\.smali:8/);
  await page.locator(".cm-lint-marker-error").waitFor();
  await press(page, "Download dex");
  await textOf(page.getByRole("alert")).toContain("Hi.smali:8");
  await type(page, smaliPrinting("x"));
  await textOf(page.getByRole("alert")).toBe("");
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

test("errors and traces lead to their lines, Run takes the open file's main, and files keep their place", async () => {
  const padding = "// padding\n".repeat(80);
  const files = {
    "Main.java": `${padding}${main('assert args.length > 0 : "no arguments"; System.out.print("first");')}`,
    "app/Other.java": `package app;\n${padding}${main('System.out.print("other") oops;').replace("Main", "Other")}`,
    "notes.txt": "",
  };
  const page = await open(linkTo((await serve()).site, files));
  const cursorLine = page.locator(".cm-focused .cm-activeLine");
  const scrolled = () => page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTop);
  await run(page);
  await textOf(cursorLine).toContain("oops");
  expect(await scrolled()).toBeGreaterThan(800);
  for (let i = 0; i < " oops".length; i++) await page.keyboard.press("Delete");
  expect(await run(page)).toBe("other");
  const place = await scrolled();
  await press(page, "notes.txt");
  expect(await run(page)).toBe("other");
  await press(page, "Main.java");
  expect(await run(page)).toBe("first");
  await press(page, "app/Other.java");
  await expect.poll(scrolled).toBe(place);

  await press(page, "Options");
  await page.getByLabel("Assertions").click();
  await press(page, "Main.java");
  expect(await run(page)).toContain("AssertionError: no arguments");
  await press(page, "notes.txt");
  await page.getByRole("link", { name: "Main.java:81" }).click();
  await textOf(cursorLine).toContain("assert args");
  await textOf(page.locator(".cm-target")).toContain("assert args");
  await page.keyboard.press("ArrowUp");
  expect(await page.locator(".cm-target").count()).toBe(0);

  await nameFile(page, "Add file", "My Class.java");
  await textOf(page.getByRole("dialog")).toContain('"My Class" cannot be the name of a class');
});

test("a renamed file keeps its undo history and its breakpoints", async () => {
  const page = await open(linkTo((await serve()).site));
  await press(page, "See inside");
  await turnTo(page, "Debugger");
  await line(page, 7).click();
  await page.keyboard.press("F9");
  await append(page, " # note");
  await nameFile(page, "Rename", "Renamed.smali");
  await page.getByRole("textbox", { name: "Renamed.smali" }).click();
  await page.keyboard.press("Control+z");
  await editorText(page).toMatch(/end method$/);
  await press(page, "Debug");
  await textOf(page.locator(".cm-paused")).toContain("invoke-virtual");
});

test("a phone shows the open file's tab, projects' names, the prompt, and matches in the dark", async () => {
  const files = { "Main.smali": smaliPrinting("x"), "a-long-name.txt": "", "another-long-name.txt": "" };
  const page = await open(linkTo((await serve()).site, files), { viewport: { width: 360, height: 640 } });
  // Whatever clips or covers an element is what a pointer would meet at its corners.
  const isWhole = (locator) =>
    locator.evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const corners = [
        [left + 3, top + 3],
        [right - 3, bottom - 3],
      ];
      const fits = element.scrollWidth <= element.clientWidth;
      return fits && corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    });
  await nameFile(page, "Add file", "shapes/Rectangle.smali");
  expect(await isWhole(group(page, "Files").getByRole("button", { pressed: true }))).toBe(true);
  await press(page, "Projects");
  await page.getByLabel("Project name").fill("Homework 3, second try");
  expect(await isWhole(page.getByRole("button", { name: "Homework 3, second try" }))).toBe(true);
  await page.keyboard.press("Escape");

  await page.emulateMedia({ colorScheme: "dark" });
  await press(page, "Main.smali");
  await page.getByText("v1").first().dblclick();
  const colour = await page.locator(".cm-selectionMatch").evaluate((match) => getComputedStyle(match).backgroundColor);
  expect(Math.max(...colour.match(/\d+/g).slice(0, 3))).toBeLessThan(80);

  await page.setViewportSize({ width: 740, height: 340 });
  await expect.poll(() => isWhole(page.getByRole("button", { name: "a-long-name.txt" }))).toBe(true);
  await drop(page, { "app.dex": dexOf(main('System.out.print("One\\nTwo\\nName? "); System.in.read();')) });
  await press(page, "Run");
  await page.locator(".stdin input:focus").waitFor();
  await expect.poll(() => isWhole(page.getByRole("log").getByText("Name?"))).toBe(true);
  expect(await isWhole(page.locator(".stdin input"))).toBe(true);
});

test.each([
  ["package a.b;\nclass A { public static void main(final String... x) {} }", "a.b.A"],
  ["class B { static class C { static public void main(String x[]) {} } }", "B$C"],
  ["enum E { X; public static void main(java.lang.String[] x) {} }", "E"],
  ["interface I { static void main(String[] x) {} }", "I"],
  ["record R(int x) { public static void main(String[] x) {} }", "R"],
  ["class B { public static void main(String[] x) {} } class A { public static void main(String[] x) {} }", "A"],
  ["import module java.base;\nint n;\nclass B { void main() {} }\nvoid main() {} // end", "A"],
  ["package p;\nimport java.util.*;\nclass B { static void main() {} }", "p.B"],
  ["class A { void main() {} } class B { public static void main(String[] x) {} }", "B"],
  ["class A { private void main() {} int main(String[] x) {} }", undefined],
  ["class A { /* public static void main(String[] x) {} */ public static void main(int[] x) {} }", undefined],
])("the main class of %s", (content, name) => {
  expect(mainClassIn({ name: "A.java", content })).toBe(name);
});

test("a new file needs a name that can work, and starts in the package of its neighbours", () => {
  const others = [{ name: "my-src/app/Main.java", content: "package app;" }];
  const bad = ["1st.java", "class.java", "a b/C.java", "../C.java", "a//b.txt", "a\\b.txt", "a.jar", "Helper"];
  const taken = ["my-src", "MY-SRC/app/main.java"];
  expect([...bad, ...taken].filter((name) => !objectionTo(name, others))).toEqual([]);
  const good = ["Café.java", "my scores.csv", "input", "a/B$1.smali", "my-src/app/Util.java"];
  expect(good.filter((name) => objectionTo(name, others))).toEqual([]);
  expect(skeleton("my-src/app/shapes/Dot.java", others)).toBe("package app.shapes;\n\npublic class Dot {\n}\n");
});
