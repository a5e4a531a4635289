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

function withoutEndMark(text: string): string {
  let end = text.length;
  for (let place = end - 1; place >= 0 && PADDING.includes(text.charAt(place)); place -= 1) {
    if (text[place] === CTRL_Z) end = place;
  }
  return text.slice(0, end);
}

function encodingOf(bytes: Buffer): Encoding | undefined {
  // jschardet takes a file with an end mark for binary.
  const body = bytes.subarray(0, withoutEndMark(bytes.toString('latin1')).length);
  const options = { maxBytes: body.length + 1, includeEncodings: DETECTED };
  const name = chardet.detect(body, options).encoding?.toLowerCase() ?? '';
  if (name === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return OUR_NAMES[name] ?? ENCODINGS.find((known) => known === name);
}

/** Decodes once, in the encoding that it names: the player's choice, or else the detected one. */
export function decode(
  bytes: Buffer,
  chosen: Encoding | undefined,
  report: Report,
): Result<{ text: string; encoding: Encoding }> {
  const encoding = chosen ?? encodingOf(bytes);
  if (!encoding) return refuse('unread.notText');
  const text = iconv.decode(bytes, encoding, { stripBOM: false });
  // UTF-16 with no mark at its start is a guess too, and a few stray bytes can look like it.
  if (encoding !== 'utf-8' && !text.startsWith('\uFEFF')) {
    report.assume(message('assumed.encoding', { encoding: message(`encoding.${encoding}`) }));
  }
  return accept({ text: withoutEndMark(text.replace(/^\uFEFF/, '')), encoding });
}
