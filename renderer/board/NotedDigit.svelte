<!-- @component A digit as a pencil would mark it: struck through, or ringed. -->
<script lang="ts">
  import type { Note } from '../../shared/numbers/schemas';

  interface Props {
    digit: string;
    says: Note['says'] | null;
  }

  let { digit, says }: Props = $props();
</script>

<span class={says}>{digit}</span>

<style>
  span {
    display: grid;
    place-content: center;
    width: 1.25em;
    height: 1.25em;
    font: 700 1em / 1 var(--font-tile);
  }

  .out {
    background: linear-gradient(
      to top left,
      transparent 46%,
      currentColor 47% 53%,
      transparent 54%
    );
    color: var(--ink-soft);
  }

  .certain {
    border: var(--border);
    border-radius: var(--radius-round);
    background: var(--good);
    color: var(--on-fill);
  }
</style>
