import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { message } from '../../../shared/base/message';
import { accept, refuse, type Result } from '../../../shared/base/result';
import { ENCODINGS, type Encoding } from '../../../shared/reader/corrections';
import type { Report } from '../../../shared/reader/report';

/** DOS ended a file with Ctrl-Z, and some programs padded it out with more, or with zeros. */
const CTRL_Z = '\u001A';
const PADDING = `${CTRL_Z}\0\r\n `;

/** What jschardet calls the encodings that the preview has under another name. */
const OUR_NAMES: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'utf-32-le': 'utf-32',
  'utf-32-be': 'utf-32',
  macroman: 'macintosh',
  ibm866: 'cp866',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
};

const DETECTED = [...ENCODINGS, ...Object.keys(OUR_NAMES), 'utf-16'];

function endBeforeMark(length: number, at: (place: number) => string): number {
  let end = length;
  for (let place = length - 1; place >= 0 && PADDING.includes(at(place)); place -= 1) {
    if (at(place) === CTRL_Z) end = place;
  }
  return end;
}

/** `chosen` is the player's own choice, which needs no detection. */
export function decode(
  bytes: Buffer,
  chosen: Encoding | undefined,
  report: Report,
): Result<{ text: string; encoding: Encoding }> {
  // jschardet takes a file with that mark for binary.
  const body = bytes.subarray(
    0,
    endBeforeMark(bytes.length, (at) => bytes.toString('latin1', at, at + 1)),
  );
  const found =
    chosen ??
    chardet.detect(body, { maxBytes: body.length + 1, includeEncodings: DETECTED }).encoding;
  if (!found) return refuse('unread.notText');
  const name = OUR_NAMES[found.toLowerCase()] ?? found.toLowerCase();
  const text = iconv.decode(bytes, name);
  const encoding =
    ENCODINGS.find((known) => known === name) ?? (name === 'utf-16' ? 'utf-16le' : 'windows-1252');
  // UTF-16 with no mark at its start is a guess too, and a few stray bytes can look like it.
  if (!name.startsWith('utf') || /^utf-16[lb]e$/.test(name)) {
    report.assume(message('assumed.encoding', { encoding: message(`encoding.${encoding}`) }));
  }
  return accept({
    text: text.slice(
      0,
      endBeforeMark(text.length, (at) => text.charAt(at)),
    ),
    encoding,
  });
}
