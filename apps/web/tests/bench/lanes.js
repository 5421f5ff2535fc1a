// Takes the module and a file of puzzles. Prints the seconds with vectors and without, in turn, and then the solutions.

import { readFileSync } from "node:fs";

const ROUNDS = 7;
const [code, puzzles] = process.argv.slice(2).map((path) => readFileSync(path));
const module = new WebAssembly.Module(code);
// The solver's clock is the host's, and these puzzles have no time limit.
const imports = Object.fromEntries(
  WebAssembly.Module.imports(module).map(({ module }) => [module, new Proxy({}, { get: () => () => 0 })]),
);
const { memory, buffer, solve } = new WebAssembly.Instance(module, imports).exports;

/** @param {number} lanes */
function run(lanes) {
  const place = buffer(puzzles.length);
  const text = () => Buffer.from(memory.buffer, place, puzzles.length);
  text().set(puzzles);
  const start = performance.now();
  solve(lanes);
  return { seconds: (performance.now() - start) / 1000, solutions: text().toString() };
}

// The first round is for Node to compile the module fully.
const runs = Array.from({ length: ROUNDS + 1 }, () => [run(4), run(1)]).flat();
if (runs.some(({ solutions }) => solutions !== runs[0].solutions)) throw new Error("the solvers disagree");
const seconds = runs.slice(2).map((run) => run.seconds);
console.log(`${seconds.join(" ")}\n${runs[0].solutions.trimEnd()}`);
