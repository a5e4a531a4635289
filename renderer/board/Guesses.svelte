<!-- @component The guesses so far with their answers, and a socket for each tile still to come. -->
<script lang="ts">
  import { message, type Message } from '../../shared/base/message';
  import type { LitRow } from '../../shared/coach/telling/pages';
  import { bagelsWordMessage, rowMessage, type Wording } from '../../shared/numbers/answers';
  import type { Mark, Row } from '../../shared/numbers/score';
  import { useApp } from '../state/app.svelte';
  import { scrollToShow } from '../widgets/scroll';
  import Answer from './Answer.svelte';
  import Digits from './Digits.svelte';

  interface Props {
    rows: Row[];
    wording: Wording;
    /** Rows that the coach is pointing at, with any tiles in them that it speaks of. */
    lit?: (Pick<LitRow, 'row'> & Partial<LitRow>)[];
    /** How many rows there is room for. Without it, the rows are all there will be, and are larger. */
    slots?: number;
    marksOf?: (guess: string) => Mark[];
    onpick?: (guess: string) => void;
  }

  let { rows, wording, lit = [], slots: room, marksOf, onpick }: Props = $props();

  const { t } = useApp();

  const slots = $derived(Math.max(room ?? 0, rows.length));

  const emptyPlaces = $derived([...Array(slots).keys()].slice(rows.length));
  const length = $derived(rows[0]?.guess.length ?? 0);
  const inView = $derived(lit[0]?.row ?? rows.length - 1);

  function marksText(guess: string): string | undefined {
    const wordFor = (mark: Mark): Message => {
      if (mark === 'absent') return message('legend.nothing');
      if (wording.game === 'bagels') return bagelsWordMessage(mark, wording.swapWords);
      return message(mark === 'in-place' ? 'legend.inPlace' : 'legend.right');
    };
    return marksOf?.(guess)
      .map((mark, place) => t('legend.earned', { digit: guess.charAt(place), word: wordFor(mark) }))
      .join(', ');
  }

  /** Again whenever the list changes size, as it does when the notes or a hint open. */
  function keepInView(item: HTMLElement): () => void {
    const observer = new ResizeObserver(() => scrollToShow(item));
    observer.observe(item.closest('.scrolls') ?? item);
    return () => observer.disconnect();
  }
</script>

<ol
  class={[wording.game, { fixed: room === undefined }]}
  aria-label={t('board.guesses')}
  style:--half={Math.ceil(slots / 2)}
  style:--slots={slots}
  style:--length={length}
>
  {#each rows as row, place (place)}
    {const label = $derived(t.text(rowMessage(row, wording)))}
    {const light = $derived(lit.find((one) => one.row === place))}
    <li aria-label={label} class={{ lit: light }} {@attach place === inView && keepInView}>
      <svelte:element
        this={onpick ? 'button' : 'div'}
        class="line"
        role={onpick ? undefined : 'img'}
        aria-label={label}
        title={marksText(row.guess)}
        onclick={() => onpick?.(row.guess)}
      >
        <Digits
          number={row.guess}
          turns={room !== undefined && place === rows.length - 1}
          lit={light?.places}
          ringed={light?.found}
          marks={marksOf?.(row.guess)}
          game={wording.game}
        /><span class="unseen">:</span>
        <span class="tray"><Answer score={row.score} {wording} /></span>
      </svelte:element>
    </li>
  {/each}
  {#if rows.length > 0}
    {#each emptyPlaces as place (place)}
      <li class="empty" aria-hidden="true">
        <div class="line">
          <span class="sockets">
            {#each { length }}<span class="socket"></span>{/each}
          </span><span class="tray socket"></span>
        </div>
      </li>
    {/each}
  {/if}
</ol>

<style>
  ol {
    --row-width: calc(var(--board-width) - 2 * var(--space-4));
    display: grid;
    min-height: 100%;
    grid-template-rows: repeat(var(--slots), minmax(min-content, 1fr));
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    column-gap: var(--space-2);
    counter-reset: guess;
  }

  @container style(--rems-across >= 62) {
    .bagels:not(.fixed) {
      --row-width: calc(var(--board-width) / 2 - var(--space-4));
      grid-template-rows: repeat(var(--half), minmax(min-content, 1fr));
    }
  }

  li {
    display: flex;
    counter-increment: guess;
  }

  .line {
    --tile: min(2.2rem, var(--row-width) * 0.38 / var(--length));
    position: relative;
    display: flex;
    align-items: center;
    gap: min(var(--space-3), var(--row-width) * 0.016);
    width: 100%;
    min-height: 44px;
    padding: 0.1rem var(--space-1);
    border-radius: var(--radius-small);
    outline-offset: -3px;
    text-align: start;
  }

  .guess-it .line {
    font-size: clamp(var(--text-small), var(--row-width) * 0.028, var(--text-large));
  }

  .bagels .line {
    font-size: min(var(--text-body), var(--row-width) * 0.175 / var(--length) + 0.02rem);
  }

  .fixed .line {
    --tile: clamp(
      1.9rem,
      min(var(--row-width) * 0.36 / var(--length), 36vh / var(--slots)),
      5.5rem
    );
  }

  .bagels.fixed .line {
    font-size: min(var(--tile) * 0.55, var(--row-width) * 0.115 / var(--length));
  }

  .line::before {
    content: counter(guess);
    flex: none;
    width: 1.5rem;
    border-radius: var(--radius-round);
    line-height: 1.5rem;
    font-size: var(--text-small);
    font-weight: 800;
    text-align: center;
  }

  .tray {
    display: flex;
    flex: 1;
    align-items: center;
    min-height: calc(var(--tile) * 1.14);
    margin-bottom: calc(var(--tile) * 0.07);
    padding: 0 min(0.7em, var(--row-width) * 0.014);
    border: var(--border);
    border-radius: min(var(--radius), var(--tile) * 0.45);
    background: var(--surface);
    box-shadow: 0 calc(var(--tile) * 0.07) 0 var(--shadow);
  }

  .empty .line {
    align-items: stretch;
    min-height: 1.7rem;
    padding-block: 0.25rem;
  }

  .empty .line::before {
    align-self: center;
  }

  .sockets {
    display: flex;
    gap: calc(var(--tile) * 0.1);
  }

  .socket {
    width: var(--tile);
    min-height: 0;
    margin: 0;
    border: none;
    border-radius: min(var(--radius-small), var(--tile) * 0.22);
    background: var(--socket);
    box-shadow: inset 0 var(--line-width) 0 var(--socket);
  }

  .socket.tray {
    border-radius: min(var(--radius), var(--tile) * 0.45);
  }

  button:hover .tray {
    background: var(--accent-soft);
  }

  .lit .line {
    background: var(--surface);
    box-shadow: inset 0 0 0 var(--line-width) var(--ink);
  }

  .lit .line::before {
    background: var(--ink);
    color: var(--surface);
  }

  /* As many rows as can be pressed, in the little room that large text leaves. */
  @container style(--rems-across < 45) {
    ol.guess-it .line,
    ol.bagels .line,
    ol.bagels.fixed .line {
      --tile: max(2.75 * var(--unit), 1.42rem);
      padding-block: 0;
      font-size: max(1.5 * var(--unit), var(--text-small));
    }
  }
</style>
