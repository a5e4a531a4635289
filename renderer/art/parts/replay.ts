import type { Attachment } from 'svelte/attachments';

/** Plays an element's animation again at each beat, which costs far less than drawing it anew. */
export function replayAt(beat: number): Attachment<SVGElement> {
  return (element) => {
    if (beat === 0) return;
    element.style.animationName = 'none';
    // Asking for the animations is what makes the browser notice that there is none.
    element.getAnimations();
    element.style.animationName = '';
  };
}
