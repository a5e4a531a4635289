<!-- @component One step of reasoning, and what the player can do with it. -->
<script lang="ts">
  import Lightbulb from 'virtual:icon/lightbulb';
  import NotebookPen from 'virtual:icon/notebook-pen';
  import type { Snippet } from 'svelte';
  import { notesOf } from '../../shared/coach/fact';
  import { noteOn } from '../../shared/numbers/notes';
  import type { Note } from '../../shared/numbers/schemas';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { keepFocus } from '../widgets/focus';
  import CloseHint from './CloseHint.svelte';
  import type { ShownHint } from './hints.svelte';
  import Strip from './Strip.svelte';

  interface Props {
    hint: ShownHint;
    notes: Note[];
    onnotes: (notes: Note[]) => void;
    onanother: () => void;
    onclose: () => void;
    children?: Snippet;
  }

  let { hint, notes, onnotes, onanother, onclose, children }: Props = $props();

  const { t } = useApp();

  const toNote = $derived(hint.facts.flatMap(notesOf));
  const isNoted = $derived(
    toNote.every(({ digit, place, says }) => noteOn(notes, digit, place) === says),
  );
</script>

<Strip icon={Lightbulb} heading={hint.trying} message={hint.sentence}>
  <div class="row" role="presentation" onmousedown={keepFocus}>
    {#if toNote.length > 0 && !hint.isMidway}
      <Button icon={NotebookPen} unavailable={isNoted} onclick={() => onnotes(toNote)}>
        {isNoted ? t('hint.noted') : t('hint.note')}
      </Button>
    {/if}
    {#if hint.facts.length > 0}
      <Button primary={hint.isMidway} onclick={onanother}>
        {t(hint.isMidway ? 'common.next' : 'hint.another')}
      </Button>
    {/if}
    {#if !hint.isMidway}{@render children?.()}{/if}
    <CloseHint {onclose} />
  </div>
</Strip>

<style>
  .row {
    --button-padding: var(--space-2);
    margin-inline-start: auto;
  }
</style>
