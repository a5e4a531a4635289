import type { Page } from '@playwright/test';
import { translatorFor } from '../../scripts/messages/catalogues';
import { LOCALES } from '../../shared/languages/locales';
import { faultsInLooks, USUAL_LOOK } from './looks';

/** The word and the keys of every game, by their accessible names in each language. */
const WORD_AND_KEYS = LOCALES.map(translatorFor)
  .flatMap((t) =>
    (
      [
        'word.title',
        'word.whatNext',
        'keys.keyboard',
        'keys.keypad',
        'board.yourGuess',
        'spelling.entry',
        'spelling.tiles.title',
        'pictureSafes.animals',
        'party.number.pick',
      ] as const
    ).map((id) => `[aria-label="${t(id)}"]`),
  )
  // What is beside the number board, in the keypad's place too.
  .concat('section ~ * form')
  .join();

/**
 * Everything on the top panel that is cut off, overlaps something, or is too small to press.
 * What a scrolling list holds is not cut off, but only large text may make a whole panel scroll.
 * Even then, a game's word and keys have to be in view without scrolling.
 */
export function layoutFaults(page: Page, looks = [USUAL_LOOK]) {
  return faultsInLooks(
    page,
    looks.map((look) => ({ ...look, inView: WORD_AND_KEYS })),
    ({ textSize, inView }) => {
      const SLACK = 1.5;
      const faults: string[] = [];
      const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
      const name = (node: Node) =>
        `"${(node.textContent?.trim() || (node as Element).outerHTML).slice(0, 40)}"`;

      const { scrollHeight, scrollWidth } = document.documentElement;
      if (scrollHeight > innerHeight || scrollWidth > innerWidth) faults.push('the page scrolls');
      const main = root.querySelector(':not([hidden]) > main');
      if (main && textSize <= 100 && main.scrollHeight > main.clientHeight + SLACK) {
        faults.push(`the panel scrolls by ${main.scrollHeight - main.clientHeight}px`);
      }

      for (const part of main?.querySelectorAll(inView) ?? []) {
        const below =
          part.getBoundingClientRect().bottom +
          main.scrollTop -
          main.getBoundingClientRect().bottom;
        if (below > SLACK)
          faults.push(`"${part.ariaLabel ?? part.tagName}" is ${Math.round(below)}px out of view`);
      }

      const pieces: { node: Node; owner: Element; box: DOMRect }[] = [];
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        const owner = node.parentElement;
        if (
          !owner ||
          !node.textContent?.trim() ||
          owner.closest('[hidden], .unseen, option, textarea, svg')
        )
          continue;
        const size = parseFloat(getComputedStyle(owner).fontSize);
        const range = document.createRange();
        range.selectNodeContents(node);
        // A line's box is taller than its letters, which fill about the middle two thirds of an em.
        for (const { x, y, width, height } of range.getClientRects()) {
          if (width > 0)
            pieces.push({
              node,
              owner,
              box: new DOMRect(x, y + height / 2 - size / 3, width, (size * 2) / 3),
            });
        }
        if (owner.closest('bdi, .anywhere:not(button *)')) continue;
        for (const word of node.textContent.matchAll(/\p{L}+/gu)) {
          range.setStart(node, word.index);
          range.setEnd(node, word.index + word[0].length);
          // A word in two scripts, such as an Arabic "and" joined to a name, has two boxes on one line.
          const [first, ...rest] = range.getClientRects();
          if (rest.some(({ top }) => top > first.top + first.height / 2))
            faults.push(`"${word[0]}" is broken across lines`);
        }
      }
      for (const owner of root.querySelectorAll('button, input, select, textarea')) {
        if (owner.closest('[hidden]')) continue;
        const box = owner.getBoundingClientRect();
        if (Math.min(box.width, box.height) < 43.5) faults.push(`${name(owner)} is under 44px`);
        pieces.push({ node: owner, owner, box });
      }

      const shown = pieces.map((piece) => {
        let { left, right, top, bottom } = piece.box;
        let scrolls = false;
        for (let frame = piece.node.parentElement; frame; frame = frame.parentElement) {
          const style = getComputedStyle(frame);
          const clips = style.overflowY !== 'visible';
          if (!clips && parseFloat(style.borderLeftWidth) === 0) continue;
          const edge = frame.getBoundingClientRect();
          scrolls ||= style.overflowY === 'auto';
          const spillsSideways = left < edge.left - SLACK || right > edge.right + SLACK;
          const spillsDown = !scrolls && (top < edge.top - SLACK || bottom > edge.bottom + SLACK);
          if (spillsSideways || spillsDown)
            faults.push(`${name(piece.node)} spills out of its box`);
          if (clips) [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
          if (spillsSideways || frame === root) break;
        }
        [left, right] = [left + SLACK, right - SLACK];
        return { ...piece, left, right, top, bottom: bottom - SLACK };
      });

      // A label's text belongs with the control that lies clear over it.
      const holds = (outer: Element, inner: Element) =>
        (outer.matches('input') ? (outer.closest('label') ?? outer) : outer).contains(inner);
      shown.forEach((a, place) => {
        for (const b of shown.slice(place + 1)) {
          const isOwnText = b.node === b.owner && holds(b.owner, a.owner);
          const meets =
            Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
            Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
          if (meets && !isOwnText) faults.push(`${name(a.node)} overlaps ${name(b.node)}`);
        }
      });
      return [...new Set(faults)];
    },
  );
}
