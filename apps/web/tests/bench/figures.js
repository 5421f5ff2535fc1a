// What the benchmark's parts share.

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
export const median = (values) => quantile(values, 0.5);

/** Prints a figure beside its bound. A figure beyond it fails the benchmark. */
export function report(what, value, most, unit, more = "") {
  console.log(`${value <= most ? "ok   " : "SHORT"} ${what}: ${Math.round(value)} ${unit}, of at most ${most}${more}`);
  if (!(value <= most)) process.exitCode = 1;
}
