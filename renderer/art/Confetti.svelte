<!-- @component A brief burst of paper over the positioned parent. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { brightPaint } from './parts/paint';

  const FLIGHT_MS = 2200;

  // Multiplying by unrelated numbers scatters the pieces the same way every time.
  const PIECES = Array.from({ length: 32 }, (_, index) => ({
    paint: brightPaint(index),
    across: (((index * 37) % 101) - 50) / 100,
    rise: (35 + ((index * index * 53) % 61)) / 100,
    spin: ((index * 131) % 1100) - 550,
    start: ((index * 29) % 14) / 100,
  }));

  /**
   * Every piece has the same timing and plain pixels, so the compositor plays it all alone. With
   * delays and variables in CSS, each burst left 15 MB of styles behind.
   */
  function toss(sky: HTMLElement): () => void {
    const { width, height } = sky.getBoundingClientRect();
    const flights = PIECES.map(({ across, rise, spin, start }, index) => {
      const at = (way: number, up: number): string =>
        `translate(${way * across * width}px, ${-up * height}px) rotate(${way * spin}deg)`;
      const path = [
        { transform: at(0, 0) },
        { transform: at(0, 0), offset: start, easing: 'cubic-bezier(0.1, 0.7, 0.4, 1)' },
        { transform: at(0.7, rise), offset: start + 0.3, easing: 'ease-in' },
        { transform: at(1, -0.05) },
      ];
      return sky.children[index]?.animate(path, FLIGHT_MS);
    });
    // Unlike an animation in CSS, these would play on after their pieces have gone.
    return () => flights.forEach((flight) => flight?.cancel());
  }
</script>

{#if !prefersReducedMotion.current}
  <div class="confetti" aria-hidden="true" {@attach toss}>
    {#each PIECES as { paint }, index (index)}
      <span style:background="var(--art-{paint})"></span>
    {/each}
  </div>
{/if}

<style>
  .confetti {
    contain: strict;
    position: absolute;
    inset: 0;
    z-index: 2;
    border-radius: inherit;
    pointer-events: none;
  }

  span {
    position: absolute;
    top: 100%;
    left: 50%;
    will-change: transform;
    width: 0.5rem;
    height: 0.85rem;
    border: 1px solid var(--art-ink);
    border-radius: 0.15rem;
  }

  span:nth-child(5n) {
    height: 0.5rem;
    border-radius: 50%;
  }
</style>
