// Node cannot start a worker from TypeScript, and compiling it afresh for each test is slow.
import { build } from 'vite';
import type { TestProject } from 'vitest/node';

async function bundle(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: 'electron/lists/worker.ts', outDir: '.cache/list-worker' },
  });
}

export default async function setup(project: TestProject): Promise<void> {
  await bundle();
  project.onTestsRerun(bundle);
}
