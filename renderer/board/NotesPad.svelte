<script lang="ts">
  import { certainAt, noteOn } from '../../shared/numbers/notes';
  import type { Shape } from '../../shared/numbers/rules';
  import type { Note } from '../../shared/numbers/schemas';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import { scrollToShow } from '../widgets/scroll';
  import { closesOnEscape } from './escape';
  import NotedDigit from './NotedDigit.svelte';

  interface Props {
    shape: Shape;
    notes: Note[];
    onnote: (digit: string, place: number | null) => void;
    onclose: () => void;
  }

  let { shape, notes, onnote, onclose }: Props = $props();

  const { t } = useApp();

  let place = $state<number | null>(null);

  const places = $derived([
    { value: null, label: t('notes.anywhere') },
    ...Array.from({ length: shape.length }, (_, value) => ({
      value,
      label: t('notes.place', { place: value + 1 }),
    })),
  ]);
</script>

<svelte:window onkeydowncapture={closesOnEscape(onclose)} />

<!-- The places stand in the order of the digits, whichever way the language reads. -->
<section class="stack" dir="ltr" aria-label={t('notes.title')} {@attach scrollToShow}>
  <Choice
    labelAt="beside"
    label={t('notes.title')}
    value={place}
    options={places}
    onchange={(chosen) => (place = chosen)}
  >
    {#snippet face(at, label)}
      {const digit = $derived(at !== null && certainAt(notes, at))}
      {const latest = $derived(notes.findLast((note) => at !== null && note.place === at))}
      {label}{#if digit}<NotedDigit {digit} says="certain" />{:else if latest}<NotedDigit
          digit={latest.digit}
          says={latest.says}
        />{/if}
    {/snippet}
  </Choice>
  <div class="digits">
    {#each [...shape.digits] as digit (digit)}
      {const says = $derived(noteOn(notes, digit, place))}
      <Button
        repeats
        aria-label={t('notes.digit', { digit, says: says ?? 'none' })}
        onclick={() => onnote(digit, place)}
      >
        <NotedDigit {digit} {says} />
      </Button>
    {/each}
  </div>
  <p class="note" dir={t.direction}>{t('notes.howTo')}</p>
</section>

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-1);
    border-top: var(--border);
    background: var(--paper);
  }

  .digits {
    --button-padding: 0;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr));
    gap: var(--space-2) var(--space-1);
    font-size: var(--text-large);
  }
</style>
