import { LANGUAGES } from '../../languages/table';

export type Role = 'word' | 'clue' | 'category' | 'picture' | 'other';

/** What people call their columns, in the languages that lists most often come in. */
const NAMES: Record<Role, string> = {
  word: `word words answer answers term terms phrase phrases vocabulary vocab spelling spellings
    solution wort wörter begriff lösung antwort vokabel mot mots réponse terme palabra palabras
    respuesta término parola parole risposta palavra palavras resposta woord woorden ord sana
    słowo słowa hasło wyraz slovo szó kelime sözcük слово слова ответ λέξη λέξεις كلمة الكلمة الكلمات`,
  clue: `clue clues hint hints definition definitions meaning description question riddle tip
    comment translation hinweis tipp bedeutung beschreibung erklärung frage übersetzung indice
    définition traduction pista pistas definición significado descripción pregunta traducción
    indizio definizione suggerimento dica definição omschrijving ledtråd vihje podpowiedź
    wskazówka opis nápověda ipucu anlam подсказка определение описание значение вопрос
    підказка ορισμός στοιχείο значення переклад znaczenie tłumaczenie significato traduzione
    tradução sens المعنى معنى الترجمة`,
  category: `category categories topic theme group subject lesson kategorie thema gruppe catégorie
    thème categoría categoria tema categorie kategori kategoria категория категорія тема κατηγορία`,
  picture: 'picture emoji',
  other: 'no nr num number id index rank count frequency level difficulty length date score',
};

function folded(name: string): string {
  return name.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(/\s+/).map((name) => [folded(name), role as Role] as const),
  ),
);

/** What a column with this heading holds: "Spelling word" holds words, and "word_id" does not. */
export function roleOf(heading: string): Role | undefined {
  if (heading.length > 40) return undefined;
  const parts = folded(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).match(/\p{L}+/gu) ?? [];
  if (parts.length > 3 || /^(?:an?|the)$/.test(parts[0] ?? '')) return undefined;
  const roles = parts.map((part) => ROLES.get(part));
  const mostTellingFirst: Role[] = ['other', 'clue', 'category', 'picture', 'word'];
  return mostTellingFirst.find((role) => roles.includes(role));
}

/** The languages that schools teach most. */
const TAUGHT = ['en', 'es', 'fr', 'de', 'it', 'pt', 'la', 'ru', 'zh', 'ja', 'ar'];

let languageNames: Set<string> | undefined;

/** "French", "Français" or "franska". */
export function isLanguageName(heading: string): boolean {
  languageNames ??= new Set(
    LANGUAGES.flatMap((language) => {
      const names = new Intl.DisplayNames(language, { type: 'language' });
      return [language, ...TAUGHT].map((named) => folded(names.of(named) ?? ''));
    }),
  );
  return languageNames.has(folded(heading));
}
