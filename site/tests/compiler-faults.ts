/**
 * Runs in a page. Users do not notice a fault in the compiler, since the interpreter runs the method. With this,
 * the run fails, as it does under DEXTAB_DEBUG, and the page throws, which fails the test whatever it looks at.
 */
export function failOnCompilerFaults() {
  if (window.failsOnCompilerFaults) return;
  window.failsOnCompilerFaults = true;
  const { postMessage } = Worker.prototype;
  function check({ data }) {
    const { stats, failure } = data.result ?? {};
    if (stats?.compilerFaults > 0) throw new Error(`compiler faults: ${stats.compilerFaults}. ${failure?.message}`);
  }
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.type === "start") {
      message.request.debug = true;
      this.addEventListener("message", check);
    }
    postMessage.call(this, message, ...rest);
  };
}
