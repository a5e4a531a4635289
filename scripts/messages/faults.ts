import { IntlMessageFormat } from 'intl-messageformat';

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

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

/** The names of the values that a message takes. */
export function parametersOf(pattern: string): string[] {
  const names = elementsOf(pattern, 'en').flatMap((element) =>
    element.type === LITERAL || 'children' in element || !('value' in element) ? [] : element.value,
  );
  return [...new Set(names)];
}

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

/** How a translation fails to match its English. */
export function faultsIn(english: string, translation: string, locale: string): string[] {
  try {
    return faultsInMessage(english, translation, locale);
  } catch (error) {
    return [`is not sound ICU: ${String(error)}`];
  }
}
