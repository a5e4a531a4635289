import { describe, expect, it } from 'vitest';
import { signingFor } from './signing.mjs';

describe('signing', () => {
  it.each(['darwin', 'win32', 'linux'])(
    'drops empty secrets, and nothing else, on %s',
    (platform) => {
      const given = { CSC_LINK: '', WIN_CSC_LINK: '', APPLE_ID: '', EMPTY: '', CSC_NAME: 'Name' };
      expect(signingFor(platform, given).env).toEqual({ EMPTY: '', CSC_NAME: 'Name' });
    },
  );

  it('signs a Mac build ad hoc only when there is no certificate', () => {
    expect(signingFor('darwin', { CSC_LINK: '' }).args).toContain('-c.mac.identity=-');
    expect(signingFor('darwin', { CSC_LINK: 'certificate.p12' }).args).toEqual([]);
  });

  it.each(['win32', 'linux'])('leaves an unsigned build alone on %s', (platform) => {
    expect(signingFor(platform, {}).args).toEqual([]);
  });
});
