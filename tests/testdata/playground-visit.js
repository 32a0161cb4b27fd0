// Runs the playground's first example, looks at it in every pane, and returns the console's text.
// It works from inside the page, since Playwright drives only its own build of Firefox.
export async function visit(frame) {
  const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
  async function until(selector, pattern = /^/) {
    for (;;) {
      const problem = all("[role=alert], .status.bad").find(({ textContent }) => textContent);
      if (problem) throw new Error(`instead of ${selector} ${pattern}: ${problem.textContent}`);
      const found = all(selector).find(({ textContent }) => pattern.test(textContent));
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
  const press = async (label) => (await until("button", new RegExp(`^${label}$`))).click();

  await until(".cm-content", /./);
  await press("Run");
  await until("[role=status]", /^Finished/);
  const output = (await until("[role=log]")).textContent;

  await press("See inside");
  await press("Step through");
  await until(".state", /returns true/);
  await press("Dex file");
  await until("[role=option]", /^magic/);
  await press("HGraph");
  await until(".block", /loop header/);
  await press("Machine code");
  await until(".lane", /^x0/);
  await press("Timeline");
  await press("Record");
  await until("[aria-label=Profile]", /isPrime/);
  await press("Classes");
  await until("td", /app → boot/);
  await press("Debugger");
  await press("Debug");
  await until(".variable", /args/);
  await press("Over");
  await until(".cm-paused", /IntStream/);
  await press("Stop");
  await press("Share");
  await until("dialog", /Link/);
  return output;
}
