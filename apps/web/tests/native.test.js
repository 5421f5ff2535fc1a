// Every story against `unriddle serve`, on a desktop.

import { after } from "node:test";
import { testAll } from "./stories/index.js";
import { native } from "./support/hosts.js";

const host = await native();
after(host.stop);
testAll(host.url, { width: 1200, height: 800 });
