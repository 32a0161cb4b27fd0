// The panes of the playground. Starting javac is most of their cost, so they share one page.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { briefly } from "../src/ui/signature.ts";
import { byKeyboard, expectFinished, group, line, linkTo, markup, textOf, turnTo } from "./page.ts";
import { consoleText, open, press, serve } from "./support.ts";

const source = `public class Main {
    static int twice(int x) { return x + x; }

    static int total(int[] values, int scale) {
        int total = 0;
        for (int at = 0; at < values.length; at++) {
            total += values[at] * twice(scale);
        }
        return total;
    }

    public static void main(String[] args) {
        String text = "${markup}";
        int[] values = {1, 2, 3};
        int sum = 0;
        for (int i = 0; i < 200_000; i++) sum += total(values, 1);
        System.out.println(text + sum);
        System.gc();
    }
}`;

/** Points at a line of source, and checks what lights up in a part of a pane. */
async function expectLit(page, number, part, text) {
  await page.mouse.move(0, 0);
  await line(page, number).hover({ position: { x: 200, y: 5 } });
  await textOf(part.locator(".lit")).toMatch(text);
}

async function bytecode(page, inside) {
  await textOf(group(inside, "JVM bytecode")).toContain("iadd");
  await textOf(inside).toMatch(
    /File sizes: .* in 1 class file.*JVM4 instructions, 4 bytes.*Dex2 instructions, 6 bytes/,
  );
  await line(page, 7).hover();
  await textOf(inside).toContain("Click line 7 to see total.");
  await line(page, 5).click();
  await expectLit(page, 7, group(inside, "Dex code"), "aget");
  await textOf(group(inside, "JVM bytecode").locator(".lit")).toContain("iaload");
  await group(inside, "Dex code").getByText("array-length").hover();
  await textOf(page.locator(".cm-lit")).toContain("values.length");
  await byKeyboard(inside.getByLabel("int scale"), "2", "Enter");
  await textOf(inside.locator(".state")).toMatch(/returns 60[^]*returns 60/);
  // An empty stack takes the room of a full one, so that a step moves nothing.
  const stateHeight = async () => (await inside.locator(".state").first().boundingBox()).height;
  const whenEmpty = await stateHeight();
  await byKeyboard(inside.getByRole("button", { name: "Step in JVM" }), "Enter");
  await textOf(group(inside, "JVM bytecode").locator(".current")).toContain("istore_2");
  expect(await stateHeight()).toBeCloseTo(whenEmpty, -1);
  await byKeyboard(inside.getByRole("slider", { name: "dex steps" }), "End");
  await textOf(group(inside, "Dex code").locator(".current")).toContain("return");
  await expectFinished(page);
}

