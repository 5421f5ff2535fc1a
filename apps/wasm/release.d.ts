/** What the build writes at the top of the service worker. */
declare const RELEASE: { version: string; files: string[] };
