// The stories against `unriddle serve`, on a desktop.

import { after } from "node:test";
import { STORIES, testAll } from "./stories/index.js";
import { DESKTOP } from "./support/browser.js";
import { native } from "./support/hosts.js";

const host = await native();
after(host.stop);
// The static site runs them all in any case.
const isQuick = process.env.QUICK_STORIES === "1";
testAll(host.url, DESKTOP, isQuick ? STORIES.filter((_, index) => index % 3 === 0) : STORIES);
