<!-- @component The few large keys of one word, or whatever takes their place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { directionOf } from '../../../shared/base/text';
  import { beckoningKey } from '../../../shared/games/first-words/round';
  import type { Round } from '../../../shared/games/first-words/state';
  import { inSmallLetters, tilesAsWritten } from '../../../shared/words/as-written';
  import type { DrawnWord } from '../../../shared/words/types';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { keepFocus } from '../../widgets/focus';
  import { keyRows } from '../../widgets/key-rows';

  interface Props {
    round: Round;
    drawn: DrawnWord;
    onguess: (key: string) => void;
    /** One button, in the room that the keys have. */
    instead?: Snippet;
  }

  let { round, drawn, onguess, instead }: Props = $props();

  const { t, settings } = useApp();

  const beckoning = $derived(beckoningKey(round));
  const rows = $derived(keyRows(round.keys, settings.stored.keyboard, t.language));
  /** Then every key shows both forms, as in a German primer: nobody can match H to h by its shape. */
  const hasCapital = $derived(
    tilesAsWritten(drawn).some(({ text }) => text !== inSmallLetters(text, drawn)),
  );
</script>

<div
  class="below"
  style:--rows={rows.length}
  style:--across={Math.max(...rows.map(({ length }) => length))}
>
  {#if instead}
    <span class="instead">{@render instead()}</span>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <div
      class={['keys', { hasCapital }]}
      dir={directionOf(drawn.entry.word)}
      role="group"
      aria-label={t('keys.keyboard')}
      onmousedown={keepFocus}
    >
      {#each rows as row, place (place)}
        <div class="row">
          {#each row as key (key)}
            {const small = $derived(inSmallLetters(key, drawn))}
            <!-- A spent key leaves its place empty, so that the others stay where they were. -->
            <span class={['key', { beckons: key === beckoning }]}>
              {#if !round.gone.includes(key) && !round.found.includes(key)}
                <Button primary={key === beckoning} aria-label={small} onclick={() => onguess(key)}>
                  {hasCapital && key !== small ? key + small : small}
                </Button>
              {/if}
            </span>
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .below {
    --key: max(var(--target), min(6.5 * var(--unit), 86vw / var(--across), 20vh / var(--rows)));
    display: grid;
    flex: none;
    align-content: center;
    min-height: calc(var(--rows) * (var(--key) + var(--space-2)));
  }

  .keys {
    display: grid;
    gap: var(--space-2);
    font: 700 calc(var(--key) * 0.66) var(--font-tile);
  }

  /* Its letters reach further below the line. */
  .keys:dir(rtl) {
    font-size: calc(var(--key) * 0.54);
  }

  .hasCapital {
    font-size: calc(var(--key) * 0.46);
  }

  .row {
    justify-content: center;
    gap: var(--space-2) calc(var(--key) * 0.09);
  }

  .key {
    display: grid;
    width: var(--key);
    height: var(--key);
  }

  .key > :global(button) {
    padding: 0;
    font-weight: 700;
    white-space: nowrap;
  }

  .beckons {
    animation: beckon 600ms ease-in-out 5;
  }

  @keyframes beckon {
    30% {
      transform: translateY(-14%) rotate(-8deg);
    }
    60% {
      transform: translateY(-14%) rotate(8deg);
    }
  }

  .instead {
    display: grid;
    justify-self: center;
    width: calc(14 * var(--unit));
    height: min(5.5 * var(--unit), var(--rows) * var(--key));
    font-size: calc(2.6 * var(--unit));
  }
</style>
