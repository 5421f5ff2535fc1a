// How much memory a tab takes, on Linux.

import { readFileSync } from "node:fs";

/** Leaves out the browser's own code, which is mapped from its files. */
function megabytes(id) {
  try {
    const sizes = readFileSync(`/proc/${id}/status`, "utf8").matchAll(/^Rss(?:Anon|Shmem):\s*(\d+)/gm);
    return [...sizes].reduce((sum, [, size]) => sum + size * 1024, 0) / 1e6;
  } catch {
    return 0;
  }
}

/** The most megabytes that the largest of the browser's tabs takes, with its workers, while something is done. */
export async function peakMemory(page, act) {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const tabs = processInfo.filter(({ type }) => type === "renderer");
  let peak = 0;
  const timer = setInterval(() => {
    peak = Math.max(peak, ...tabs.map(({ id }) => megabytes(id)));
  }, 5);
  await act().finally(() => clearInterval(timer));
  return Math.round(peak);
}
