<!-- @component The safe, with a window in its door for each animal. -->
<script lang="ts">
  import { isOpened } from '../../../shared/games/safes/ladder';
  import { pointedDigit } from '../../../shared/games/safes/picture-apply';
  import type { PictureSafe } from '../../../shared/games/safes/picture-state';
  import SafeArt from '../../art/cards/PictureSafe.svelte';
  import Canvas from '../../art/parts/Canvas.svelte';
  import { useApp } from '../../state/app.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import { namesOf, pictureOf } from './animals';

  interface Props {
    safe: PictureSafe;
    ontakeback: (digit: string) => void;
  }

  let { safe, ontakeback }: Props = $props();

  const { t } = useApp();

  const { picked, secret, tries } = $derived(safe);
  const isOpen = $derived(isOpened(safe));
  const showsSecret = $derived(isOpen || pointedDigit(safe) !== undefined);
  /** A wrong try is seen for a moment as the door shakes it off. */
  const shakenOff = $derived(showsSecret || picked ? undefined : tries.at(-1));
</script>

<div class="safe">
  <Canvas width={200} height={210}><SafeArt {isOpen} /></Canvas>
  {#key tries.length}
    <div class={['windows', { shakes: tries.length > 0 && !isOpen }]} dir="ltr">
      {#each secret as right, place (place)}
        {const digit = $derived(picked[place])}
        {#if digit}
          <button
            class="window"
            aria-label={t('pictureSafes.takeBack', { animal: namesOf(digit) })}
            aria-keyshortcuts={place === picked.length - 1 ? 'Backspace' : undefined}
            onclick={() => ontakeback(digit)}
          >
            <Picture emoji={pictureOf(digit)} />
          </button>
        {:else}
          <span class={['window', { empty: !isOpen, next: !isOpen && place === picked.length }]}>
            {#if showsSecret}
              <Picture emoji={pictureOf(right)} />
            {:else if shakenOff}
              <span class="leaves"><Picture emoji={pictureOf(shakenOff.charAt(place))} /></span>
            {/if}
          </span>
        {/if}
      {/each}
    </div>
  {/key}
</div>

<style>
  .safe {
    --wide: min(90cqh, 42cqw);
    position: relative;
    flex: none;
    width: var(--wide);
    aspect-ratio: 200 / 210;
  }

  .windows {
    position: absolute;
    inset: 41% 0 auto;
    display: flex;
    justify-content: center;
    gap: 2%;
    font-size: calc(var(--wide) * 0.18);
  }

  .window {
    display: grid;
    place-content: center;
    width: max(44px, 1.4em);
    height: max(44px, 1.5em);
    border: var(--border);
    border-radius: var(--radius-small);
    background: var(--picture-ground);
  }

  .empty {
    border-style: dashed;
  }

  .empty > :global(img) {
    opacity: 0.45;
  }

  .next {
    box-shadow: 0 0 0 0.08em var(--near);
  }

  .leaves {
    display: flex;
    opacity: 0;
    animation: leave calc(4 * var(--gentle)) ease-in;
  }

  .shakes {
    animation: shake var(--quick) 3;
  }

  @keyframes leave {
    from,
    60% {
      opacity: 1;
    }
  }

  @keyframes shake {
    50% {
      translate: 3% 0;
    }
  }
</style>
