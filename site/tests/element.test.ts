import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dedent, isExpected, javaFileName } from "../src/element/source.ts";
import { append, download, expectInSight, group, line, markup, textOf, turnTo, type } from "./page.ts";
import { command, consoleText, dexOf, expectAccessible, main, open, press, serve, smaliPrinting } from "./support.ts";

const html = (site, body) =>
  `<!doctype html><html lang="en"><title>Course</title><script type="module" src="${site}dextab.js"></script>${body}`;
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
    for (const type of ["dex-run-start", "dex-run-end"])
      addEventListener(type, ({ detail }) => events.push([type, detail]));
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
  const outputs = await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("dex-run")].map(async (element) => (await element.run()).stdout)),
  );
  expect(outputs).toEqual(examples.map((_, i) => `example ${i}\n`));
  expect(new Set(assets.requests).size).toBe(assets.requests.length);
  await expectAccessible(page);
});

test("the manual's example shows its panes in an iframe, with `dextab serve` as another origin", async () => {
  const server = spawn(command, ["serve", "--port", "0"]);
  onTestFinished(() => server.kill("SIGKILL"));
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, "data"));
  const manual = readFileSync(path.join(import.meta.dirname, "../../docs/inside.md"), "utf8");
  const blocks = [...manual.matchAll(/```html\n([^]*?)```/g)].map(([, block]) => block);
  const course = await serve({ "/inner.html": html(`${origin}/`, blocks.join("")) });
  const outer = await serve({
    "/index.html": `<iframe src="${course.origin}/inner.html" width="900" height="700"></iframe>`,
  });
  const example = (await open(outer.origin)).frameLocator("iframe").locator("dex-run");
  await textOf(example.getByRole("tab")).toBe("HGraph\nDebugger");
  await textOf(group(example, "Graph")).toContain("loop header");
  await turnTo(example, "Debugger");
  await press(example, "Debug");
  await textOf(group(example, "Vregs")).toMatch(/n4.*total0/);
  await press(example, "Run");
  await consoleText(example).toBe("10\n");
});

test("in a sandboxed iframe, an example is edited, and a dex gets input or asks for it, and is stopped", async () => {
  const dex = dexOf(main(`System.out.println(args[0] + new java.util.Scanner(System.in).nextInt()); while (true) { }`));
  const inner = html(
    "/some/path/",
    `${smali("before")}<dex-run src="app.dex" args="n=" stdin="42"></dex-run>
    <dex-run src="app.dex" args="m="></dex-run>`,
  );
  const outer = '<iframe sandbox="allow-scripts" src="inner.html" width="800" height="700"></iframe>';
  const host = await serve(
    { "/index.html": outer, "/inner.html": inner, "/app.dex": dex },
    { "Access-Control-Allow-Origin": "*" },
  );
  const page = await open(host.origin, { serviceWorkers: "allow" });
  const [edited, fetched, asking] = [0, 1, 2].map((i) => page.frameLocator("iframe").locator("dex-run").nth(i));
  await type(edited, smaliPrinting(markup));
  await press(edited, "Run");
  await consoleText(edited).toBe(`${markup}\n`);
  await edited.getByText("Your changes are not being saved: the browser lets this page store nothing.").waitFor();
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
  const host = await serve({
    "/index.html": html(
      "/some/path/",
      '<dex-run lang="java">List<String> a;</dex-run><dex-run src="gone.dex" pane="graph"></dex-run>',
    ),
  });
  const page = await open(host.origin);
  for (const [i, cause] of ["&lt;", "gone.dex: HTTP status 404"].entries()) {
    await press(page.locator("dex-run").nth(i), "Run");
    await consoleText(page.locator("dex-run").nth(i)).toContain(cause);
  }
  await textOf(page.getByRole("alert")).toContain('There is no pane "graph". There are: bytecode');
});

test("an example is named for its public class", () => {
  expect(
    javaFileName('// public class A\nclass B { public class C {} String s = "}"; }\npublic final class Dé {}'),
  ).toBe("Dé.java");
  expect(javaFileName("class A {}")).toBe("Main.java");
  expect(javaFileName("public record Pet() {}\nvoid main() {}")).toBe("Main.java");
  expect(dedent("\n\n    a\n\n      b\n  ")).toBe("a\n\n  b");
});

/** A course whose page the test can rewrite, as a teacher does. */
async function openCourse(body) {
  const pages = { "/index.html": html("/some/path/", body), "/other.html": html("/some/path/", body) };
  const { origin } = await serve(pages);
  const page = await open(origin);
  const publish = (body) => {
    pages["/index.html"] = html("/some/path/", body);
    return page.reload();
  };
  return { origin, page, publish, example: (i) => page.locator("dex-run").nth(i) };
}

const exercise = (text, attributes = "") => `<dex-run lang="smali" ${attributes}>${text}</dex-run>`;
const sources = (page) =>
  expect.poll(() => page.locator("dex-run").evaluateAll((all) => all.map(({ source }) => source)));

