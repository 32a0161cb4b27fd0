// The tree of a dex file's classes, and the form that calls a method. A dex file needs no javac in the page.
import { expect, test } from "vitest";
import { readArgument, writtenArgument } from "../src/ui/parameters.ts";
import { drop, expectFinished, group, textOf } from "./page.ts";
import { consoleText, dexOf, open, press, serve } from "./support.ts";

const source = `public class Main {
    static int start = Integer.parseInt("1");
    static int sorted(int n) { return new java.util.Random(1).ints(n).sorted().sum(); }
    static class Words {
        Words(int count) { }
        public String toString() { return "some words"; }
        static String lines(String text) { return text == null ? "nothing" : text.lines().toList().toString(); }
    }
}`;

test("the tree finds constructors and methods, and the form passes null, its name and line breaks", async () => {
  const page = await open((await serve()).site);
  await drop(page, { "app.dex": dexOf(source) });
  const tree = page.locator(".tree");
  async function search(text) {
    await page.getByLabel("Search classes").click({ clickCount: 3 });
    await page.keyboard.type(text);
  }
  async function call(text, action = "Call") {
    await tree.getByRole("button").click();
    await page.getByLabel("Argument 1").click();
    await page.keyboard.press("Control+a");
    for (const [i, part] of text.split("\n").entries()) {
      if (i > 0) await page.keyboard.press("Shift+Enter");
      await page.keyboard.type(part);
    }
    await press(page, action);
  }

  await search("LMain;-><clinit>()V");
  await textOf(tree.getByRole("button")).toBe("static initialiser");
  await search("Words.<init>");
  await textOf(tree.getByRole("button")).toBe("new Main$Words(int)");
  await call("2");
  await consoleText(page).toBe("some words\n");

  await search("Main.Words.lines");
  const calls = [
    ["null", "nothing"],
    ['"null"', "[null]"],
    ["a\nb", "[a, b]"],
    ['"c\\nd"', "[c, d]"],
  ];
  for (const [typed, printed] of calls) {
    await call(typed);
    await consoleText(page).toBe(`${printed}\n`);
  }
  await tree.getByRole("button").click();
  await expectFinished(page);
  await press(page, "Close");
  await call("null", "Debug");
  await textOf(group(page, "Vregs")).toMatch(/^v\d+(text)?null/);

  await search("Main.sorted");
  await call("5000", "Record");
  await page.getByText("Only the library has been hot enough to compile.").waitFor();
});

const values = [null, "null", "", "plain", '"quoted"', '"a","b"', "two\nlines", "\ud800"];

test.each(values)("%j is read as it is written", (value) => {
  expect(readArgument(writtenArgument(value))).toBe(value);
});
