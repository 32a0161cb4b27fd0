// The console, as someone with a pointer and a keyboard meets it.
import { expect, test } from "vitest";
import { editorText, linkTo, run, status } from "./page.ts";
import { consoleText, expectAccessible, main, open, press, serve } from "./support.ts";

/** Runs a program whose first line of input chooses one of its parts, so that javac works once. */
async function start(parts, options = {}) {
  const cases = Object.entries(parts).map(([name, body]) => `case "${name}" -> { ${body} }`);
  const source = `class Deep {
    static int even(int n) { return odd(n + 1); }
    static int odd(int n) { return even(n + 1); }
  }
  ${main(`var in = new java.util.Scanner(System.in); var out = System.out;
    switch (in.nextLine()) { ${cases.join("\n")} }`)}`;
  const page = await open(linkTo((await serve()).site, { "Main.java": source }), options);
  const choose = async (name) => {
    await press(page, "Run");
    await page.locator(".stdin input:focus").waitFor();
    await page.keyboard.type(`${name}\n`);
  };
  return { page, choose, log: page.getByRole("log") };
}

/** Says whether the whole of the first line of a text is within the console and the window. */
const inSight = (log, text) =>
  log
    .getByText(text)
    .last()
    .evaluate((element) => {
      const line = element.getClientRects()[0];
      const box = element.closest(".log").getBoundingClientRect();
      return line.top >= box.top - 1 && line.bottom <= Math.min(box.bottom, innerHeight) + 1;
    });

test("input belongs to its run, a prompt is in sight, and a spare Enter does nothing", async () => {
  const ask = `for (int i = 0; i < 2; i++) {
      out.print("row\\n".repeat(300) + "Name " + i + "? ");
      out.println("[" + in.nextLine() + "]");
    }`;
  const { page, choose, log } = await start({ ask }, { viewport: { width: 740, height: 340 } });
  await choose("ask");
  await consoleText(page).toContain("Name 0? ");
  await page.keyboard.type("unsent");
  await press(page, "Stop");

  await choose("ask");
  await consoleText(page).toMatch(/^ask\nrow\n[^]*Name 0\? $/);
  expect(await inSight(log, "Name 0?")).toBe(true);
  await log.hover();
  await page.mouse.wheel(0, -2000);
  await expect.poll(() => inSight(log, "Name 0?")).toBe(false);
  await page.keyboard.type("Ann\n");
  await consoleText(page).toMatch(/\[Ann\][^]*Name 1\? $/);
  expect(await inSight(log, "Name 1?")).toBe(true);
  await page.keyboard.type("Bo\n");
  await status(page).toMatch(/Finished/);
  await page.keyboard.press("Enter");
  expect(await log.textContent()).toMatch(/\[Bo\]\n$/);
});

