// Saved work and share links.
import { expect, test } from "vitest";
import released from "./data/saved-by-0.1.0.json";
import { append, download, drop, editorText, expectFinished, group, linkTo } from "./page.ts";
import { markup, run, textOf, type } from "./page.ts";
import { dexOf, main, open, press, serve } from "./support.ts";

const list = (page, name) => page.getByRole("list", { name });
const titles = (page, name) => textOf(list(page, name).locator(".title"));
const row = (page, name, title) => list(page, name).getByRole("listitem").filter({ hasText: title });

test("two tabs that edit the same work lose nothing", async () => {
  const { site } = await serve();
  const first = await open(linkTo(site));
  await type(first, "# common");
  const second = await first.context().newPage();
  await second.goto(site);
  await editorText(second).toBe("# common");
  await type(first, "# first");
  await expect.poll(() => second.evaluate(() => JSON.stringify(localStorage))).toContain("# first");
  await append(second, " second");
  await textOf(second.getByRole("alert")).toContain('this tab goes on in a copy, "Main (copy)"');
  await Promise.all([first.reload(), second.reload()]);
  await editorText(first).toBe("# first");
  await editorText(second).toBe("# common second");
});

test("a share link carries files and options to no server, and never overwrites saved work", async () => {
  const host = await serve();
  const author = await open(linkTo(host.site));
  await drop(author, { "app.dex": dexOf(main("System.out.print(args[0]);")) });
  await press(author, "Add file");
  await author.getByLabel("Name", { exact: true }).fill("p/Second.smali");
  await press(author, "Add");
  await type(author, ".class Lp/Second;\n.super Ljava/lang/Object; # 😀");
  await press(author, "Options");
  await author.getByLabel("Arguments").fill("shared");
  await author.getByLabel("Tier").selectOption("interp");
  await press(author, "Share");
  const link = await author.getByLabel("Link").inputValue();
  expect(link.split("#")[0]).toBe(host.site);

  const reader = await open(linkTo(host.site));
  await type(reader, "# my own");
  await reader.goto(link);
  await press(reader, "p/Second.smali");
  await editorText(reader).toContain("# 😀");
  expect(await run(reader)).toBe("shared");
  expect(await reader.getByLabel("Tier").inputValue()).toBe("interp");
  await type(reader, "# changed");
  await expect.poll(() => reader.evaluate(() => localStorage.length)).toBe(2);
  await press(reader, "Projects");
  await press(reader, "Main");
  await editorText(reader).toBe("# my own");

  for (const [damaged, cause] of [
    [link.slice(0, -20), "cut short"],
    [link.replace("share=1", "share=2"), "newer version"],
  ]) {
    await reader.goto(damaged);
    await textOf(reader.getByRole("alert")).toContain(cause);
    await editorText(reader).toBe("# my own");
  }
});

test("links open as mail and chat pass them on, and leave the address with their project", async () => {
  const { site } = await serve();
  const page = await open(linkTo(site, { [`${markup}.smali`]: "# old" }));
  await editorText(page).toBe("# old");
  await textOf(group(page, "Files")).toBe(`${markup}.smali`);
  for (const [i, mangle] of [
    (link) => `${link}).`,
    (link) => link.replace("=", "%3D"),
    (link) => `${link.slice(0, -30)}%0D%0A ${link.slice(-30)}`,
  ].entries()) {
    await page.goto(mangle(linkTo(site, { "A.smali": `# ${i}` })));
    await editorText(page).toBe(`# ${i}`);
  }
  await press(page, "Projects");
  await press(page, "New smali project");
  await editorText(page).toContain("register machine");
  expect(page.url()).toBe(site);
  await page.reload();
  await editorText(page).toContain("register machine");
  await page.goto(linkTo(site, { "A.smali": "# a look" }));
  await editorText(page).toBe("# a look");
  await page.goBack();
  await editorText(page).toContain("register machine");
});

