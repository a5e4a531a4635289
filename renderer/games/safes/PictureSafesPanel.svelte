<!-- @component Safes with animals for digits and pictures for answers. There is nothing to read. -->
<script lang="ts">
  import ArrowRight from 'virtual:icon/arrow-right';
  import Pointer from 'virtual:icon/pointer';
  import { onMount } from 'svelte';
  import { message, type Message } from '../../../shared/base/message';
  import { isOpened } from '../../../shared/games/safes/ladder';
  import { levelAt } from '../../../shared/games/safes/levels';
  import {
    pointedDigit,
    SAFES_IN_A_ROUND,
    type PictureSafesAction,
  } from '../../../shared/games/safes/picture-apply';
  import type { PictureSafe } from '../../../shared/games/safes/picture-state';
  import Confetti from '../../art/Confetti.svelte';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { takeFocus } from '../../widgets/focus';
  import { arrowKeys, focusFirstItem } from '../../widgets/menu';
  import News from '../../widgets/News.svelte';
  import { Pause } from '../../widgets/pause.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import Sticker from '../../widgets/Sticker.svelte';
  import { namesOf, pictureOf } from './animals';
  import PictureDoor from './PictureDoor.svelte';
  import PictureRows from './PictureRows.svelte';

  interface Props {
    id: 'picture-safes';
  }

  let { id }: Props = $props();

  const { t, household, sound } = useApp();
  const pause = new Pause();

  const { safe, round } = $derived(household.saveOf(id));

  function act(action: PictureSafesAction): void {
    const { news } = household.play(id, action);
    if (news) sound.play(news);
    if (news === 'won') pause.start();
  }

  /** For a screen reader alone. */
  function newsOf(safe: PictureSafe): Message | undefined {
    const [tried, pointed] = [safe.tries.at(-1), pointedDigit(safe)];
    if (isOpened(safe)) return message('pictureSafes.opened');
    if (pointed) return message('pictureSafes.pointed', { animal: namesOf(pointed) });
    if (safe.picked) return namesOf(safe.picked);
    return tried ? message('pictureSafes.shut', { animals: namesOf(tried) }) : undefined;
  }

  onMount(() => act({ type: 'begin' }));
</script>

<Panel {id}>
  {#snippet tools()}
    <p
      class="row round"
      role="img"
      aria-label={t('word.done', { done: round.length, size: SAFES_IN_A_ROUND })}
    >
      {#each { length: SAFES_IN_A_ROUND }, place}
        {#if place < round.length}<Sticker picture="🧀" />{:else}<span class="place"></span>{/if}
      {/each}
    </p>
  {/snippet}
  {#if safe}
    {const pointed = $derived(pointedDigit(safe))}
    {#key safe.id}
      <div class="card scene">
        <PictureRows {safe} />
        <PictureDoor {safe} ontakeback={(digit) => act({ type: 'takeBack', digit })} />
        {#if isOpened(safe)}<Confetti />{/if}
      </div>
    {/key}
    <div class="unseen"><News message={newsOf(safe)} /></div>
    {#if isOpened(safe)}
      <div class="keys next">
        <Button
          primary
          icon={ArrowRight}
          aria-label={t('pictureSafes.next')}
          unavailable={pause.isOn}
          onclick={() => act({ type: 'begin' })}
          {@attach takeFocus}
        />
      </div>
    {:else}
      <div
        class="keys"
        dir="ltr"
        role="menu"
        aria-label={t('pictureSafes.animals')}
        {@attach arrowKeys}
        {@attach focusFirstItem}
      >
        {#each levelAt(safe.level).shape.digits as digit (digit)}
          <Button
            role="menuitem"
            primary={digit === pointed}
            aria-label={t.text(namesOf(digit))}
            aria-keyshortcuts={digit}
            unavailable={safe.picked.includes(digit)}
            onclick={() => act({ type: 'pick', digit })}
          >
            {#if !safe.picked.includes(digit)}<Picture emoji={pictureOf(digit)} />{/if}
            {#if digit === pointed}<span class="hand"><Pointer /></span>{/if}
          </Button>
        {/each}
      </div>
    {/if}
  {/if}
</Panel>

<style>
  .round {
    gap: var(--space-1);
    font-size: calc(1.6 * var(--unit));
  }

  .place {
    width: calc(1.6em + 2 * var(--line-width));
    aspect-ratio: 1;
    border: var(--line-width) dashed var(--ink-soft);
    border-radius: var(--radius-round);
  }

  .scene {
    position: relative;
    container-type: size;
    display: flex;
    flex: 1 0 calc(12 * var(--unit));
    align-items: center;
    justify-content: space-evenly;
    overflow: hidden;
    background: var(--accent-soft);
  }

  .keys {
    --button-padding: 0;
    display: grid;
    flex: none;
    grid-auto-columns: calc(7 * var(--unit));
    grid-auto-flow: column;
    justify-content: center;
    gap: var(--space-3);
    height: calc(6.5 * var(--unit));
    font-size: calc(4 * var(--unit));
  }

  .next {
    grid-auto-columns: calc(14 * var(--unit));
    font-size: calc(2.6 * var(--unit));
  }

  .hand {
    position: absolute;
    right: -0.3em;
    bottom: -0.15em;
    z-index: 1;
    display: flex;
    padding: 0.15em;
    border: var(--border);
    border-radius: var(--radius-round);
    background: var(--near);
    color: var(--on-fill);
    font-size: 0.5em;
    rotate: -25deg;
    animation: tap 700ms ease-in-out 8;
  }

  @keyframes tap {
    50% {
      translate: -18% -24%;
    }
  }
</style>
