// The debugger and the stepper on a student's program. Starting javac is most of their cost, so they share one page.
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { SourceMarks } from "../src/inside/source.ts";
import { expectFinished, expectInSight, group, line, linkTo, textOf, turnTo } from "./page.ts";
import { consoleText, open, press, serve } from "./support.ts";

const source = `import java.util.*;
public class Main {
    static int letters(List<String> words) {
        return words.get(0).length();
    }
    static double half(double x) {
        return x / 2;
    }
    public static void main(String[] args) throws Exception {
        Map<String, List<Double>> scores = new TreeMap<>(Map.of("ann", List.of(2.5e6)));
        int[] many = new int[60];
        String mode = new Scanner(System.in).nextLine();
        System.out.println("first");
        System.out.println("second");
        if (mode.equals("join")) Thread.currentThread().join();
        if (mode.equals("assert")) assert false : new Scanner(new java.io.File("scores.txt")).next();
        System.out.println(many[scores.size() + 59]);
    }
}`;

async function answer(page, text) {
  await page.locator(".stdin").getByRole("textbox").click();
  await page.keyboard.type(`${text}\n`);
}

async function clickMargin(page, number) {
  const { x } = await page.locator(".cm-breakpoints").boundingBox();
  await page.mouse.click(x + 9, (await line(page, number).boundingBox()).y + 9);
}

async function typeAfter(page, number, text) {
  await line(page, number).click();
  await page.keyboard.press("End");
  await page.keyboard.type(text);
}

const chips = (inside) => textOf(inside.locator(".chip.stop"));
const status = (inside) => textOf(inside.locator(".about"));

async function stepping(page, inside) {
  const method = inside.getByRole("combobox", { name: "Method" });
  expect(await inside.getByLabel("List<String> words").inputValue()).toBe('["dex", "art", "jvm"]');
  await press(inside, "Step through");
  await textOf(inside.locator(".state")).toMatch(/returns 3[^]*ArrayList \["dex", "art", "jvm"\][^]*returns 3/);

  // Lines that are added push the cursor to where the next method was.
  await typeAfter(page, 3, "\n\n\nint more");
  await textOf(inside.getByRole("alert")).toContain("error");
  await page.keyboard.type(" = 1;");
  await textOf(group(inside, "JVM bytecode")).toContain("iconst_1");
  expect(await method.inputValue()).toContain("letters");
  await line(page, 10).click();
  await inside.getByLabel("double x").fill("5e6");
  await press(inside, "Step through");
  await textOf(inside.locator(".state")).toContain("returns 2500000.0");
  await line(page, 6).click();
  await page.keyboard.press("End");
  for (let i = 0; i < 3; i++) await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("Shift+End");
  await page.keyboard.press("Backspace");
  await textOf(line(page, 4)).toContain("return words");
}

async function valuesAndEdits(page, inside) {
  await turnTo(inside, "Debugger");
  await clickMargin(page, 13);
  await clickMargin(page, 15);
  await press(inside, "Debug");
  await answer(page, "fail");
  const vregs = group(inside, "Vregs");
  await textOf(vregs).toContain('scoresTreeMap {"ann"=[2500000.0]}');
  const names = await vregs.locator(".variables > * b").allTextContents();
  expect(names.slice(0, 4).toSorted()).toEqual(["args", "many", "mode", "scores"]);
  await vregs.locator("summary", { hasText: "many" }).click();
  await vregs.getByText("[59]").waitFor();
  await vregs.hover();
  await page.mouse.wheel(0, 300);
  const scrolled = () => expect.poll(() => vregs.evaluate(({ scrollTop }) => scrollTop));
  await scrolled().toBe(300);

  await typeAfter(page, 9, "\n// one\n// two");
  await chips(inside).toBe("Main.java:15\nMain.java:17");
  await textOf(page.locator(".cm-paused")).toContain("first");
  await textOf(group(inside, "Frames")).toContain("Main.java:15");
  await inside.getByText("before your edits").waitFor();
  await press(inside, "Step over");
  await textOf(page.locator(".cm-paused")).toContain("second");
  await inside.locator("[aria-busy]").waitFor({ state: "detached" });
  await scrolled().toBe(300);
  await turnTo(inside, "Classes");
  await turnTo(inside, "Debugger");
  await scrolled().toBe(300);
  await press(inside, "Continue");
  await textOf(page.locator(".cm-paused")).toContain('"join"');
}

async function faults(page, inside) {
  await press(inside, "Continue");
  await status(inside).toContain("Index 60 out of bounds");
  await textOf(page.locator(".cm-paused")).toContain("many[scores");
  await textOf(group(inside, "Vregs")).toContain('mode"fail"');
  await expectFinished(page);
  await press(inside, "Continue");
  await consoleText(page).toContain("ArrayIndexOutOfBoundsException");

  await press(inside, "Remove the breakpoint Main.java:15");
  await press(inside, "Debug");
  await answer(page, "join");
  await status(inside).toContain("at a breakpoint");
  await press(inside, "Continue");
  await status(inside).toMatch(/deadlock.*"main" waits for the end of "main"/);
  await textOf(group(inside, "Vregs")).toContain('mode"join"');
  await press(page, "Stop");
}

