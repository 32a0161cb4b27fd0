// Each lesson's example does what its text says. They share one page, and so one javac.
import { expect, test } from "vitest";
import { byKeyboard, expectFinished, expectInSight, group, line, textOf, turnTo } from "./page.ts";
import { consoleText, open, press, serve } from "./support.ts";

async function example(page, index = 0) {
  const element = page.locator("dex-run").nth(index);
  await element.scrollIntoViewIfNeeded();
  return element;
}

const lessons = {
  async "Stack and register machines"(page) {
    await press(page, "Step through");
    await textOf(page.locator(".state")).toMatch(/returns 140[^]*returns 140/);
    await line(page, 11).click();
    await page.getByLabel("String[] args").press("Enter");
    for (let i = 0; i < 3; i++) await press(page, "Step in JVM");
    await textOf(page.locator(".state").first()).toMatch(/StackPrintStream140$/);
    await press(page, "Step in JVM");
    await textOf(page.locator(".state").first()).toMatch(/Output140$/);
  },

  async "The dex format"(page) {
    await page.getByLabel("Section").selectOption("string_data_item");
    await page.getByRole("option", { name: "é € 😀" }).click();
    await textOf(page.getByRole("listbox").getByRole("option").last()).toContain("é € 😀");
    await textOf(page.locator(".detail")).toMatch(/U\+D83D[01]{24}U\+DE00[01]{24}/);
    await page.getByLabel("Section").hover();
    await line(page, 3).click();
    const show = await page.getByRole("button", { name: "Show line 3" }).boundingBox();
    await page.mouse.move(show.x + 20, show.y + 10, { steps: 40 });
    await press(page, "Show line 3 in the file");
    await textOf(page.getByRole("listbox")).toContain("const-string");
  },

  async Frames(page) {
    await press(page, "Debug");
    await expect.poll(() => group(page, "Frames").getByText("Main.sum").count()).toBe(4);
    await press(page, "Step out");
    await textOf(group(page, "Vregs")).toMatch(/linkLink\[value=300, next=null\].*v\d+:\d+rest0/);

    // Renaming the public class renames the example's file.
    await line(page, 1).click();
    for (const key of ["End", "ArrowLeft", "ArrowLeft", "Control+Shift+ArrowLeft"]) await page.keyboard.press(key);
    await page.keyboard.type("Chain");
    await textOf(page.locator(".chip.stop")).toMatch(/^Chain\.java:\d+$/);
    await press(page, "Restart");
    await expect.poll(() => group(page, "Frames").getByText("Chain.sum").count()).toBe(4);
  },

  async "The five kinds of call"(page) {
    await group(page, "Dex code").hover();
    for (const [i, kind] of ["static", "direct", "super", "virtual", "interface"].entries()) {
      await line(page, 4 + i).hover();
      await textOf(group(page, "Dex code").locator(".lit")).toMatch(new RegExp(`invoke-${kind}.*\n.*move-result`));
      await expectInSight(group(page, "Dex code").locator(".lit"));
    }
    await turnTo(page, "Timeline");
    await press(page, "Record");
    await textOf(group(page, "Profile")).toContain("legs() on Main$Bird ×1, Main$Animal ×1");
  },

  async "Class loaders"(page) {
    await press(page, "Record");
    await consoleText(page).toBe("Used is initialised\nMain$Named\nno loader has Missing\n");
    await textOf(group(page, "Class loading")).toMatch(
      /Main\$PluginMain\$PluginLoader #\d → app → platform → boot.*Missing.*not found/,
    );
    await line(page, 12).hover();
    await textOf(group(page, "Class loading").locator(".lit")).toMatch(/^Main\$Namedapp → boot([\d.]+ ms){2}nono$/);
  },

  async "HGraph and its passes"(page) {
    await textOf(page.locator(".node.phi")).toMatch(/^.*Phi.*\n.*Phi.*$/);
    const changes = [];
    while (changes.at(-1) !== "lowering") {
      await press(page, "Next change");
      changes.push(await page.locator(".about b").textContent());
      if (changes.at(-1) === "bce") expect(await group(page, "Graph").textContent()).toMatch(/= Bound\b/);
    }
    expect(changes).toEqual(expect.arrayContaining(["inliner", "licm", "bce"]));
  },

  async "Interpreter, JIT, profiles and AOT"(page) {
    await press(page, "Record");
    await group(page, "Profile").waitFor();
    await group(page, "Events").getByText("Deoptimised").first().hover();
    await expectInSight(page.locator(".cm-lit"));
    await expectFinished(page);
    await turnTo(page, "HGraph");
    await textOf(page.locator(".calls")).toContain("receiver's class is not known");
    await page.getByLabel("Use the recorded profile").check();
    await textOf(page.locator(".calls")).toMatch(/Main\$Square.area\(\)[^.]*.measure\(Main\$Shape\)Inlined/);
  },

  async "Subroutines and pausing threads"(page) {
    await textOf(group(page, "Before inlining")).toMatch(/jsr.*jsr.*ret/);
    await textOf(group(page, "After inlining")).toMatch(/iinc.*iinc/);
    await press(page, "Step through");
    await textOf(page.locator(".state")).toMatch(/returns 114[^]*returns 114/);
    const threads = await example(page, 1);
    await press(threads, "Debug");
    // The first pause can come before the worker's loop is compiled.
    while (!(await threads.locator(".about").filter({ hasText: "Paused" }).textContent()).includes("deoptimised")) {
      await press(threads, "Continue");
      await press(threads, "Pause");
    }
    await textOf(threads.getByLabel("Thread")).toMatch(/worker \(runnable\)main \(waiting\)/);
    await textOf(group(threads, "Vregs")).toMatch(/steps\d|longest\d/);
    await threads.getByLabel("Thread").selectOption("main (waiting)");
    await textOf(group(threads, "Frames")).toContain("Thread.join");
    await press(threads, "Continue");
    await consoleText(threads).toContain("Up to 500000, the longest takes 448 steps");
  },
};

test("the lessons' examples do what their text says", async () => {
  const page = await open(`${(await serve()).site}learn.html`);
  await textOf(page.getByRole("navigation").getByRole("link")).toBe(Object.keys(lessons).join("\n"));
  for (const [title, follow] of Object.entries(lessons)) {
    await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    await example(page);
    await follow(page);
    await expectFinished(page);
    await byKeyboard(page.locator(".onward a"), ...(title.startsWith("Subroutines") ? [] : ["Enter"]));
  }
}, 400_000);
