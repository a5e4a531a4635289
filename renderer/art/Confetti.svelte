<!-- @component A brief burst of paper over the positioned parent. -->
<script lang="ts">
  import { brightPaint } from './parts/paint';

  // Multiplying by unrelated numbers scatters the pieces the same way every time.
  const PIECES = Array.from({ length: 40 }, (_, index) => ({
    paint: brightPaint(index),
    across: ((index * 37) % 101) - 50,
    rise: 35 + ((index * index * 53) % 61),
    spin: ((index * 131) % 1100) - 550,
    delay: (index * 29) % 320,
  }));
</script>

<div class="confetti" aria-hidden="true">
  {#each PIECES as { paint, across, rise, spin, delay }, index (index)}
    <span
      style:background="var(--art-{paint})"
      style:--across="{across}cqw"
      style:--rise="{-rise}cqh"
      style:--spin="{spin}deg"
      style:animation-delay="{delay}ms"
    ></span>
  {/each}
</div>

<style>
  .confetti {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }
  span {
    position: absolute;
    top: 100%;
    left: 50%;
    width: 0.5rem;
    height: 0.85rem;
    border: 1px solid var(--art-ink);
    border-radius: 0.15rem;
    /* Not visibility, which would keep the animation off the compositor. */
    opacity: 0;
    animation: toss 2s;
  }
  span:nth-child(5n) {
    height: 0.5rem;
    border-radius: 50%;
  }
  @keyframes toss {
    from {
      opacity: 1;
      animation-timing-function: cubic-bezier(0.1, 0.7, 0.4, 1);
    }
    35% {
      translate: calc(var(--across) * 0.8) var(--rise);
      animation-timing-function: ease-in;
    }
    to {
      opacity: 1;
      translate: var(--across) 1rem;
      rotate: var(--spin);
    }
  }
</style>
