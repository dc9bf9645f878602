// What host.cpp imports, as an Emscripten library. Module.inbox is a list of byte arrays.
addToLibrary({
  // The host replaces this one, since only it knows how it can be heard.
  host_yield: () => {},
  host_next_size: () => Module['inbox'][0]?.length ?? -1,
  host_take: (bytes) => HEAPU8.set(Module['inbox'].shift(), bytes),
  host_send: (bytes, size) => Module['send'](HEAPU8.subarray(bytes, bytes + size)),
});
