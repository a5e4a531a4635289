// What teachers write around a list, in the app's languages.

function anyOf(patterns: string): string {
  return `(?:${patterns.split(/,\s*/).join('|')})`;
}

const OF_A_TITLE = anyOf(String.raw`spellings?, vocab(?:ulary)?, words, word ?list, \p{L}*wörter,
  wortliste, wortschatz, diktat, mots, vocabulaire, dictée, palabras, vocabulario, dictado, parole,
  dettato, palavras, vocabulário, ditado, słowa, słówka, wyrazy, dyktando, слова, словник, диктант,
  (?:ال)?كلمات, (?:ال)?مفردات, إملاء`);
const COUNTED =
  anyOf(`week, list[aeo]?, unit[éà]?, lesson, grade, year, class, woche, lektion, semaine,
  leçon, semana, unidade?, lección, lição, settimana, lezione, tydzień, lekcja, тиждень, урок, الأسبوع, الدرس`);
const EXTRA = anyOf(
  `bonus, challenge, extension, review, zusatz, défi, reto, sfida, desafio, wyzwanie, додатково`,
);
const TO_THE_READER =
  anyOf(String.raw`(?:best|kind|warm|many) (?:wishes|regards|thanks), sent from my .*,
  (?:dear|hi|hello|liebe|chers|queridas|estimad[ao]s|cari|gentili|prezados|queridos|drodzy|szanowni|шановні) \S+(?: \S+)?,
  yours \S+, .*grüßen?, (?:bien )?cordialement, un saludo, saludos cordiales, atentamente, cordiali saluti,
  atenciosamente, pozdrawiam, z poważaniem, з повагою, مع (?:أطيب )?(?:ال)?تحيات.*`);

export const IN_A_TITLE = new RegExp(
  String.raw`(?<!\p{L})(?:${OF_A_TITLE}(?!\p{L})|${COUNTED} \p{Nd})`,
  'iu',
);
export const HEADING_ALONE = new RegExp(
  String.raw`^(?:(?:${EXTRA} )?${OF_A_TITLE}|${EXTRA}|${COUNTED} \p{Nd}+)$`,
  'iu',
);
export const GREETING = new RegExp(`^${TO_THE_READER}[,.!]?$`, 'iu');

/** A dictionary's "n.m." or "adj.". */
export const WORD_CLASS = String.raw`(?:n|[nsv]\.? ?[fimt]|v|vb|adj|adv|expr|loc|pr[eé]p|pron|conj|pl)\.`;
