import { Parser } from 'htmlparser2';

export interface XmlElement {
  /** Without its prefix. */
  tag: string;
  attributes: Record<string, string>;
  text: string;
  children: XmlElement[];
}

/** Holds only one of the wanted elements at a time, so that a large sheet takes little memory. */
export function eachElement(
  xml: string,
  wanted: string[],
  visit: (element: XmlElement) => void,
): void {
  const open: XmlElement[] = [];
  const onopentag = (name: string, attributes: Record<string, string>): void => {
    const element = { tag: name.replace(/^.*:/, ''), attributes, text: '', children: [] };
    open.at(-1)?.children.push(element);
    if (open.length > 0 || wanted.includes(element.tag)) open.push(element);
  };
  const ontext = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  const onclosetag = (): void => {
    const element = open.pop();
    if (element && open.length === 0) visit(element);
  };
  new Parser({ onopentag, ontext, onclosetag }, { xmlMode: true }).end(xml);
}

export function elementsIn(xml: string, tag: string): XmlElement[] {
  const found: XmlElement[] = [];
  eachElement(xml, [tag], (element) => found.push(element));
  return found;
}

/** The elements found by following a path of tags. */
export function childrenOf(element: XmlElement | undefined, ...path: string[]): XmlElement[] {
  return path.reduce(
    (parents, name) =>
      parents.flatMap(({ children }) => children.filter(({ tag }) => tag === name)),
    element ? [element] : [],
  );
}
