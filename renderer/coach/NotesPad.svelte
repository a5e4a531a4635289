<script lang="ts">
  import { cycleNote, noteOn } from '../../shared/numbers/notes';
  import { shapeOf } from '../../shared/numbers/rules';
  import type { Note, NumberGame } from '../../shared/numbers/state';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import NotedDigit from './NotedDigit.svelte';

  interface Props {
    game: NumberGame;
    onchange: (notes: Note[]) => void;
  }

  let { game, onchange }: Props = $props();

  const PLACES = ['1st', '2nd', '3rd', '4th', '5th'];
  const SAID = { out: 'crossed out', certain: 'certain', none: 'unmarked' };

  let place = $state<number | null>(null);

  const shape = $derived(shapeOf(game.rules));
  const places = $derived([
    { value: null, label: 'Anywhere' },
    ...PLACES.slice(0, shape.length).map((label, value) => ({ value, label })),
  ]);

  function certainAt(at: number | null): string | undefined {
    return game.notes.find((note) => at !== null && note.place === at && note.says === 'certain')
      ?.digit;
  }
</script>

<section class="stack" aria-label="Notes">
  <Choice
    inline
    label="Notes"
    value={place}
    options={places}
    onchange={(chosen) => (place = chosen)}
  >
    {#snippet face(at, label)}
      {const digit = $derived(certainAt(at))}
      {label}{#if digit}<NotedDigit {digit} says="certain" />{/if}
    {/snippet}
  </Choice>
  <div class="digits">
    {#each [...shape.digits] as digit (digit)}
      {const says = $derived(noteOn(game.notes, digit, place))}
      <Button
        aria-label="{digit}, {SAID[says ?? 'none']}"
        onclick={() => onchange(cycleNote(game.notes, digit, place))}
      >
        <NotedDigit {digit} {says} />
      </Button>
    {/each}
  </div>
  <p class="note">Press a digit once to cross it out, and twice when you are certain of it.</p>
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
