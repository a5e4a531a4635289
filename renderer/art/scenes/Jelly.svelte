<!-- @component The soft landing. The origin is the middle of the plate. -->
<script lang="ts">
  import At from '../parts/At.svelte';

  interface Props {
    splashed: boolean;
  }

  let { splashed }: Props = $props();
</script>

<ellipse class="shade" cy="6" rx="92" ry="9" />
<ellipse class="white" rx="84" ry="10" />
<g class={{ wobble: splashed }}>
  <path
    class="purple"
    d="M-66-2q-2-24 10-36q10-9 22-3q16-6 34-2q18-4 34 2q12-6 22 3q12 12 10 36q-14 8-28 3q-18 7-38 2q-20 5-38-2q-14 5-28-3z"
  />
  <path class="shade" d="M38 1q3-26-4-42q12-6 22 3q12 12 10 36q-14 8-28 3" />
  <path class="fine" d="M-38 0q-2-18 3-30M0 2v-30M38 0q2-18-3-30" />
  <path
    class="shine"
    d="M-57-10q0-18 8-23q3 2 0 6q-4 7-4 17q-2 3-4 0M-25-8q-1-16 3-22q3 0 3 3q-3 8-2 19q-2 3-4 0"
  />
  <path
    class="white"
    d="M-40-38q-6-12 10-13q8-8 18-3q12-7 24 0q10-5 18 3q16 1 10 13q-6 7-14 2q-6 10-16 3q-10 8-20 0q-10 7-16-3q-8 5-14-2z"
  />
</g>
{#if splashed}
  {#each [[-84, -62, -50], [-104, -34, -75], [-66, -92, -30], [86, -60, 50], [106, -30, 75]] as const as [x, y, turn] (x)}
    <At {x} {y} {turn}>
      <path class="purple appear" stroke-width="2" d="M0 10c-13-14-5-19 0-19s13 5 0 19z" />
    </At>
  {/each}
{/if}
