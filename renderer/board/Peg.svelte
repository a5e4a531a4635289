<!-- @component The sign for one kind of answer. Each has its own shape as well as its own colour. -->
<script lang="ts">
  import type { Mark } from '../../shared/numbers/score';

  interface Props {
    kind: Mark | 'right';
  }

  let { kind }: Props = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  {#if kind === 'in-place'}
    <path
      class="good"
      d="m12 1.5 3.3 6.6 7.2 1.1-5.2 5.1 1.2 7.2-6.5-3.4-6.5 3.4 1.2-7.2-5.2-5.1 7.2-1.1z"
    />
  {:else if kind === 'right'}
    <circle class="near" cx="12" cy="12" r="10" /><path d="m7.5 12.3 3 3 6-6.5" />
  {:else if kind === 'misplaced'}
    <path class="near" d="m1 12 8-8v4.5h6v-4.5l8 8-8 8v-4.5h-6v4.5z" />
  {:else}
    <path class="plain" d="M12 2a10 10 0 1 0 .01 0zm0 6.5a3.5 3.5 0 1 1-.01 0z" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: var(--on-fill);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }

  .good {
    fill: var(--good);
  }

  .near {
    fill: var(--near);
  }

  .plain {
    fill: var(--art-wood);
    stroke: var(--ink);
  }
</style>
