// Saved work and share links.
import { expect, test } from "vitest";
import { drop, editorText, group, linkTo, markup, run, textOf, type } from "./page.ts";
import { dexOf, main, open, press, serve } from "./support.ts";

test("two tabs that edit the same work lose nothing", async () => {
  const { site } = await serve();
  const first = await open(linkTo(site));
  await type(first, "# common");
  const second = await first.context().newPage();
  await second.goto(site);
  await editorText(second).toBe("# common");
  await type(first, "# first");
  await expect.poll(() => second.evaluate(() => JSON.stringify(localStorage))).toContain("# first");
  await type(second, "# second");
  await Promise.all([first.reload(), second.reload()]);
  await editorText(first).toBe("# first");
  await editorText(second).toBe("# second");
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
  await reader.locator(".projects .title").nth(1).click();
  await editorText(reader).toBe("# my own");

  for (const [damaged, cause] of [[link.slice(0, -20), "cut short"], [link.replace("share=1", "share=2"), "newer version"]]) {
    await reader.goto(damaged);
    await textOf(reader.getByRole("alert")).toContain(cause);
    await editorText(reader).toBe("# my own");
  }
});

test("links and saved work of version 1 open, links also as mail and chat pass them on", async () => {
  const { site } = await serve();
  const page = await open(linkTo(site, { [`${markup}.smali`]: "# old" }));
  await editorText(page).toBe("# old");
  await textOf(group(page, "Files")).toBe(`${markup}.smali`);
  for (const [i, mangle] of [(link) => `${link}).`, (link) => link.replace("=", "%3D"), (link) => `${link.slice(0, -30)}%0D%0A ${link.slice(-30)}`].entries()) {
    await page.goto(mangle(linkTo(site, { "A.smali": `# ${i}` })));
    await editorText(page).toBe(`# ${i}`);
  }
  const entry = { version: 1, savedAt: 1, files: [{ name: "A.smali", text: "# saved" }], settings: { mainClass: "", args: "", tier: "auto", seed: "" } };
  await page.evaluate((json) => localStorage.setItem("dextab.work.1", json), JSON.stringify(entry));
  await page.goto(site);
  await editorText(page).toBe("# saved");
});
