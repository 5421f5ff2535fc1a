// The server's memory under load.

import { execFileSync } from "node:child_process";
import { bombard } from "../support/load.js";

export async function server(hosts) {
  const megabytes = [];
  while (megabytes.length < 6) {
    await bombard(hosts.native, 500);
    megabytes.push(Math.round(execFileSync("ps", ["-o", "rss=", "-p", String(hosts.native.pid)]) / 1024));
  }
  console.log(`server's memory after each 500 mixed requests: ${megabytes.join(", ")} MB`);
}
