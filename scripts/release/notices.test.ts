import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { licenceNotice } from './licence-notice';
import { packageFolderOf } from './notices';

describe('third-party notices', () => {
  it.each([
    ['/app/node_modules/a/index.js', '/app/node_modules/a'],
    ['/app/node_modules/a/node_modules/@b/c/lib/index.js', '/app/node_modules/a/node_modules/@b/c'],
    ['C:\\app\\node_modules\\a\\index.js', 'C:/app/node_modules/a'],
    ['../node_modules/@fonts/a/files/a.woff2', '../node_modules/@fonts/a'],
    ['/app/renderer/main.ts', undefined],
  ])('finds the package of %s', (file, folder) => {
    expect(packageFolderOf(file)).toBe(folder);
  });

  it("gives a package's own licence text", () => {
    expect(licenceNotice('node_modules/@fontsource/andika')).toContain('SIL OPEN FONT LICENSE');
  });

  it("credits the pictures to their author, and says that the text is not the package's", () => {
    const notice = licenceNotice('node_modules/@iconify-json/fluent-emoji-flat');
    expect(notice).toMatch(/no licence file.*Copyright \(c\) Microsoft Corporation.*Permission/s);
  });

  it('stops the build over any other package with no licence text', () => {
    const folder = mkdtempSync(join(tmpdir(), 'guesswork-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const manifest = { name: 'bare', version: '1.0.0', license: 'ISC' };
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
    expect(() => licenceNotice(folder)).toThrow('bare is bundled');
  });
});