test("answers outlast reloads, other tabs and a teacher's changes, and Reset can be undone", async () => {
  const [named, sum, sort] = [exercise("# named", 'id="a"'), exercise("# sum the numbers"), exercise("# sort a list")];
  const blank = (expected) => exercise("# blank", `expected="${expected}"`);
  const { origin, page, publish, example } = await openCourse(named + sum + sort + blank(1) + blank(2));
  await page.evaluate(() => {
    addEventListener("dex-run-change", ({ target, detail }) => (window.heard = [target.id, detail]));
  });
  expect(await page.getByRole("button", { name: "Reset" }).count()).toBe(0);
  for (const i of [3, 2, 1, 0]) await append(example(i), ` ${i}`);
  expect(await page.evaluate("heard")).toEqual(["a", { source: "# named 0" }]);
  await page.goto(`${origin}/other.html`);
  await sources(page).toEqual(["# named", "# sum the numbers", "# sort a list", "# blank", "# blank"]);
  await page.goBack();
  await sources(page).toEqual(["# named 0", "# sum the numbers 1", "# sort a list 2", "# blank 3", "# blank"]);

  const edited = exercise("# sum the odd numbers") + exercise("# b", 'id="a"');
  await publish(exercise("# new") + blank(2) + blank(1) + sort + edited);
  await sources(page).toEqual(["# new", "# blank", "# blank 3", "# sort a list 2", "# sum the numbers 1", "# named 0"]);
  expect(await page.getByText("This exercise has changed").count()).toBe(2);
  await expectAccessible(page);
  await press(example(4), "Reset");
  await press(example(5), "Reset");
  await page.reload();
  await textOf(example(4).locator(".cm-content")).toBe("# sum the odd numbers");
  await press(example(5), "Undo");
  await textOf(example(5).locator(".cm-content")).toBe("# named 0");

  const second = await page.context().newPage();
  await second.goto(`${origin}/index.html?utm_source=mail`);
  await append(second.locator("dex-run").last(), " there");
  await textOf(example(5).locator(".cm-content")).toBe("# named 0 there");
  await example(5).evaluate((element) => (element.source = "# from the course"));
  await textOf(second.locator(".cm-content").last()).toBe("# from the course");
});

test("`source` is set before the element is defined or added, and an answer of version 1 opens", async () => {
  const answer = { starter: { "": "# a" }, edits: { "": "# saved" } };
  const entry = { version: 1, savedAt: 1, ...answer, task: "# a", layout: ["#a 1"], view: "" };
  const script = `<script>
    localStorage["dextab.answer./ #a 1"] = ${JSON.stringify(JSON.stringify(entry))};
    early.source = "# early";
  </script>`;
  const { page } = await openCourse(exercise("# a", 'id="a"') + exercise("# b", 'id="early"') + script);
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("dex-run"), { textContent: "// c", source: "// made" }));
  });
  await textOf(page.locator(".cm-content")).toBe("# saved\n# early\n// made");
});

test("an exercise has files, assertions and links, and its verdict and breakpoints follow its edits", async () => {
  const source = `
    import java.nio.file.*;
    public class Main {
      public static void main(String[] args) throws Exception {
        String text = Files.readString(Path.of("in.txt")) + Files.readString(Path.of("data/more.txt"));
        assert text.length() < 9 : "too long";
        System.out.print(text);
        Files.writeString(Path.of("out.txt"), text);
      }
    }`;
  const body = `<dex-run assertions files="data/more.txt" pane="debugger" breakpoints="6" expected="
    one
    two
  ">${source}<script type="text/plain" data-file="in.txt">\n  one\n</script></dex-run>`;
  const page = await open((await serve({ "/index.html": html("/some/path/", body), "/data/more.txt": "two" })).origin);
  const verdict = () => textOf(page.locator(".verdict"));
  await page.setViewportSize({ width: 1280, height: 600 });
  await expectInSight(page.getByRole("textbox", { name: "in.txt" }).getByText("one"));
  await press(page, "Run");
  await verdict().toBe("Pass");
  await press(group(page, "Written files"), "out.txt");
  await textOf(group(page, "Text of out.txt")).toBe("one\ntwo");
  expect((await download(page, "Download")).bytes.toString()).toBe("one\ntwo");
  await expectAccessible(page);
  await press(page, "Debug");
  await textOf(page.locator(".cm-paused")).toContain("System.out");
  await verdict().toBe("");
  expect(await group(page, "Written files").count()).toBe(0);

  await press(page, "Run");
  await verdict().toBe("Pass");
  await line(page, 2).click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "Control+Shift+ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type("Solution");
  await verdict().toBe("");
  await press(page, "Debug");
  await textOf(page.locator(".cm-paused")).toContain("System.out");
  await press(page, "Stop");

  await page.getByRole("textbox", { name: "in.txt" }).click();
  await page.keyboard.type("more");
  await page.reload();
  await press(page, "Run");
  await verdict().toBe("Fail");
  await page.getByRole("link", { name: "Solution.java:5" }).click();
  await page.keyboard.type("not ");
  await press(page, "Run");
  await textOf(page.locator(".cm-focused .cm-activeLine")).toContain("not assert");
});

test.each([
  ["\n    a\n      b\n  ", "a\n  b\n", true],
  ["\n    a\n      b\n  ", "a\nb\n", false],
  ["  a\n  b", "a\nb", true],
  ["  a\n  b", "  a\n  b", true],
  ["a\n          b\n\n          c", "a\nb\n\nc", true],
  ["a\n  b", "a\nb", false],
  ["\na", "\na", true],
  ["  42", "42", false],
])("expected=%j, with the output %j", (expected, output, passes) => {
  expect(isExpected(output, expected)).toBe(passes);
});

test("each lesson keeps its own edits", async () => {
  const page = await open(`${(await serve()).site}learn.html`);
  const reset = page.getByRole("button", { name: "Reset" });
  await append(page, " // mine");
  await page.getByRole("link", { name: /^Next/ }).click();
  await page.getByText("Lesson 2 of").waitFor();
  await page.reload();
  await page.locator(".cm-content").waitFor();
  expect(await reset.count()).toBe(0);
  await page.goBack();
  await reset.waitFor();
  await sources(page).toEqual([expect.stringMatching(/\/\/ mine$/)]);
});
