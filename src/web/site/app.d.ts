// What the site's build makes of `src/web/mod.rs`.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function answer(route: string, body: Uint8Array): void;
export function explain_panic(): void;
