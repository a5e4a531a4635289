<!-- @component A number on tiles, with what each digit earned if `marks` is given. -->
<script lang="ts">
  import type { NumberGameId } from '../../shared/numbers/rules';
  import type { Mark } from '../../shared/numbers/score';
  import Tile from '../widgets/Tile.svelte';
  import Peg from './Peg.svelte';

  interface Props {
    number: string;
    fill?: 'accent' | 'good';
    /** The places to pick out, and those among them to ring as well. */
    lit?: number[];
    ringed?: number[];
    turns?: boolean;
    marks?: Mark[];
    game?: NumberGameId;
  }

  let { number, fill, lit, ringed, turns = false, marks, game }: Props = $props();
</script>

<span class="digits" dir="ltr">
  {#each [...number] as text, place (place)}
    {const mark = $derived(marks?.[place] ?? 'absent')}
    {#snippet badge()}<Peg
        kind={game === 'guess-it' && mark === 'misplaced' ? 'right' : mark}
      />{/snippet}
    <span class={['place', { ringed: ringed?.includes(place) }]}>
      <Tile
        {text}
        fill={lit?.includes(place) ? 'accent' : fill}
        turn={turns ? place : undefined}
        badge={mark === 'absent' ? undefined : badge}
      />
    </span>
  {/each}
</span>

<style>
  .digits {
    display: inline-flex;
    flex: none;
    gap: calc(var(--tile) * 0.1);
    padding-bottom: calc(var(--tile) * 0.07);
  }

  .place {
    display: flex;
  }

  .ringed > :global(*) {
    outline: var(--line-width) solid var(--on-fill);
    outline-offset: calc(-2.6 * var(--line-width));
  }
</style>
