// Every story against `unriddle serve`, on a desktop.

import { after } from "node:test";
import { testAll } from "./stories/index.js";
import { DESKTOP } from "./support/browser.js";
import { native } from "./support/hosts.js";

const host = await native();
after(host.stop);
testAll(host.url, DESKTOP);
