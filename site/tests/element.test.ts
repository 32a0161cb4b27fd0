import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dedent, javaFileName } from "../src/element/source.ts";
import { group, markup, textOf, turnTo, type } from "./page.ts";
import { command, consoleText, dexOf, expectAccessible, main, open, press, serve, smaliPrinting } from "./support.ts";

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
  await page.evaluate(() => {
    window.events = [];
    for (const type of ["dex-run-start", "dex-run-end"]) addEventListener(type, ({ detail }) => events.push([type, detail]));
  });
  for (const [i, verdict] of ["Pass", "Fail"].entries()) {
    await press(page.locator("dex-run").nth(i), "Run");
    await page.locator("dex-run").nth(i).getByText(verdict, { exact: true }).waitFor();
  }
  expect(await page.evaluate(() => events)).toEqual([
    ["dex-run-start", {}],
    ["dex-run-end", { exitCode: 0, stdout: "example 0\n", passed: true }],
    ["dex-run-start", {}],
    ["dex-run-end", { exitCode: 0, stdout: "example 1\n", passed: false }],
  ]);
  const outputs = await page.evaluate(() => Promise.all([...document.querySelectorAll("dex-run")].map(async (element) => (await element.run()).stdout)));
  expect(outputs).toEqual(examples.map((_, i) => `example ${i}\n`));
  expect(new Set(assets.requests).size).toBe(assets.requests.length);
  await expectAccessible(page);
});

test("the manual's example shows its panes in an iframe, with `dextab serve` as another origin", async () => {
  const server = spawn(command, ["serve", "--port", "0"]);
  onTestFinished(() => server.kill("SIGKILL"));
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, "data"));
  const manual = readFileSync(path.join(import.meta.dirname, "../../docs/playground.md"), "utf8");
  const blocks = [...manual.matchAll(/```html\n([^]*?)```/g)].map(([, block]) => block);
  const course = await serve({ "/inner.html": html(`${origin}/`, blocks.join("")) });
  const outer = await serve({ "/index.html": `<iframe src="${course.origin}/inner.html" width="900" height="700"></iframe>` });
  const example = (await open(outer.origin)).frameLocator("iframe").locator("dex-run");
  await textOf(example.getByRole("tab")).toBe("HGraph\nDebugger");
  await textOf(group(example, "Graph")).toContain("loop header");
  await turnTo(example, "Debugger");
  await press(example, "Debug");
  await textOf(group(example, "Vregs")).toMatch(/total0.*n4/);
  await press(example, "Run");
  await consoleText(example).toBe("10\n");
});

test("in a sandboxed iframe, an example is edited, and a dex file is given input or asks for it, and is stopped", async () => {
  const dex = dexOf(main(`System.out.println(args[0] + new java.util.Scanner(System.in).nextInt()); while (true) { }`));
  const inner = html("/some/path/", `${smali("before")}<dex-run src="app.dex" args="n=" stdin="42"></dex-run><dex-run src="app.dex" args="m="></dex-run>`);
  const outer = '<iframe sandbox="allow-scripts" src="inner.html" width="800" height="700"></iframe>';
  const host = await serve({ "/index.html": outer, "/inner.html": inner, "/app.dex": dex }, { "Access-Control-Allow-Origin": "*" });
  const page = await open(host.origin, { serviceWorkers: "allow" });
  const [edited, fetched, asking] = [0, 1, 2].map((i) => page.frameLocator("iframe").locator("dex-run").nth(i));
  await type(edited, smaliPrinting(markup));
  await press(edited, "Run");
  await consoleText(edited).toBe(`${markup}\n`);
  await press(fetched, "Run");
  await consoleText(fetched).toBe("n=42\n");
  expect(await fetched.locator(".given").innerText()).toBe("Input\n42");
  expect(await fetched.getByRole("textbox").count()).toBe(0);
  await press(fetched, "Stop");
  await fetched.getByText("Stopped").waitFor();
  await press(asking, "Run");
  await asking.getByRole("textbox").pressSequentially("7\n");
  await consoleText(asking).toBe("7\nm=7\n");
  await asking.evaluate((element) => element.stop());
  await asking.getByText("Stopped").waitFor();
});

test("source that the browser took for HTML, a missing file and an unknown pane are explained", async () => {
  const host = await serve({ "/index.html": html("/some/path/", '<dex-run lang="java">List<String> a;</dex-run><dex-run src="gone.dex" pane="graph"></dex-run>') });
  const page = await open(host.origin);
  for (const [i, cause] of ["&lt;", "gone.dex: HTTP status 404"].entries()) {
    await press(page.locator("dex-run").nth(i), "Run");
    await consoleText(page.locator("dex-run").nth(i)).toContain(cause);
  }
  await textOf(page.getByRole("alert")).toContain('There is no pane "graph". There are: bytecode');
});

test("an example is named for its public class", () => {
  expect(javaFileName('// public class A\nclass B { public class C {} String s = "}"; }\npublic final class Dé {}')).toBe("Dé.java");
  expect(javaFileName("class A {}")).toBe("Main.java");
  expect(dedent("\n\n    a\n\n      b\n  ")).toBe("a\n\n  b");
});
