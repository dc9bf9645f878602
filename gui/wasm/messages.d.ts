// What passes between socket.js and worker.js.

export type ToWorker =
  | { module: WebAssembly.Module }
  | { command: string; leash: string }
  | { request: string; body: string | Blob };

export type FromWorker = { line: string } | { hearsStop: boolean } | { failure: string };
