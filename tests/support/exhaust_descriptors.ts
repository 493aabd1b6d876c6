// For `deno run --preload`. After SIGUSR2, takes every descriptor that becomes free, as a flood of connections would.
function takeFreeDescriptors(): void {
  try {
    while (true) Deno.openSync("/dev/null");
  } catch {
    // No descriptor is free.
  }
}

Deno.addSignalListener("SIGUSR2", () => {
  takeFreeDescriptors();
  setInterval(takeFreeDescriptors, 1);
  console.error(JSON.stringify({ event: "descriptors_exhausted" }));
});