async function dexFile(page, inside) {
  await byKeyboard(inside.getByRole("tab", { name: "Bytecode" }), "ArrowRight");
  await textOf(group(inside, "Bytes").locator(".chosen")).toMatch(/^64\n65\n78/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download dex")]);
  const hash = readFileSync(await download.path())
    .subarray(12, 32)
    .toString("hex");
  await textOf(inside.getByRole("listbox")).toContain(hash);
  await line(page, 9).hover({ position: { x: 200, y: 5 } });
  await textOf(inside).toMatch(/Line 9 is 2 bytes from 0x\w+: 0f 0\d/);
  await press(inside, "Show line 9 in the file");
  await textOf(inside.getByRole("listbox").getByRole("option", { selected: true })).toContain("return v");
  await expectLit(page, 7, inside.getByRole("listbox"), "aget");
  await textOf(group(inside, "Bytes").locator(".lit")).toMatch(/^44\n/);
  await inside.getByLabel("Section").selectOption("string_data_item");
  await inside.getByRole("option", { name: markup }).click();
  await textOf(inside.locator(".detail")).toContain("MUTF-8");
  expect(await inside.locator(".detail .cell small").count()).toBe(markup.length + 1);
  await byKeyboard(inside.getByRole("listbox"), "ArrowUp");
  await textOf(inside.locator(".detail")).toContain(`follow. This is ${markup.length}`);
  await expectFinished(page);
}

async function hgraph(page, inside) {
  await turnTo(inside, "HGraph");
  await textOf(inside.locator(".block")).toMatch(/loop header[^]*Phi[^]*BoundsCheck/);
  await expectLit(page, 7, group(inside, "Graph"), "BoundsCheck");
  const removed = [];
  const slider = inside.getByRole("slider", { name: "Pass" });
  while ((await slider.getAttribute("aria-valuetext")) !== "lowering") {
    await byKeyboard(slider, "ArrowRight");
    expect(await inside.locator(".about").innerText(), "src/inside/passes.ts explains every pass").toMatch(/\n\w/);
    removed.push(...(await inside.locator(".node.removed").allTextContents()));
  }
  expect(removed.join()).toContain("Main.twice");
  const middleOf = (control) => control.boundingBox().then(({ y, height }) => y + height / 2);
  const [dominators, environments] = [inside.getByText("Dominators"), inside.getByLabel("Environments")];
  expect(await middleOf(environments)).toBeCloseTo(await middleOf(dominators), 0);
  await press(inside, "Dominators");
  expect(await inside.locator(".edge").count()).toBe((await inside.locator(".block").count()) - 1);
  await byKeyboard(inside.getByText("Calls: 1 inlined"), "Enter");
  await expectFinished(page);
}

async function machineCode(page, inside) {
  await turnTo(inside, "Machine code");
  await textOf(group(inside, "Live ranges")).toContain("x0");
  await expectFinished(page);
  for (const [isa, multiply] of [
    ["x86-64", "mul"],
    ["wasm", "i32.mul"],
    ["arm64", /mul|madd|mla/],
  ]) {
    await byKeyboard(inside.getByRole("button", { name: isa }), "Enter");
    await inside.locator("[aria-busy]").waitFor({ state: "detached" });
    await expectLit(page, 7, group(inside, "Listing"), multiply);
  }
}

async function recording(page, inside) {
  await turnTo(inside, "Timeline");
  await byKeyboard(inside.getByRole("button", { name: "Record" }), "Enter");
  await textOf(group(inside, "Profile")).toContain("Main.total(int[], int)");
  await textOf(group(inside, "Events")).toMatch(/baseline code.*optimised code/);
  await textOf(group(inside, "Events")).toMatch(/Compiled.*On-stack replacementMain\.main.*Collected/);
  await textOf(group(inside, "Profile")).toMatch(/a branch, counted as taken ×[\d,]+ and as not taken ×[\d,]+/);
  await inside.getByText("Optimised code counts nothing").waitFor();
  await expectLit(page, 16, group(inside, "Events"), "On-stack replacement");
  await expectFinished(page);
  await turnTo(inside, "Classes");
  await textOf(group(inside, "Class loading")).toMatch(/Mainapp → boot([\d.]+ ms){4}/);
  await expectFinished(page);

  await page.getByRole("button", { name: "Options" }).click();
  await page.getByLabel("Tier").selectOption("interp");
  await inside.getByText("the program has changed since").waitFor();
  await turnTo(inside, "Timeline");
  await press(inside, "Record");
  await inside.getByText("the program has changed since").waitFor({ state: "detached" });
  await textOf(group(inside, "Profile")).toContain("Main.main");
  expect(await group(inside, "Events").textContent()).not.toContain("Compiled");
  await textOf(group(inside, "Profile")).toContain("run too often for its 16-bit counters");
}

async function debugging(page, inside) {
  const step = (name) => byKeyboard(inside.getByRole("button", { name, exact: true }), "Enter");
  await turnTo(inside, "Debugger");
  await line(page, 17).click();
  await page.keyboard.press("F9");
  await step("Debug");
  await textOf(group(inside, "Vregs")).toContain(`text"${markup}"`);
  await byKeyboard(group(inside, "Vregs").locator("summary", { hasText: "values" }), "Enter");
  await textOf(inside.locator(".members")).toContain("[2]3");
  await expectLit(page, 14, group(inside, "Dex code"), "new-array");
  await expectFinished(page);
  const at = await group(inside, "Dex code").locator(".current").textContent();
  await step("Step instruction");
  await textOf(group(inside, "Dex code").locator(".current")).not.toBe(at);
  await textOf(page.locator(".cm-paused")).toContain("println");
  await step("Step over");
  await consoleText(page).toBe(`${markup}2400000\n`);
  await textOf(page.locator(".cm-paused")).toContain("System.gc");

  await step("Remove the breakpoint Main.java:17");
  const { x } = await page.locator(".cm-breakpoints").boundingBox();
  await page.mouse.click(x + 9, (await line(page, 7).boundingBox()).y + 9);
  await step("Restart");
  await textOf(page.locator(".cm-paused")).toContain("total +=");
  await step("Step into");
  await textOf(group(inside, "Frames")).toMatch(/^Main\.twice.*Main\.total.*Main\.main/);
  await press(page, "Stop");
  await textOf(inside.getByRole("status")).toContain("not running");
}

test("each pane shows the program, lights the line that is pointed at, and works by keyboard", async () => {
  const host = await serve();
  const page = await open(linkTo(host.site, { "Main.java": source }));
  await line(page, 1).waitFor();
  expect(host.requests.filter((name) => /inside|inspector/.test(name))).toEqual([]);
  await byKeyboard(page.getByRole("button", { name: "See inside" }), "Enter");
  const inside = page.getByRole("region", { name: "Inside" });
  for (const visit of [bytecode, dexFile, hgraph, machineCode, recording, debugging]) await visit(page, inside);

  await turnTo(inside, "Bytecode");
  await line(page, 2).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" oops");
  await textOf(inside.getByRole("alert")).toContain("Main.java:2: error");
}, 400_000);

test.each([
  [
    "invoke-virtual {v0, v1}, Ljava/io/PrintStream;->print([Ljava/lang/String;J)V",
    "invoke-virtual {v0, v1}, PrintStream.print(String[], long)",
  ],
  ["sget-object v0, Ljava/lang/System;->out:Ljava/io/PrintStream;", "sget-object v0, System.out"],
  ["new-array v0, v1, [[I", "new-array v0, v1, int[][]"],
  ["invokespecial java.util.Map$Entry.<init>:(I)V", "invokespecial Map$Entry.<init>(int)"],
  ["getfield Main.size:I", "getfield Main.size"],
  ["invokedynamic test:()Ljava/util/function/IntPredicate;", "invokedynamic test()"],
  ["new java.lang.StringBuilder", "new StringBuilder"],
  ['const-string v0, "a La/B;->c:I"'],
  ["lookupswitch 1: 28, default: 31"],
  ["ldc 1.5"],
])("a listing shortens %s", (instruction, brief = instruction) => {
  expect(briefly(instruction)).toBe(brief);
});