async function projectAsRunHasIt(page, inside) {
  await press(page, "Rename");
  await page.keyboard.type("src/Main.java\n");
  await chips(inside).toBe("src/Main.java:17");
  await press(page, "Options");
  await page.getByLabel(/assert/i).check();
  await press(inside, "Debug");
  await answer(page, "assert");
  await textOf(page.locator(".cm-paused")).toContain('"join"');
  await press(inside, "Continue");
  await status(inside).toContain("AssertionError: ninety");
}

const knot = `import java.math.*;
public class Main {
    enum Suit { HEARTS }
    static long spin() {
        long total = 0;
        for (int i = 0; i < 3_000_000; i++) total += i;
        return total;
    }
    static void cross(Object first, Object second) {
        synchronized (first) {
            while (!isReady()) Thread.yield();
            synchronized (second) { }
        }
    }
    static final java.util.Set<Thread> holders = java.util.concurrent.ConcurrentHashMap.newKeySet();
    static boolean isReady() { holders.add(Thread.currentThread()); return holders.size() == 2; }
    public static void main(String[] args) {
        Suit suit = Suit.HEARTS;
        StringBuilder text = new StringBuilder("ab");
        BigDecimal price = new BigDecimal("1.50");
        int[][] grid = {{1, 2}, {3}};
        Exception fault = new IllegalStateException("closed");
        char none = 0;
        long total = spin();
        new Thread(() -> cross("right", "left"), "other").start();
        cross("left", "right");
    }
}`;

async function kindsOfValueAndTwoThreads(page, inside) {
  await page.goto(linkTo(page.url(), { "Main.java": knot }));
  await page.getByText("enum Suit").waitFor();
  await clickMargin(page, 5);
  await press(inside, "Debug");
  await status(inside).toContain("at a breakpoint");
  await press(inside, "Step out");
  const vregs = group(inside, "Vregs");
  for (const value of [
    "Suit.HEARTS",
    'textStringBuilder "ab"',
    "priceBigDecimal 1.50",
    "gridint[2][] {{1, 2}, {3}}",
    "IllegalStateException: closed",
    "none'\\u0000'",
  ]) {
    await textOf(vregs).toContain(value);
  }
  await press(inside, "Continue");
  await status(inside).toContain("deadlock");
  for (const [thread, held] of [
    ["other", "right"],
    ["main", "left"],
  ]) {
    await inside.getByLabel("Thread").selectOption(`${thread} (blocked)`);
    await textOf(group(inside, "Frames")).toMatch(/^Main\.cross/);
    await textOf(vregs).toContain(`first"${held}"`);
  }
}

/** Whichever way a phone is held, one screen has the paused line, the steps and the variables. */
async function onAPhone(page, inside) {
  await press(inside, "Restart");
  await status(inside).toContain("at a breakpoint");
  for (const size of [
    { width: 360, height: 640 },
    { width: 740, height: 340 },
  ]) {
    await page.setViewportSize(size);
    const over = inside.getByRole("button", { name: "Step over" });
    await over.click();
    await status(inside).toMatch(/^Paused in/);
    await inside.locator("[aria-busy]").waitFor({ state: "detached" });
    const total = group(inside, "Vregs").locator("b", { hasText: "total" });
    await total.evaluate((element) => element.scrollIntoView({ block: "end" }));
    for (const part of [page.locator(".cm-paused"), over, total]) await expectInSight(part);
  }
}

test("the stepper and the debugger show what is true, through edits and faults", async () => {
  const page = await open(linkTo((await serve()).site, { "Main.java": source, "scores.txt": "ninety" }));
  await page.setViewportSize({ width: 1280, height: 800 });
  await press(page, "See inside");
  const inside = page.getByRole("region", { name: "Inside" });
  const visits = [stepping, valuesAndEdits, faults, projectAsRunHasIt, kindsOfValueAndTwoThreads, onAPhone];
  for (const visit of visits) await visit(page, inside);
}, 400_000);

test.each([
  ["a line is added above", { from: 0, insert: "new\n" }, [3]],
  ["its line is split at its start", { from: 4, insert: "\n" }, [3]],
  ["its text is typed over", { from: 4, to: 7, insert: "other" }, [2]],
  ["its line is deleted", { from: 4, to: 8 }, []],
  ["the file is pasted over", { from: 0, to: 13, insert: "a\nb\n  two\nc" }, [3]],
  ["another file is pasted over it", { from: 0, to: 13, insert: "a\nb\nc" }, []],
])("a breakpoint keeps to its text when %s", (_, changes, lines) => {
  const marks = new SourceMarks();
  marks.toggle({ file: "A.java", line: 2 });
  const start = marks.now();
  const state = EditorState.create({ doc: "one\ntwo\nthree" });
  const edit = state.update({ changes });
  marks.happen({ file: "A.java", edit: { before: state.doc, changes: edit.changes, after: edit.newDoc } });
  marks.happen({ file: "A.java", renamedTo: "B.java" });
  expect(marks.breakpoints).toEqual(lines.map((line) => ({ file: "B.java", line })));
  for (const breakpoint of marks.breakpoints) expect(start.toThen(breakpoint)).toEqual({ file: "A.java", line: 2 });
});
