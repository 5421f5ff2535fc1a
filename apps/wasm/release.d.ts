// What build.mjs puts into the site's scripts.

interface Asset {
  url: string;
  integrity: string;
  size: number;
}

declare const ENGINES: Record<"play" | "pictures" | "full", { worker: Asset; binary: Asset }>;

declare const MANIFEST: { url: string; integrity: string; revision: string | null }[];

/** What wasm-bindgen wrote for the worker's engine. */
declare module "bindings" {
  export default function instantiate(source: { module_or_path: BufferSource }): Promise<{ memory: WebAssembly.Memory }>;
  export function answer(message: Uint8Array): void;
}
