import { expect, test } from "vitest";
import { consoleText, dexOf, expectAccessible, open, press, serve } from "./support.ts";

const hostile = "<img src=x onerror=alert(1)>é";

const source = `public class Main {
    static int square(int x) { return x * x; }

    static int total(int[] values, int scale) {
        int sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += values[i] * square(scale);
        }
        return sum;
    }

    public static void main(String[] args) {
        String text = "${hostile}";
        int[] values = {1, 2, 3};
        int sum = 0;
        for (int i = 0; i < 20_000; i++) sum += total(values, 10);
        System.out.println(text + sum);
    }
}`;

const textOf = (locator) => expect.poll(async () => (await locator.allTextContents()).join("\n"));
const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const turnTo = (scope, name) => scope.getByRole("tab", { name }).click();

/** Checks what is on show in both colour schemes, and at both widths. */
async function expectFinished(page) {
  await expect.poll(() => page.locator("[aria-busy]").count()).toBe(0);
  for (const [colorScheme, width] of [["dark", 360], ["light", 1280]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  expect(await page.locator("img").count()).toBe(0);
}

// Starting javac is most of what these tests cost, so each takes one page through many features.

test("each pane of the playground shows the program in the editor", async () => {
  const host = await serve();
  const page = await open(host.site);
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
  expect(host.requests.filter((name) => /inside|inspector/.test(name))).toEqual([]);
  await press(page, "See inside");
  const inside = page.getByRole("region", { name: "Inside" });
  const line = (number) => page.locator(".cm-line").nth(number - 1);

  await textOf(group(inside, "JVM bytecode")).toContain("imul");
  await line(7).click();
  await textOf(group(inside, "Dex code").locator(".lit")).toContain("aget");
  await textOf(group(inside, "JVM bytecode").locator(".lit")).toContain("iaload");
  await group(inside, "Dex code").getByText("array-length").hover();
  await textOf(page.locator(".cm-lit")).toContain("values.length");
  await inside.getByLabel("int scale").fill("2");
  await page.keyboard.press("Enter");
  await textOf(inside.locator(".state")).toMatch(/returns 60[^]*returns 60/);
  await press(inside, "Step in JVM");
  await textOf(group(inside, "JVM bytecode").locator(".current")).toContain("istore_2");
  await expectFinished(page);

  await inside.getByRole("tab", { name: "Bytecode" }).press("ArrowRight");
  await textOf(group(inside, "Bytes").locator(".chosen")).toMatch(/^64\n65\n78/);
  await inside.getByLabel("Section").selectOption("string_data_item");
  await inside.getByRole("option", { name: hostile }).click();
  await textOf(inside.locator(".detail")).toContain("MUTF-8");
  await inside.getByRole("listbox").press("ArrowUp");
  await textOf(inside.locator(".detail")).toContain(`follow. This is ${hostile.length}`);
  await expectFinished(page);

  await turnTo(inside, "HGraph");
  await textOf(inside.locator(".block")).toMatch(/loop header[^]*Phi[^]*BoundsCheck/);
  const removed = [];
  const slider = inside.getByRole("slider", { name: "Pass" });
  while ((await slider.getAttribute("aria-valuetext")) !== "lowering") {
    await slider.press("ArrowRight");
    expect(await inside.locator(".about").innerText(), "every pass is explained").toMatch(/\n\w/);
    removed.push(...(await inside.locator(".node.removed").allTextContents()));
  }
  expect(removed.join()).toContain("Main.square");
  await press(inside, "Dominators");
  expect(await inside.locator(".edge").count()).toBe((await inside.locator(".block").count()) - 1);
  await inside.getByText("Calls: 1 inlined").click();
  await expectFinished(page);

  await turnTo(inside, "Machine code");
  await textOf(group(inside, "Live ranges")).toContain("x0");
  await expectFinished(page);
  await press(inside, "x86-64");
  await textOf(group(inside, "Listing")).toContain("imul");
  await press(inside, "wasm");
  await textOf(group(inside, "Listing")).toContain("i32.mul");

  await turnTo(inside, "Timeline");
  await press(inside, "Record");
  await textOf(group(inside, "Profile")).toContain("Main.total(int[], int)hot");
  await textOf(group(inside, "Events")).toContain("On-stack replacementMain.main");
  await expectFinished(page);
  await turnTo(inside, "Classes");
  await textOf(group(inside, "Class loading")).toContain("Mainapp → boot");
  await expectFinished(page);

  await turnTo(inside, "Debugger");
  await line(17).click();
  await page.keyboard.press("F9");
  await press(inside, "Debug");
  await textOf(group(inside, "Vregs")).toContain(`text"${hostile}"`);
  await group(inside, "Vregs").getByText("int[3]").first().click();
  await textOf(inside.locator(".members")).toContain("[2]3");
  await expectFinished(page);
  await press(inside, "Step over");
  await consoleText(page).toBe(`${hostile}12000000\n`);
  await textOf(page.locator(".cm-paused")).toBe("    }");
  await press(page, "Stop");
  await textOf(inside.getByRole("status")).toContain("not running");

  await turnTo(inside, "Bytecode");
  await line(2).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" oops");
  await textOf(inside.getByRole("alert")).toContain("Main.java:2: error");

  await page.locator("input[type=file]").setInputFiles({ name: "app.dex", mimeType: "application/octet-stream", buffer: dexOf(source) });
  await press(page, "total([II)I");
  await press(page.getByRole("dialog"), "See inside");
  await textOf(group(inside, "Dex code")).toContain("aget");
});

test("the lessons' examples do what their text says", async () => {
  const page = await open(`${(await serve()).site}learn.html`);
  let lesson = 1;
  const next = async () => {
    await page.getByRole("link", { name: /^Next/ }).click();
    await page.getByText(`Lesson ${++lesson} of`).waitFor();
  };
  const example = async (index = 0) => {
    const element = page.locator("dex-run").nth(index);
    await element.scrollIntoViewIfNeeded();
    return element;
  };

  await press(await example(), "Step through");
  await textOf(page.locator(".state")).toMatch(/returns 140[^]*returns 140/);
  await expectFinished(page);

  await next();
  await (await example()).getByLabel("Section").selectOption("string_data_item");
  await textOf(page.getByRole("listbox").getByRole("option").last()).toContain("é € 😀");

  await next();
  await press(await example(), "Debug");
  await expect.poll(() => group(page, "Frames").getByText("Main.sum").count()).toBe(4);
  await press(page, "Step out");
  await textOf(group(page, "Vregs")).toContain("rest0");

  await next();
  await textOf(group(await example(), "Dex code")).toMatch(/invoke-static.*invoke-direct.*invoke-super.*invoke-virtual.*invoke-interface/);
  await turnTo(page, "Timeline");
  await press(page, "Record");
  await textOf(group(page, "Profile")).toContain("legs() on Main$Bird ×1, Main$Animal ×1");

  await next();
  await press(await example(), "Record");
  await textOf(group(page, "Class loading")).toMatch(/Main\$PluginMain\$PluginLoader #\d → app → platform → boot.*Missing.*not found/);

  await next();
  await example();
  const changes = [];
  for (let i = 0; i < 5; i++) {
    await press(page, "Next change");
    changes.push(await page.locator(".about b").textContent());
  }
  expect(changes).toEqual(expect.arrayContaining(["inliner", "licm", "bce"]));

  await next();
  await press(await example(), "Record");
  await group(page, "Profile").waitFor();
  await textOf(group(page, "Events")).toContain("Deoptimised");
  await turnTo(page, "HGraph");
  await textOf(page.locator(".calls")).toContain("receiver's class is not known");
  await page.getByLabel("Use the recorded profile").check();
  await textOf(page.locator(".calls")).toMatch(/Main\$Square.area\(\)[^.]*.measure\(Main\$Shape\)Inlined/);

  await next();
  const old = await example();
  await textOf(group(old, "Before inlining")).toMatch(/jsr.*jsr.*ret/);
  await textOf(group(old, "After inlining")).toMatch(/iinc.*iinc/);
  await press(old, "Step through");
  await textOf(old.locator(".state")).toMatch(/returns 114[^]*returns 114/);
  const threads = await example(1);
  await press(threads, "Debug");
  const status = threads.locator(".about");
  // The first pause can come before the worker's loop is compiled.
  while (!(await status.filter({ hasText: "Paused" }).textContent()).includes("deoptimised")) {
    await press(threads, "Continue");
    await press(threads, "Pause");
  }
  await textOf(threads.getByLabel("Thread")).toMatch(/worker \(runnable\)main \(waiting\)/);
  await textOf(group(threads, "Vregs")).toMatch(/steps\d|longest\d/);
  await expectFinished(page);
});
