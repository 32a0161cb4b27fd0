import { expect, test } from "vitest";
import { dedent, javaFileName } from "../src/element/source.ts";
import { consoleText, dexOf, expectAccessible, main, open, press, serve, smaliPrinting } from "./support.ts";

const html = (site, body) => `<!doctype html><html lang="en"><title>Course</title><script type="module" src="${site}dextab.js"></script>${body}`;
const smali = (text, attributes = "") => `<dex-run lang="smali" ${attributes}>${smaliPrinting(text)}</dex-run>`;

test("twenty examples from another origin share one runtime, loaded on first use", async () => {
  const assets = await serve({}, { "Access-Control-Allow-Origin": "*" });
  const examples = Array.from({ length: 20 }, (_, i) => smali(`example ${i}`, 'expected="example 0"'));
  const course = await serve({ "/index.html": html(assets.site, examples.join("")) });
  const page = await open(course.origin);
  const runtimes = () => assets.requests.filter((name) => /dextab-.*\.wasm/.test(name)).length;
  await page.locator(".cm-content").nth(19).waitFor();
  expect(runtimes()).toBe(0);
  await page.evaluate(() => addEventListener("dex-run-end", ({ detail }) => (window.ends ??= []).push(detail)));
  for (const [i, verdict] of ["Pass", "Fail"].entries()) {
    await press(page.locator("dex-run").nth(i), "Run");
    await page.locator("dex-run").nth(i).getByText(verdict, { exact: true }).waitFor();
  }
  expect(await page.evaluate(() => window.ends)).toEqual([
    { exitCode: 0, stdout: "example 0\n", passed: true },
    { exitCode: 0, stdout: "example 1\n", passed: false },
  ]);
  expect(runtimes()).toBe(1);
  await expectAccessible(page, ["valid-lang"]); // The attribute names a programming language.
});

test("in an iframe, an example can be edited, and a dex file given input and stopped", async () => {
  const dex = dexOf(main(`System.out.println(args[0] + new java.util.Scanner(System.in).nextInt()); while (true) { }`));
  const inner = html("/some/path/", `${smali("before")}<dex-run src="app.dex" args="n=" stdin="42"></dex-run>`);
  const host = await serve({ "/index.html": '<iframe src="inner.html" width="800" height="700"></iframe>', "/inner.html": inner, "/app.dex": dex });
  const page = await open(host.origin);
  const [edited, fetched] = [0, 1].map((i) => page.frameLocator("iframe").locator("dex-run").nth(i));
  await edited.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(smaliPrinting("after"));
  await press(edited, "Run");
  await consoleText(edited).toBe("after\n");
  await press(fetched, "Run");
  await consoleText(fetched).toBe("n=42\n");
  await press(fetched, "Stop");
  await fetched.getByText("Stopped").waitFor();
});

test("source that the browser took for HTML, and a missing file, are explained", async () => {
  const host = await serve({ "/index.html": html("/some/path/", '<dex-run lang="java">List<String> a;</dex-run><dex-run src="gone.dex"></dex-run>') });
  const page = await open(host.origin);
  for (const [i, cause] of ["&lt;", "gone.dex: HTTP status 404"].entries()) {
    await press(page.locator("dex-run").nth(i), "Run");
    await consoleText(page.locator("dex-run").nth(i)).toContain(cause);
  }
});

test("an example is named for its public class", () => {
  expect(javaFileName('// public class A\nclass B { public class C {} String s = "}"; }\npublic final class Dé {}')).toBe("Dé.java");
  expect(javaFileName("class A {}")).toBe("Main.java");
  expect(dedent("\n\n    a\n\n      b\n  ")).toBe("a\n\n  b");
});
