// The analyst's tools, in the API and in the playground. Dex files need no javac in the page.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { byKeyboard, download, drop, expectFinished, group, textOf, zipOf } from "./page.ts";
import { consoleText, dexOf, dist, open, press, serve } from "./support.ts";

const source = `import java.util.*;
public class Main {
    static final byte[] KEY = "key".getBytes();
    static native int pin();
    static String decode(String text) { return new StringBuilder(text).reverse().toString(); }
    static String greet(String name) { return decode("olleh") + decode(name); }
    static int unlock() { return pin() + 1; }
    static int parse(String text) { return Integer.parseInt(text); }
    static Map<String, List<Integer>> table() { return new TreeMap<>(Map.of("a", List.of(1, 2))); }
    static Object unpack() throws Exception {
        return Class.forName("dalvik.system.InMemoryDexClassLoader")
            .getConstructor(java.nio.ByteBuffer.class, ClassLoader.class)
            .newInstance(java.nio.ByteBuffer.wrap(KEY), null).getClass();
    }
}`;

let dex;
const app = () => (dex ??= dexOf(source));

test("the API gives collections and fields, calls originals, and says how to go on", async () => {
  const { createRuntime } = await import(pathToFileURL(path.join(dist, "dextab.js")).href);
  const runtime = await createRuntime();
  onTestFinished(() => runtime.dispose());
  const loaded = [];
  const session = await runtime.open({
    files: { "app.dex": app() },
    replace: { "Main.parse": { around: async (original, text) => (await original()) + (await original(text + 0)) } },
    onDex: ({ bytes }) => loaded.push([...bytes]),
  });
  expect(await session.call("Main.parse", "4")).toBe(44);
  await expect(session.call("Main.parse", "x")).rejects.toMatchObject({ class: "java.lang.NumberFormatException" });
  await expect(session.call("Main.unlock")).rejects.toThrow(
    "LMain;->pin()I\nTo replace a method, add it to the option",
  );

  const table = await session.call("Main.table");
  expect([...table]).toEqual([["a", [1, 2]]]);
  expect([table.class, table.text]).toEqual(["java.util.TreeMap", "{a=[1, 2]}"]);
  await session.call("java.util.TreeMap.clear", table);
  expect(await session.call("java.util.TreeMap.size", table)).toBe(0);

  await session.call("Main.unpack");
  expect(loaded).toEqual([[...(await session.field("Main.KEY"))]]);
  const { calls, skipped } = await session.eachCall("Main.decode");
  expect([calls.map(({ value, place }) => [value, place.line]), skipped.length]).toEqual([[["hello", 6]], 1]);
});

test("the page searches, decodes, traces, shows bytes, and keeps replacements", async () => {
  const page = await open((await serve()).site);
  await drop(page, { "app.dex": app() });
  const tree = page.locator(".tree");
  const choose = (name) => tree.getByRole("button", { name }).click();

  await choose("KEY");
  await consoleText(page).toBe("hex:6b6579\nutf8:key\n");
  await press(page, "result.bin");
  expect((await download(page.getByRole("dialog"), "Download")).bytes.toString()).toBe("key");
  await press(page, "Close");

  await choose("decode");
  await press(page, "Each call");
  await consoleText(page).toMatch(/^Main.greet\(Main.java:6\): decode\("olleh"\) = "hello"\nCalls made: 1\..*: 1\.\n$/);
  await choose("greet");
  await page.keyboard.type("!");
  await press(page, "Trace");
  await consoleText(page).toContain('-> Main.greet("!")\n  -> Main.decode("olleh")\n  <- Main.decode = "hello"\n');
  await choose("unpack");
  await press(page, "Call");
  await textOf(group(page, "Loaded dex files").getByRole("button")).toMatch(/^loaded-\w+\.dex$/);

  await choose("unlock");
  await press(page, "Call");
  await consoleText(page).toContain("press Replace under the console");
  await byKeyboard(page.getByRole("button", { name: "Replace", exact: true }), "Enter", "4", "1");
  expect(await page.getByLabel("Method").inputValue()).toBe("LMain;->pin()I");
  await expectFinished(page);
  await page.reload();
  await choose("unlock");
  await press(page, "Call");
  await consoleText(page).toBe("42\n");
  await page.getByText("1 method is replaced").waitFor();

  await choose("pin");
  await press(page, "Callers");
  await textOf(tree.getByRole("button")).toBe("Main.unlock(Main.java:7)call LMain;->pin()I");
  await page.getByLabel("Look for").selectOption("strings");
  await page.getByLabel("Search strings").click({ clickCount: 3 });
  await page.keyboard.type("OLL\n");
  await textOf(tree.getByRole("button")).toBe('Main.greet(Main.java:6)"olleh"');
  await expectFinished(page);
});

/** The compiled form of `<manifest package="p.q"><application/></manifest>`. */
function manifest() {
  const words = (...values) => Buffer.from(Int32Array.from(values).buffer);
  const chunk = (type, headerSize, ...parts) => {
    const body = Buffer.concat(parts);
    return Buffer.concat([words(type | (headerSize << 16), 8 + body.length), body]);
  };
  const names = ["manifest", "application", "package", "p.q"];
  const slots = names.map((name) =>
    Buffer.from(`${String.fromCharCode(name.length)}${name}`.padEnd(16, "\0"), "utf16le"),
  );
  const pool = chunk(1, 28, words(names.length, 0, 0, 44, 0, 0, 32, 64, 96), ...slots);
  const start = (name, ...attributes) =>
    chunk(0x102, 16, words(1, -1, -1, name, 0x140014, attributes.length, 0), ...attributes);
  const end = (name) => chunk(0x103, 16, words(1, -1, -1, name));
  return chunk(3, 8, pool, start(0, words(-1, 2, 3, 0x3000008, 3)), start(1), end(1), end(0));
}

test("the page describes an app", async () => {
  const page = await open((await serve()).site);
  await drop(page, { "app.apk": zipOf({ "AndroidManifest.xml": manifest(), "classes.dex": app() }) });
  await press(page, "About this app");
  await textOf(page.getByRole("dialog")).toMatch(/Packagep\.q.*What dextab lacks for itJNI methods.*\(1\)/s);
  await expectFinished(page);
});
