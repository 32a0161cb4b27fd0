import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { consoleText, dexOf, expectAccessible, main, open, press, serve, smaliPrinting } from "./support.ts";

async function drop(page, files) {
  const entries = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, entries);
  await page.locator(".file > *").waitFor();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("button", { name: entries[0][0], exact: true }).waitFor();
}

async function type(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

const editorText = (page) => expect.poll(() => page.locator(".cm-content").textContent());
const status = (page) => expect.poll(() => page.getByLabel("Output").getByRole("status").first().textContent());

async function runExample(page) {
  await editorText(page).toContain("Hello");
  await press(page, "Run");
  await status(page).toMatch(/Finished|Exit|Failed|compile$/);
  expect(await page.getByRole("log").textContent()).toContain("Hello from dex!");
}

test("the first screen's example runs, and after one visit does so with the server gone", async () => {
  const host = await serve();
  const page = await open(host.site, { serviceWorkers: "allow" });
  await page.getByText("Works offline").waitFor();
  host.stop();
  await page.reload();
  await runExample(page);
  await page.getByText("Works offline").waitFor();
});

test("a dropped dex runs with arguments and typed input, shows markup as text, and survives a reload", async () => {
  const page = await open((await serve()).site);
  const source = main(`java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.print("<b>" + args[1] + "</b>? ");
    while (in.hasNextLine()) System.out.println(in.nextLine().toUpperCase());
    System.exit(3);`);
  await drop(page, { "app.dex": dexOf(source) });
  await press(page, "Options");
  await page.getByLabel("Arguments").fill('one "two words"');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("two words");
  await page.reload();
  await page.getByRole("button", { name: "app.dex" }).waitFor();
  await press(page, "Run");
  await consoleText(page).toBe("<b>two words</b>? ");
  await page.getByLabel("Input", { exact: true }).fill("café");
  await page.keyboard.press("Enter");
  await consoleText(page).toBe("<b>two words</b>? café\nCAFÉ\n");
  await press(page, "End input");
  await status(page).toBe("Exit status 3");
});

test("Stop ends a flood, of which the console keeps only the end", async () => {
  const page = await open((await serve()).site);
  await drop(page, { "app.dex": dexOf(main(`for (long i = 0; ; i++) (i % 9 == 0 ? System.err : System.out).println("line " + i);`)) });
  await press(page, "Run");
  await page.getByText("Earlier output was dropped").waitFor();
  await press(page, "Stop");
  await status(page).toBe("Stopped");
  expect((await page.getByRole("log").textContent()).length).toBeLessThanOrEqual(100_000);
});

test("a truncated file is named", async () => {
  const page = await open((await serve()).site);
  await drop(page, { "cut.dex": dexOf(main("")).subarray(0, 200) });
  await press(page, "Run");
  await consoleText(page).toMatch(/^cut\.dex.*truncated/);
});

test("a method is found and called", async () => {
  const page = await open((await serve()).site);
  await drop(page, { "lib.dex": dexOf("class Other { } class Text { static String twice(String s, int n) { return s.repeat(n); } }") });
  await page.getByLabel("Search classes").fill("tex");
  await page.getByRole("button", { name: "twice(" }).click();
  await page.getByRole("dialog").getByLabel("Arguments").fill("ab 3");
  await press(page, "Call");
  await consoleText(page).toBe("ababab\n");
});

test("smali is edited, run by keyboard and downloaded; its errors are marked", async () => {
  const page = await open((await serve()).site);
  await drop(page, { "Hi.smali": `\ufeff${smaliPrinting("dropped").replaceAll("\n", "\r\n")}` });
  await press(page, "Run");
  await consoleText(page).toBe("dropped\n");
  const download = page.waitForEvent("download");
  await press(page, "Download dex");
  expect(readFileSync(await (await download).path(), "latin1")).toMatch(/^dex\n0[^]*dropped/);
  await type(page, smaliPrinting("x").replace("return-void", "return-nothing"));
  await page.keyboard.press("Control+Enter");
  await consoleText(page).toMatch(/Hi\.smali:8/);
  await page.locator(".cm-lint-marker-error").waitFor();
});

test("two tabs that edit the same work lose nothing", async () => {
  const { site } = await serve();
  const first = await open(site);
  await type(first, "// common");
  const second = await first.context().newPage();
  await second.goto(site);
  await editorText(second).toBe("// common");
  await type(first, "// first");
  await expect.poll(() => second.evaluate(() => JSON.stringify(localStorage))).toContain("// first");
  await type(second, "// second");
  await Promise.all([first.reload(), second.reload()]);
  await editorText(first).toBe("// first");
  await editorText(second).toBe("// second");
});

test("a share link carries several files, and never overwrites saved work", async () => {
  const { site } = await serve();
  const author = await open(site);
  await press(author, "Add file");
  await author.getByLabel("Name", { exact: true }).fill("p/Second.smali");
  await press(author, "Add");
  await type(author, "# shared 😀");
  await press(author, "Share");
  const link = await author.getByLabel("Link").inputValue();

  const reader = await open(site);
  await type(reader, "// my own");
  await reader.goto(link);
  await press(reader, "p/Second.smali");
  await editorText(reader).toBe("# shared 😀");
  await type(reader, "# changed");
  await press(reader, "Projects");
  await reader.locator(".projects .title").nth(1).click();
  await editorText(reader).toBe("// my own");

  await reader.goto(link.slice(0, -20));
  await expect.poll(() => reader.getByRole("alert").textContent()).toContain("cut short");
  await editorText(reader).toBe("// my own");
});

test("links and saved work of version 1 open", async () => {
  const { site } = await serve();
  const work = { files: [{ name: "A.smali", text: "# old" }], settings: { mainClass: "", args: "", tier: "auto", seed: "" } };
  const page = await open(`${site}#share=1.${gzipSync(JSON.stringify(work)).toString("base64url")}`);
  await editorText(page).toBe("# old");
  await page.evaluate((entry) => localStorage.setItem("dextab.work.1", entry), JSON.stringify({ version: 1, savedAt: 1, ...work }).replace("old", "saved"));
  await page.goto(site);
  await editorText(page).toBe("# saved");
});

test("it works over plain HTTP", async () => {
  const page = await open((await serve()).site.replace("127.0.0.1", "school.test"), { serviceWorkers: "allow" });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await drop(page, { "Hi.smali": smaliPrinting("in class") });
  await press(page, "Run");
  await consoleText(page).toBe("in class\n");
});

test.each([
  ["light", 1200],
  ["dark", 360],
])("axe finds no serious fault, and nothing overflows: %s, %i wide", async (colorScheme, width) => {
  const page = await open((await serve()).site, { colorScheme, viewport: { width, height: 720 } });
  await editorText(page).toContain("Hello");
  await press(page, "Options");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  await press(page, "Projects");
  await expectAccessible(page);
});
