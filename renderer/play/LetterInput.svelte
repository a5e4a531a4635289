<!--
@component Holds the focus while a word is guessed, and takes typed letters. As an application it
gets every key from a screen reader, whatever mode that is in.
-->
<script lang="ts">
  import type { Message } from '../../shared/base/message';
  import { keyForTyped, keysForComposed } from '../../shared/words/letters';
  import { spelledMessage } from '../../shared/words/word-news';
  import type { WordPlay } from '../../shared/words/word-play';
  import { useApp } from '../state/app.svelte';
  import { describedAs } from '../widgets/description';
  import { takeFocus } from '../widgets/focus';
  import { isCovered, isForPanel } from '../widgets/shortcuts';
  import { takeComposedText } from './composed-text';

  interface Props {
    word: WordPlay;
    /** What the space bar says again. */
    recap: Message;
    onguess: (key: string) => void;
    /** A letter of some other alphabet, as when the wrong layout is switched on. */
    onstray?: (letter: string) => void;
  }

  let { word, recap, onguess, onstray }: Props = $props();

  const app = useApp();
  const { t } = app;

  let input: HTMLElement;
  let composing = $state('');
  let hasLostAccent = false;

  const { alphabet } = $derived(word.drawn);

  export function focus(): void {
    input.focus();
  }

  function onText(text: string): void {
    for (const key of keysForComposed(text, alphabet)) onguess(key);
  }

  function onKey(event: KeyboardEvent): void {
    const isHere = event.target === input;
    if (event.key === 'Dead' && !isHere && !isCovered()) {
      // The accent went to a button. Without it the next letter would be a guess that nobody meant.
      hasLostAccent = true;
      return focus();
    }
    if (event.isComposing || !isForPanel(event)) return;
    const key = keyForTyped(event.key, alphabet);
    if (!key && /^\p{L}$/u.test(event.key)) onstray?.(event.key);
    if (event.key === ' ' && isHere) app.notices.spoken = { ...recap };
    else if (!key) return;
    event.preventDefault();
    if (key && !hasLostAccent) onguess(key);
    hasLostAccent = false;
  }

  /** A click on the scenery would leave the focus nowhere, and accents with nothing to go to. */
  function keepFocusHere({ relatedTarget }: FocusEvent): void {
    if (!relatedTarget)
      setTimeout(() => document.activeElement === document.body && input?.focus());
  }

  $effect(() => {
    app.alphabetInPlay = alphabet;
    return () => (app.alphabetInPlay = null);
  });
</script>

<svelte:window onkeydown={onKey} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  role="application"
  aria-label={t('word.input')}
  {...describedAs(t.text(spelledMessage(word)))}
  tabindex="0"
  bind:this={input}
  onfocusout={keepFocusHere}
  {@attach takeFocus}
  {@attach (element) =>
    takeComposedText(element, { ontext: onText, oncomposing: (text) => (composing = text) })}
>
  {#if composing}<span class="card" aria-hidden="true">{composing}</span>{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: var(--radius-small);
    outline-width: 2px;
    outline-offset: -2px;
    caret-color: transparent;
    cursor: default;
  }

  span {
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: calc(100% + var(--space-2));
    padding: 0 var(--space-2);
    font: 700 var(--text-title) var(--font-tile);
    white-space: nowrap;
  }
</style>
