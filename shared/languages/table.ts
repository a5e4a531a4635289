/** All that Guesswork knows of a language, apart from its messages and its word lists. */
export interface Language {
  /**
   * Its alphabet in order, as Unicode's CLDR has it. Each group is one key: the first letter, which
   * reveals the others too.
   */
  letters: string;
  direction?: 'rtl';
  /** `makeWords`: a capital makes another word, so none is forgiven. `dottedI`: the capital of i is İ. */
  capitals?: 'makeWords' | 'dottedI';
  /** Marks that a list may print and people do not write. */
  optional?: RegExp;
  /** What else its words are written with, besides a hyphen and an apostrophe. */
  signs?: string;
  /** The rows of its keyboards, in the order that they are read. */
  keyboard?: string;
  /** For a language that the app speaks: each tag that it has messages for, with its own name. */
  locales?: Record<string, string>;
  /** The font family that has its letters, where those are not Latin. */
  font?: string;
  /** It may still lack messages, and plays the English words. */
  isDraft?: true;
}

export const HALF_SPACE = '\u200C';

const STRESS = /\u0301/u;
const ARABIC_VOWELS = /[\u064B-\u0652\u0670]|\u0640/u;
const HEBREW_VOWELS = /(?=\p{M})[\u0591-\u05C7]/u;

