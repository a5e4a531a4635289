<!-- @component A cell for each word of a round, which fills with honey when that word is done. -->
<script lang="ts">
  import { useApp } from '../../state/app.svelte';

  interface Props {
    done: number;
    size: number;
  }

  let { done, size }: Props = $props();

  const MOST_CELLS = 12;

  const { t } = useApp();
</script>

<p class="row">
  {#if size <= MOST_CELLS}
    <svg
      viewBox="-1 -1 {22 * size} 26"
      style:width="calc({size} * 1.5 * var(--unit))"
      aria-hidden="true"
    >
      {#each { length: size }, cell}
        <path
          class={{ full: cell < done }}
          transform="translate({22 * cell})"
          d="M10 0l10 6v12l-10 6-10-6V6z"
        />
      {/each}
    </svg>
  {/if}
  <strong>{t('word.done', { done, size })}</strong>
</p>

<style>
  path {
    fill: var(--surface);
    stroke: var(--line);
    stroke-width: 2;
    stroke-linejoin: round;
    transition: fill var(--gentle);
  }

  .full {
    fill: var(--accent);
  }
</style>
