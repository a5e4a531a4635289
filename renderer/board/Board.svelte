<!-- @component The board that the number games are played on, with a column of controls beside it. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Confetti from '../art/Confetti.svelte';
  import { useApp } from '../state/app.svelte';
  import Example from './Example.svelte';
  import Guesses from './Guesses.svelte';
  import Legend from './Legend.svelte';

  interface Props extends ComponentProps<typeof Guesses> {
    celebrates: boolean;
    /** In units. */
    controlsWidth?: number;
    top?: Snippet;
    /** Strips between the guesses and the legend. */
    strips?: Snippet;
    children: Snippet;
  }

  let { celebrates, controlsWidth, top, strips, children, ...guesses }: Props = $props();

  const { t } = useApp();
</script>

<div class="layout" style:--controls={controlsWidth}>
  <section class="board card" aria-label={t('board.title')}>
    <div class="play">
      {#if top}<div class="row top">{@render top()}</div>{/if}
      <div class="frame">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
        <div class="rows scrolls" tabindex={guesses.onpick && guesses.rows.length > 0 ? -1 : 0}>
          <Guesses {...guesses} />
          {#if guesses.rows.length === 0}<div class="example">
              <Example wording={guesses.wording} />
            </div>{/if}
        </div>
      </div>
      {@render strips?.()}
    </div>
    <Legend wording={guesses.wording} />
    {#if celebrates}<Confetti />{/if}
  </section>
  <div class="controls">{@render children()}</div>
</div>

<style>
  /* The tiles and the type are sized from these widths. */
  .layout {
    --full-width: calc(100vw - 2 * var(--space-4));
    --controls-width: max(var(--controls, 17) * var(--unit), 13rem, min(26vw, 22rem));
    --board-width: calc(var(--full-width) - var(--controls-width) - var(--space-4));
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: 1fr var(--controls-width);
    gap: var(--space-4);
  }

  .board {
    --felt: color-mix(in srgb, var(--accent) calc(2.6 * var(--tint)), var(--surface));
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  .play {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
  }

  .top {
    justify-content: space-between;
    padding: var(--space-2) var(--space-4);
    border-bottom: var(--border);
  }

  .frame {
    position: relative;
    flex: 1 0 7rem;
    background: var(--felt);
  }

  .rows {
    position: absolute;
    inset: 0;
    padding: var(--space-1) var(--space-2);
    outline-offset: -6px;
  }

  .example {
    --tile: clamp(2.25rem, var(--board-width) * 0.065, 3.25rem);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: min(42rem, 100%);
    place-content: safe center;
    padding: var(--space-4);
    font-size: clamp(var(--text-body), var(--board-width) * 0.028, var(--text-large));
  }

  .example > :global(*) {
    border: var(--border);
    background: var(--surface);
  }

  .controls {
    --tile: min(3rem, var(--controls-width) * 0.175);
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  /* With large text the board scrolls inside, so that the keys stay in view. */
  @container style(--rems-across < 52) {
    .board {
      contain: size;
      min-height: 4rem;
      overflow-y: auto;
    }

    .frame {
      flex-basis: calc(6.8 * var(--unit));
    }
  }

  @container style(--rems-across < 45) {
    .layout {
      --controls-width: var(--full-width);
      --board-width: var(--full-width);
      grid-template: 1fr auto / 100%;
      gap: var(--space-2);
    }

    /* The legend is a scroll away, and leaves its room to the guesses. */
    .play {
      min-height: 100%;
    }

    .example {
      --tile: calc(3 * var(--unit));
      padding: var(--space-1);
      font-size: min(var(--text-body), var(--text-tight));
    }

    .top {
      padding-block: var(--space-1);
      font-size: var(--text-small);
    }

    .controls {
      --tile: 1.5rem;
      flex-flow: row wrap;
      align-items: center;
      font-size: min(var(--text-body), var(--text-tight));
    }
  }
</style>
