import { IntlMessageFormat } from 'intl-messageformat';
import { en } from './en';

type Element = ReturnType<IntlMessageFormat['getAst']>[number];
type Texts = Record<string, string | readonly string[] | undefined>;

/** Every element of a message, however deeply it is nested. */
function flatten(elements: Element[]): Element[] {
  return elements.flatMap((element) => {
    if ('children' in element) return [element, ...flatten(element.children)];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element, ...branches.flatMap(({ value }) => flatten(value))];
  });
}

function elementsOf(pattern: string, locale: string): Element[] {
  return flatten(new IntlMessageFormat(pattern, locale).getAst());
}

const LITERAL = 0;

/** Its parameters and tags, and the cases of each `select`. */
function signatureOf(elements: Element[]): string {
  const names = elements.flatMap((element) => {
    if (element.type === LITERAL || !('value' in element)) return [];
    if ('children' in element) return `<${element.value}>`;
    if (!('options' in element) || 'pluralType' in element) return element.value;
    return Object.keys(element.options).map((name) => `${element.value}:${name}`);
  });
  return [...new Set(names)].sort().join(' ');
}

function missingForms(elements: Element[], locale: string): string[] {
  return elements.flatMap((element) => {
    if (!('pluralType' in element)) return [];
    const rules = new Intl.PluralRules(locale, { type: element.pluralType });
    return rules.resolvedOptions().pluralCategories.filter((form) => !(form in element.options));
  });
}

/** Keys and names that are the same in every language. */
function fixedWordsIn(pattern: string): string {
  const found = pattern.match(/\b(F[13]|Fermi|Pico|Bagels|Guesswork)|--\w+/g);
  return [...new Set(found)].sort().join(' ');
}

function faultsInMessage(english: string, pattern: string, locale: string): string[] {
  const elements = elementsOf(pattern, locale);
  const [wanted, found] = [signatureOf(elementsOf(english, 'en')), signatureOf(elements)];
  const lacking = fixedWordsIn(english)
    .split(' ')
    .filter((word) => !pattern.includes(word));
  return [
    ...(found === wanted ? [] : [`has the parameters "${found}", and needs "${wanted}"`]),
    ...missingForms(elements, locale).map((form) => `lacks the plural form "${form}"`),
    ...lacking.map((word) => `lacks "${word}"`),
  ];
}

function faultsIn(english: Texts[string], text: Texts[string], locale: string): string[] {
  if (english === undefined) return ['is not a message'];
  if (!text) return ['is missing'];
  if (typeof english !== 'string') {
    const isWhole = typeof text !== 'string' && new Set(text).size === english.length;
    return isWhole && text.length === english.length
      ? []
      : [`needs ${english.length} different lines`];
  }
  try {
    return faultsInMessage(english, String(text), locale);
  } catch (error) {
    return [`is not sound ICU: ${String(error)}`];
  }
}

/** How a catalogue fails to match the English one, a line for each fault. */
export function catalogueFaults(catalogue: Texts, locale: string): string[] {
  const english: Texts = en;
  return Object.keys({ ...english, ...catalogue }).flatMap((id) =>
    faultsIn(english[id], catalogue[id], locale).map((fault) => `${id} ${fault}`),
  );
}
