const SLACK_BYTES = 3 * 1024 * 1024;

let sizeWhenTidy: number | undefined;

function heapSize(): number {
  return process.getHeapStatistics().totalPhysicalSize * 1024;
}

async function collect(): Promise<void> {
  const { Session } = await import('node:inspector/promises');
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}

/**
 * Gives memory back if the heap has grown. V8 answers a long run of saves by growing it by some
 * 20 MB for good, and the flags that would stop that crash a process that is already running.
 */
export async function trimHeap(): Promise<void> {
  if (heapSize() < (sizeWhenTidy ??= heapSize()) + SLACK_BYTES) return;
  // Play goes on just as well without it.
  await collect().catch(() => undefined);
  sizeWhenTidy = heapSize();
}
