// What Emscripten's generated ringside.js offers, as far as it is used.

interface Settings {
  inbox: Uint8Array[];
  send(bytes: Uint8Array): void;
  print(line: string): void;
  instantiateWasm(
    imports: { env: WebAssembly.ModuleImports },
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}

/** A file system in the program's memory. */
interface Files {
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

export default function start(settings: Settings): Promise<{ FS: Files }>;
