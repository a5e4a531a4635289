<!-- @component A word on tiles, with a wrong try lined up under it. -->
<script lang="ts">
  import ArrowLeftRight from 'virtual:icon/arrow-left-right';
  import ArrowUp from 'virtual:icon/arrow-up';
  import Plus from 'virtual:icon/plus';
  import X from 'virtual:icon/x';
  import { directionOf } from '../../../shared/base/text';
  import type { Mark } from '../../../shared/words/alignment';
  import { useApp } from '../../state/app.svelte';
  import Tile from '../../widgets/Tile.svelte';
  import { visible } from './visible';

  interface Props {
    marks: Mark[];
    isRight?: boolean;
    /** The largest that a tile may be. */
    largest?: string;
    /** For a word that is not all there yet. */
    direction?: 'ltr' | 'rtl';
  }

  let { marks, isRight = false, largest = 'min(5rem, 11vh)', direction }: Props = $props();

  const ICONS = { missing: Plus, extra: X, wrong: ArrowUp, swapped: ArrowLeftRight };
  /** Beyond this many tiles a phrase takes a second line instead of smaller tiles. */
  const LINE = 22;
  /** Its letters change shape in a word, which tiles cannot show. */
  const JOINED_SCRIPT = /\p{Script=Arabic}/u;

  const { t } = useApp();

  const hasTry = $derived(marks.some(({ kind }) => kind !== 'same'));
  const written = $derived(marks.map(({ wanted }) => wanted).join(''));
  /** One label stands under both letters of a swap. */
  const groups = $derived(
    marks.reduce<Mark[][]>((groups, mark) => {
      const last = groups.at(-1);
      const isPair = mark.kind === 'swapped' && last?.length === 1 && last[0]?.kind === 'swapped';
      return isPair ? groups.with(-1, [...last, mark]) : [...groups, [mark]];
    }, []),
  );
  /** A phrase wraps between its words. */
  const words = $derived(
    groups.reduce<Mark[][][]>(
      (words, group) => {
        const joined = words.with(-1, [...(words.at(-1) ?? []), group]);
        return group[0]?.wanted === ' ' ? [...joined, []] : joined;
      },
      [[]],
    ),
  );
</script>

<div
  class="marks"
  aria-hidden="true"
  dir={direction ?? directionOf(written)}
  style:--largest={largest}
  style:--across={Math.min(marks.length, LINE)}
>
  {#if JOINED_SCRIPT.test(written)}<span class="joined">{written}</span>{/if}
  {#each words as word, number (number)}<span class="word">
      {#each word as group, place (place)}
        {const kind = $derived(group[0]?.kind ?? 'same')}
        <span class={['group', kind]} data-mark={kind}>
          <span class="letters">
            {#each group as { wanted }, at (at)}
              {#if wanted.trim()}
                <Tile
                  text={visible(wanted)}
                  fill={isRight ? 'good' : kind === 'same' && hasTry ? undefined : 'accent'}
                  turn={hasTry ? undefined : direction ? 0 : place}
                />
              {:else}<span class={['slot', { empty: direction && !wanted }]}></span>{/if}
            {/each}
          </span>
          {#if hasTry}
            <span class="letters tried">
              {#each group as { tried }, at (at)}<span class="slot">{visible(tried)}</span>{/each}
            </span>
            {#if kind !== 'same'}
              {const Icon = $derived(ICONS[kind])}
              <span class="label" title={t(`spelling.slip.${kind}`)}><Icon /></span>
            {/if}
          {/if}
        </span>
      {/each}
    </span>{/each}
</div>

<style>
  .marks {
    --tile: max(1.3rem, min(var(--largest), 74vw / var(--across)));
  }

  .marks,
  .word {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--tile) * 0.1);
  }

  .joined {
    padding-inline: calc(var(--tile) * 0.4);
    font: 700 calc(var(--tile) * 0.8) / 1.45 var(--font-tile);
  }

  .group {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: calc(var(--tile) * 0.12);
  }

  .letters {
    display: flex;
    gap: calc(var(--tile) * 0.1);
  }

  .slot {
    display: grid;
    place-content: center;
    width: var(--tile);
    height: calc(var(--tile) * 1.14);
    font: 700 calc(var(--tile) * 0.66) / 1 var(--font-tile);
  }

  .empty {
    border-bottom: var(--border);
  }

  .tried {
    border-radius: calc(var(--tile) * 0.2);
  }

  .tried .slot {
    height: var(--tile);
  }

  :is(.extra, .wrong, .swapped) .tried {
    background: var(--bad);
    color: var(--on-fill);
  }

  .extra .tried {
    text-decoration: line-through;
  }

  .missing .tried {
    outline: var(--line-width) dashed var(--ink);
    outline-offset: calc(-1 * var(--line-width));
  }

  .label {
    display: flex;
    font-size: calc(var(--tile) * 0.36);
  }
</style>