/** One row for each language. When a list's letters fit several, the earliest is proposed. */
// prettier-ignore
export const LANGUAGE_TABLE = {
  en: { letters: 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z', locales: { 'en-US': 'English (US)', 'en-GB': 'English (UK)' }, keyboard: 'QWERTYUIOP ASDFGHJKL ZXCVBNM' },
  es: { letters: 'AÁ B C D EÉ F G H IÍ J K L M N Ñ OÓ P Q R S T UÚÜ V W X Y Z', locales: { es: 'Español' }, keyboard: 'QWERTYUIOP ASDFGHJKLÑ ZXCVBNM' },
  fr: { letters: 'AÀÂ Æ B CÇ D EÉÈÊË F G H IÎÏ J K L M N OÔ Œ P Q R S T UÙÛÜ V W X YŸ Z', locales: { fr: 'Français' }, keyboard: 'AZERTYUIOP QSDFGHJKLM WXCVBN' },
  de: { letters: 'AÄ B C D E F G H I J K L M N OÖ P Q R S ß T UÜ V W X Y Z', capitals: 'makeWords', locales: { de: 'Deutsch' }, keyboard: 'QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNM' },
  pt: { letters: 'AÁÀÂÃ B CÇ D EÉÊ F G H IÍ J K L M N OÓÒÔÕ P Q R S T UÚ V W X Y Z', locales: { 'pt-BR': 'Português (Brasil)' }, keyboard: 'QWERTYUIOP ASDFGHJKLÇ ZXCVBNM' },
  it: { letters: 'AÀ B C D EÉÈ F G H IÌ J K L M N OÒ P Q R S T UÙ V W X Y Z', locales: { it: 'Italiano' } },
  nl: { letters: 'AÁÄ B C D EÉË F G H IÍÏ J K L M N OÓÖ P Q R S T UÚÜ V W X Y Z' },
  sv: { letters: 'AÀ B C D EÉ F G H I J K L M N O P Q R S T U V W X Y Z Å Ä Ö' },
  nb: { letters: 'AÀ B C D EÉ F G H I J K L M N OÓÒÔ P Q R S T U V W X Y Z Æ Ø Å' },
  da: { letters: 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Æ Ø Å' },
  fi: { letters: 'A B C D E F G H I J K L M N O P Q R SŠ T U V W X Y ZŽ Å Ä Ö' },
  pl: { letters: 'A Ą B C Ć D E Ę F G H I J K L Ł M N Ń O Ó P R S Ś T U W Y Z Ź Ż', locales: { pl: 'Polski' } },
  cs: { letters: 'AÁ B C Č DĎ EÉĚ F G H IÍ J K L M NŇ OÓ P Q R Ř S Š TŤ UÚŮ V W X YÝ Z Ž' },
  sk: { letters: 'AÁ Ä B C Č DĎ EÉ F G H IÍ J K LĹĽ M NŇ OÓ Ô P Q RŔ S Š TŤ UÚ V W X YÝ Z Ž' },
  hu: { letters: 'AÁ B C D EÉ F G H IÍ J K L M N OÓ ÖŐ P R S T UÚ ÜŰ V Y Z' },
  ro: { letters: 'A Ă Â B C D E F G H I Î J K L M N O P Q R S Ș T Ț U V W X Y Z' },
  hr: { letters: 'A B C Č Ć D Đ E F G H I J K L M N O P R S Š T U V Z Ž' },
  sl: { letters: 'A B C Č D E F G H I J K L M N O P R S Š T U V Z Ž' },
  lt: { letters: 'A Ą B C Č D E Ę Ė F G H I Į Y J K L M N O P R S Š T U Ų Ū V Z Ž' },
  lv: { letters: 'A Ā B C Č D E Ē F G Ģ H I Ī J K Ķ L Ļ M N Ņ O P R S Š T U Ū V Z Ž' },
  et: { letters: 'A B C D E F G H I J K L M N O P Q R S Š Z Ž T U V W Õ Ä Ö Ü X Y' },
  is: { letters: 'A Á B D Ð E É F G H I Í J K L M N O Ó P R S T U Ú V X Y Ý Þ Æ Ö' },
  ca: { letters: 'AÀ B CÇ D EÉÈ F G H IÍÏ J K L M N OÓÒ P Q R S T UÚÜ V W X Y Z' },
  cy: { letters: 'AÁÀÂÄ B C D EÉÈÊË F G H IÍÌÎÏ J L M N OÓÒÔÖ P R S T UÚÙÛÜ WẂẀŴẄ YÝỲŶŸ' },
  ga: { letters: 'AÁ B C D EÉ F G H IÍ L M N OÓ P R S T UÚ' },
  af: { letters: 'AÁÂ B C D EÉÈÊË F G H IÎÏ J K L M N OÔÖ P Q R S T UÛ V W X Y Z' },
  sq: { letters: 'A B C Ç D E Ë F G H I J K L M N O P Q R S T U V X Y Z' },
  mt: { letters: 'AÀ B Ċ D EÈ F Ġ G H Ħ IÌ J K L M N OÒ P Q R S T UÙ V W X Ż Z' },
  tr: { letters: 'A B C Ç D E F G Ğ H I İ J K L M N O Ö P R S Ş T U Ü V Y Z', capitals: 'dottedI' },
  az: { letters: 'A B C Ç D E Ə F G Ğ H X I İ J K Q L M N O Ö P R S Ş T U Ü V Y Z', capitals: 'dottedI' },
  id: { letters: 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z' },
  vi: { letters: 'AÀẢÃÁẠ ĂẰẲẴẮẶ ÂẦẨẪẤẬ B C D Đ EÈẺẼÉẸ ÊỀỂỄẾỆ G H IÌỈĨÍỊ K L M N OÒỎÕÓỌ ÔỒỔỖỐỘ ƠỜỞỠỚỢ P Q R S T UÙỦŨÚỤ ƯỪỬỮỨỰ V X YỲỶỸÝỴ' },
  ru: { letters: 'А Б В Г Д ЕЁ Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я', optional: STRESS },
  uk: { letters: 'А Б В Г Ґ Д Е Є Ж З И І Ї Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ь Ю Я', optional: STRESS, locales: { uk: 'Українська' }, font: 'Nunito Variable', keyboard: 'ЙЦУКЕНГШЩЗХЇЪ ФІЫВАПРОЛДЖЄЭ ЯЧСМИТЬБЮҐ' },
  bg: { letters: 'А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ь Ю Я', optional: STRESS },
  sr: { letters: 'А Б В Г Д Ђ Е Ж З И Ј К Л Љ М Н Њ О П Р С Т Ћ У Ф Х Ц Ч Џ Ш', optional: STRESS },
  be: { letters: 'А Б В Г Д Е Ё Ж З І Й К Л М Н О П Р С Т У Ў Ф Х Ц Ч Ш Ы Ь Э Ю Я', optional: STRESS },
  mk: { letters: 'А Б В Г Д Ѓ Е Ж З Ѕ И Ј К Л Љ М Н Њ О П Р С Т Ќ У Ф Х Ц Ч Џ Ш', optional: STRESS },
  kk: { letters: 'А Ә Б В Г Ғ Д Е Ё Ж З И Й К Қ Л М Н Ң О Ө П Р С Т У Ұ Ү Ф Х Һ Ц Ч Ш Щ Ъ Ы І Ь Э Ю Я', optional: STRESS },
  el: { letters: 'ΑΆ Β Γ Δ ΕΈ Ζ ΗΉ Θ ΙΊΪΪ́ Κ Λ Μ Ν Ξ ΟΌ Π Ρ Σ Τ ΥΎΫΫ́ Φ Χ Ψ ΩΏ' },
  hy: { letters: 'Ա Բ Գ Դ Ե Զ Է Ը Թ Ժ Ի Լ Խ Ծ Կ Հ Ձ Ղ Ճ Մ Յ Ն Շ Ո Չ Պ Ջ Ռ Ս Վ Տ Ր Ց Ւ Փ Ք Օ Ֆ' },
  ka: { letters: 'Ა Ბ Გ Დ Ე Ვ Ზ Თ Ი Კ Ლ Მ Ნ Ო Პ Ჟ Რ Ს Ტ Უ Ფ Ქ Ღ Ყ Შ Ჩ Ც Ძ Წ Ჭ Ხ Ჯ Ჰ' },
  he: { letters: 'א ב ג ד ה ו ז ח ט י כך ל מם נן ס ע פף צץ ק ר ש ת', optional: HEBREW_VOWELS, direction: 'rtl' },
  ar: { letters: 'ء اأإآ ب ة ت ث ج ح خ د ذ ر ز س ش ص ض ط ظ ع غ ف ق ك ل م ن ه وؤ ى يئ', optional: ARABIC_VOWELS, direction: 'rtl', locales: { ar: 'العربية' }, font: 'Baloo', keyboard: 'ذدجحخهعغفقثصض طكمنتالبيسش ظزوةىرؤءئ' },
  fa: { letters: 'آ ا ءأؤئ ب پ ت ث ج چ ح خ د ذ ر ز ژ س ش ص ض ط ظ ع غ ف ق ک گ ل م ن و هة ی', optional: ARABIC_VOWELS, direction: 'rtl', signs: HALF_SPACE },
  ur: { letters: 'ا ب پ ت ٹ ث ج چ ح خ د ڈ ذ ر ڑ ز ژ س ش ص ض ط ظ ع غ ف ق ک گ ل م ن و ہ ھ ء ی ے', optional: ARABIC_VOWELS, direction: 'rtl' },
  hi: { letters: 'ॐ अ आ इ ई उ ऊ ऋ ऌ ऍ ए ऐ ऑ ओ औ क ख ग घ ङ च छ ज झ ञ ट ठ ड ढ ण त थ द ध न प फ ब भ म य र ल ळ व श ष स ह ऽ' },
  bn: { letters: 'অ আ ই ঈ উ ঊ ঋ ৠ ঌ ৡ এ ঐ ও ঔ ক খ গ ঘ ঙ চ ছ জ ঝ ঞ ট ঠ ড ঢ ণ ত ৎ থ দ ধ ন প ফ ব ভ ম য র ল শ ষ স হ ঽ' },
  pa: { letters: 'ੴ ੳ ਉ ਊ ਓ ਅ ਆ ਐ ਔ ੲ ਇ ਈ ਏ ਸ ਹ ਕ ਖ ਗ ਘ ਙ ਚ ਛ ਜ ਝ ਞ ਟ ਠ ਡ ਢ ਣ ਤ ਥ ਦ ਧ ਨ ਪ ਫ ਬ ਭ ਮ ਯ ਰ ਲ ਵ ੜ' },
  gu: { letters: 'ૐ અ આ ઇ ઈ ઉ ઊ ઋ ૠ ઍ એ ઐ ઑ ઓ ઔ ક ખ ગ ઘ ઙ ચ છ જ ઝ ઞ ટ ઠ ડ ઢ ણ ત થ દ ધ ન પ ફ બ ભ મ ય ર લ વ શ ષ સ હ ળ ઽ' },
  ta: { letters: 'அ ஆ இ ஈ உ ஊ எ ஏ ஐ ஒ ஓ ஔ ஃ க ங ச ஞ ட ண த ந ப ம ய ர ல வ ழ ள ற ன ஜ ஷ ஸ ஹ' },
  te: { letters: 'అ ఆ ఇ ఈ ఉ ఊ ఋ ౠ ఌ ౡ ఎ ఏ ఐ ఒ ఓ ఔ క ఖ గ ఘ ఙ చ ఛ జ ఝ ఞ ట ఠ డ ఢ ణ త థ ద ధ న ప ఫ బ భ మ య ర ఱ ల వ శ ష స హ ళ' },
  kn: { letters: 'ಅ ಆ ಇ ಈ ಉ ಊ ಋ ೠ ಌ ೡ ಎ ಏ ಐ ಒ ಓ ಔ ಕ ಖ ಗ ಘ ಙ ಚ ಛ ಜ ಝ ಞ ಟ ಠ ಡ ಢ ಣ ತ ಥ ದ ಧ ನ ಪ ಫ ಬ ಭ ಮ ಯ ರ ಱ ಲ ವ ಶ ಷ ಸ ಹ ಳ ಽ' },
  ml: { letters: 'അ ആ ഇ ഈ ഉ ഊ ഋ എ ഏ ഐ ഒ ഓ ഔ ക ഖ ഗ ഘ ങ ച ഛ ജ ഝ ഞ ട ഠ ഡ ഢ ണ ത ഥ ദ ധ ന പ ഫ ബ ഭ മ യ ര ല വ ശ ഷ സ ഹ ള ഴ റ' },
  th: { letters: 'ฯ ก ข ฃ ค ฅ ฆ ง จ ฉ ช ซ ฌ ญ ฎ ฏ ฐ ฑ ฒ ณ ด ต ถ ท ธ น บ ป ผ ฝ พ ฟ ภ ม ย ร ฤ ล ฦ ว ศ ษ ส ห ฬ อ ฮ ะ าๅ ำ เ แ โ ใ ไ' },
  ja: { letters: 'あアぁァ いイぃィ うウぅゥヴ えエぇェ おオぉォ かカヵがガ きキぎギ くクぐグ けケヶげゲ こコごゴ さサざザ しシじジ すスずズ せセぜゼ そソぞゾ たタだダ ちチぢヂ つツっッづヅ てテでデ とトどド なナ にニ ぬヌ ねネ のノ はハばぱバパ ひヒびぴビピ ふフぶぷブプ へヘべぺベペ ほホぼぽボポ まマ みミ むム めメ もモ やヤゃャ ゆユゅュ よヨょョ らラ りリ るル れレ ろロ わワゎヮ ゐヰ ゑヱ をヲ んン' },
  ko: { letters: 'ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅛ ㅜ ㅠ ㅡ ㅣ' },
} as const satisfies Record<string, Language>;

/** For words in a script that no language here has. Their keys are the letters that they use. */
export const UNKNOWN_LANGUAGE = 'und';

export const LANGUAGES: string[] = Object.keys(LANGUAGE_TABLE);

export function aboutLanguage(language: string): Language {
  const table: Record<string, Language> = LANGUAGE_TABLE;
  return table[language] ?? { letters: '' };
}
