import { expect, type Guesswork } from './app';
import { entry } from './play';

export async function secretOfSafe(app: Guesswork, level: number): Promise<string> {
  await expect(entry(app.page)).toBeVisible();
  return (await app.saves()).safes.safes.find((safe) => safe.level === level).secret;
}
