import { expose } from 'comlink';
import { createCoach } from '../../shared/coach/coach';

const STRATEGIES = import.meta.glob<string>('./*.bin', {
  base: '../../resources/strategies',
  query: '?url',
  import: 'default',
  eager: true,
});

async function loadStrategy(name: string): Promise<Uint8Array | null> {
  const url = STRATEGIES[`./${name}.bin`];
  return url ? (await fetch(url)).bytes() : null;
}

expose(createCoach(loadStrategy));
