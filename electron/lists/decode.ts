import { isUtf8 } from 'node:buffer';
import { message } from '../../shared/messages/message';
import { accept, refuse, type Result } from '../../shared/result';
import type { Encoding } from '../../shared/words/read-options';
import type { Report } from '../../shared/words/reading/report';

const SAMPLE_BYTES = 64 * 1024;
const CTRL_Z = '\u001A';

const BYTE_ORDER_MARKS: [string, Encoding][] = [
  ['fffe0000', 'utf-32'],
  ['0000feff', 'utf-32'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
  ['efbbbf', 'utf-8'],
];

function markedEncoding(bytes: Buffer): Encoding | undefined {
  const opening = bytes.toString('hex', 0, 4);
  return BYTE_ORDER_MARKS.find(([mark]) => opening.startsWith(mark))?.[1];
}

/** In UTF-16, every other byte of an alphabet's text is a small number that names the script. */
function unmarkedUtf16(bytes: Buffer): Encoding | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const [even = 0, odd = 0] = [0, 1].map(
    (side) => sample.filter((byte, at) => at % 2 === side && byte < 7).length / (sample.length / 2),
  );
  if (sample.length < 2 || Math.abs(even - odd) < 0.5) return undefined;
  return even > odd ? 'utf-16be' : 'utf-16le';
}

/** One bad byte should cost its line, and not garble the accents on all the others. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const text = bytes.toString('utf8', 0, 16 * SAMPLE_BYTES);
  const broken = text.match(/\uFFFD/g)?.length ?? 0;
  return (text.match(/[\u0080-\uFFFC]/g)?.length ?? 0) >= 2 * Math.max(broken, 1);
}

async function guessEncoding(bytes: Buffer, report: Report): Promise<Encoding> {
  const marked = markedEncoding(bytes);
  if (marked) return marked;
  const wide = unmarkedUtf16(bytes);
  if (!wide && (isUtf8(bytes) || isMostlyUtf8(bytes))) return 'utf-8';
  const guess = wide ?? (await import('./guess-encoding')).guessCodePage(bytes);
  report.assume(message('assumed.encoding', { encoding: message(`encoding.${guess}`) }));
  return guess;
}

async function textIn(bytes: Buffer, encoding: Encoding): Promise<string> {
  if (encoding === 'utf-8') return bytes.toString().replace(/^\uFEFF/, '');
  const { default: iconv } = await import('iconv-lite');
  const text = iconv.decode(bytes, encoding);
  // Half a character at the end means that the file was cut short, which must not go unseen.
  return encoding.startsWith('utf-16') && bytes.length % 2 === 1 && !/\n$/.test(text)
    ? `${text}\uFFFD`
    : text;
}

/** DOS ended a file with Ctrl-Z, and some programs padded it out with more, or with zeros. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && `${CTRL_Z}\0\r\n `.includes(text.charAt(end - 1))) end -= 1;
  return `${text.slice(0, end)}\n`;
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/(?![\s\x7F-\x9F])\p{Cc}/gu)?.length ?? 0;
  return controls > 1 && controls > sample.length / 30;
}

export async function decode(
  bytes: Buffer,
  chosen: Encoding | undefined,
  report: Report,
): Promise<Result<{ text: string; encoding: Encoding }>> {
  const encoding = chosen ?? (await guessEncoding(bytes, report));
  const text = withoutPadding(await textIn(bytes, encoding));
  return !chosen && isBinary(text) ? refuse('unread.notText') : accept({ text, encoding });
}