// The data is what the playground of 0.1.0 left in a browser, and a link that it made.
test("work and a link saved by 0.1.0 open whole", async () => {
  const { origin, site } = await serve({ "/blank.html": "" });
  const page = await open(`${origin}/blank.html`);
  await page.evaluate(async (saved) => {
    Object.assign(localStorage, saved.localStorage);
    const opening = indexedDB.open("dextab");
    opening.onupgradeneeded = () => {
      const files = opening.result.createObjectStore("files");
      for (const [key, data] of Object.entries(saved.indexedDB)) {
        files.put(Uint8Array.from(atob(data), (c) => c.charCodeAt(0)).buffer, key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, released);
  for (const address of [site + released.fragment, site]) {
    await page.goto(`${origin}/blank.html`);
    await page.goto(address);
    await editorText(page).toContain("# café 😀");
    expect(await run(page)).toBe("from the library\n");
    const fields = await page.locator(".settings .field > :last-child").all();
    const options = await Promise.all(fields.map((field) => field.inputValue()));
    expect(options).toEqual(['one "two three"', "Main", "interp", "7", "", "", ""]);
  }
  await append(page, "# more");
  await page.reload();
  expect(await run(page)).toBe("from the library\n");
  await press(page, "Projects");
  await titles(page, "Saved").toBe("Main (3)\nMain (2)\nMain");
  await press(page, "Main (2)");
  await editorText(page).toBe("// second");
});

test("a removed file and a deleted project come back, also after a reload, for thirty days", async () => {
  const page = await open(linkTo((await serve()).site));
  await drop(page, { "A.smali": "# a", "raw.bin": Buffer.from([0, 1]) });
  await append(page, "b");
  await press(page, "Remove");
  await press(page, "Undo");
  await textOf(group(page, "Files")).toBe("A.smaliraw.bin");
  await append(page, "");
  await page.keyboard.press("Control+z");
  await editorText(page).toBe("# a");
  await press(page, "raw.bin");
  await press(page, "Remove");
  await page.reload();
  await textOf(group(page, "Files")).toBe("A.smali");
  await press(page, "Projects");
  await page.getByLabel("Project name").fill(markup);
  await expectFinished(page);
  await press(row(page, "Saved", markup), "Delete");
  await titles(page, "Removed").toBe(markup);

  await page.reload();
  await press(page, "Projects");
  await press(page, "Restore");
  await press(page, markup);
  await editorText(page).toBe("# a");
  await press(page, "Projects");
  await press(row(page, "Removed", "raw.bin"), "Restore");
  expect((await download(page, "Download")).bytes).toEqual(Buffer.from([0, 1]));

  await press(page, "Projects");
  await press(page, "Delete");
  await page.clock.setFixedTime(Date.now() + 31 * 24 * 60 * 60 * 1000);
  await page.reload();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
});

test("storage is asked to last, takes large text, and a failure to save is shown until it is over", async () => {
  const page = await open(linkTo((await serve()).site));
  await page.evaluate(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
  const large = "0123456789\n".repeat(170_000);
  await drop(page, { "A.smali": "# a", "1.csv": `1${large}`, "2.csv": `2${large}`, "3.csv": `3${large}` });
  await page.waitForFunction("window.hasAsked");
  await page.reload();
  await press(page, "3.csv");
  await editorText(page).toMatch(/^30123456789/);

  await page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await press(page, "A.smali");
  await append(page, " and more");
  const warning = "Your work is not being saved: the browser's storage for this site is full.";
  await press(page, "Projects");
  await textOf(page.getByRole("dialog").getByRole("status")).toBe(warning);
  const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
  await press(page, "New smali project");
  await asked;
  await editorText(page).toBe("# a and more");
  await textOf(page.getByRole("alert")).toContain(warning);
  expect((await download(page, "Download zip")).name).toBe("A.zip");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await append(page, "!");
  await textOf(page.getByRole("alert")).toBe("");
});