test("it shows what a terminal would, and keeps an exception in sight", async () => {
  const { page, choose, log } = await start(
    {
      erase: `out.print("10%\\r20%\\r\\nab😀\\b\\bX\\nlong line\\r\\033[Kshort\\r\\ngone\\n\\033[1A\\033[2Kback\\n");
        out.print("\\033]0;title\\007\\033[?25l\\033[3"); Thread.sleep(50); out.print("1m<b>\\033[0m\\007");`,
      clear: `out.print("old\\n\\033[H\\033[2Jnew\\033[3;4Hthere");`,
      colours: `for (int back : new int[] { 49, 40, 41, 42, 43, 44, 45, 46, 47, 100, 101 }) {
          for (int c = 0; c < 16; c++) out.print("\\033[" + back + ";38;5;" + c + "m ab");
          out.println("\\033[39m text\\033[0;1;7m reversed\\033[0m");
        }`,
      long: `out.println("first\\n\\n" + "0123456789".repeat(500)); out.print("last");`,
      overflow: `out.println("row\\n".repeat(100)); Deep.even(0);`,
      deep: `java.util.stream.Stream.of(1).forEach(n -> { throw new IllegalStateException("line\\n".repeat(80)); });`,
    },
    { permissions: ["clipboard-read"] },
  );
  const shown = async (name) => {
    await choose(name);
    await status(page).toMatch(/Finished|Exit/);
    return log.textContent();
  };
  expect(await shown("erase")).toBe("erase\n20%\naX😀\nshort\nback\n<b>");
  expect(await shown("clear")).toBe("new\n\n   there");

  await shown("colours");
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  const samples = log.locator(".log-row").nth(1).getByText("ab");
  const colours = await samples.evaluateAll((all) => all.map((e) => getComputedStyle(e).color));
  expect(new Set(colours).size).toBeGreaterThan(10);

  await shown("long");
  await log.getByText("first").click({ position: { x: 1, y: 5 } });
  await log.getByText("last").click({ modifiers: ["Shift"], position: { x: 33, y: 5 } });
  await page.keyboard.press("Control+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`first\n\n${"0123456789".repeat(500)}\nlast`);

  expect(await shown("overflow")).toMatch(/StackOverflowError\n(\tat Deep.*\n){8}1016 repeated frames\n$/);
  expect(await inSight(log, "StackOverflowError")).toBe(true);
  await log.getByText("repeated frames").click();
  await expect.poll(async () => (await log.textContent()).match(/\tat Deep/g).length).toBe(1024);

  await shown("deep");
  expect(await inSight(log, "IllegalStateException")).toBe(true);
});

test("no flood keeps the page from its user, and the console keeps the end", async () => {
  const floods = {
    line: `while (true) out.print("Hi 😀 ");`,
    empty: `while (true) out.println();`,
    mixed: `for (int i = 0; ; i++) (i % 2 == 0 ? out : System.err).println("😀 " + i);`,
    colours: `for (int i = 0; ; i++) out.print("\\033[38;5;" + i % 256 + "m#");`,
    frames: `while (true) try { Deep.even(0); } catch (StackOverflowError e) { e.printStackTrace(); }`,
    block: `byte[] all = "😀 ".repeat(1 << 20).getBytes(); while (true) out.write(all);`,
  };
  const { page } = await start(floods);
  // A locator searches every element of the page, which in a flood takes longer than all else.
  const [runAt, stopAt] = await Promise.all(
    ["Run", "Stop"].map((name) => page.getByRole("button", { name, exact: true }).boundingBox()),
  );
  const click = ({ x, y }) => page.mouse.click(x + 10, y + 10);
  const appears = (selector) => page.waitForFunction((wanted) => document.querySelector(wanted), selector);
  for (const name of Object.keys(floods)) {
    await click(runAt);
    await appears(".stdin input:focus");
    await page.keyboard.type(`${name}\n`);
    await appears(".log-notice:not([hidden])");
    await click(stopAt);
    await page.waitForFunction(() => document.querySelector(".heading .status").textContent === "Stopped");
    const { lengths, elements } = await page.evaluate(() => ({
      lengths: [...document.querySelectorAll(".log-row")].map((row) => row.textContent.length),
      elements: document.querySelectorAll(".log *").length,
    }));
    const total = lengths.reduce((sum, length) => sum + length);
    expect(total, name).toBeLessThanOrEqual(100_000);
    // The time that a browser takes grows much faster than a paragraph does.
    expect(Math.max(...lengths), name).toBeLessThanOrEqual(4000);
    expect(elements, name).toBeLessThanOrEqual(50_000);
  }
});

test("a frame links to the file of its own package, and a frame of the library to none", async () => {
  const files = {
    "src/Main.java": main("app.Optional.go();"),
    "src/app/Optional.java": "package app;\npublic class Optional { public static void go() { lib.Optional.go(); } }",
    "src/lib/Optional.java":
      "package lib;\npublic class Optional { public static void go() { java.util.Optional.empty().get(); } }",
  };
  const page = await open(linkTo((await serve()).site, files));
  await run(page);
  const links = page.getByRole("log").getByRole("link");
  expect(await links.allTextContents()).toEqual(["Optional.java:2", "Optional.java:2", "Main.java:1"]);
  for (const [at, name] of ["lib", "app"].entries()) {
    await links.nth(at).click();
    await editorText(page).toContain(`package ${name};`);
  }
});
