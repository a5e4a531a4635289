<script lang="ts">
  import type { Paint } from '../parts/paint';

  interface Props {
    look: 'open' | 'sly' | 'glad' | 'rolled' | 'wink';
    lid: Paint;
  }

  let { look, lid }: Props = $props();

  const y = $derived(look === 'rolled' ? -4 : 1);
</script>

{#if look === 'glad'}
  <path d="M-7 3q7-12 14 0" stroke-width="3.4" />
{:else if look === 'wink'}
  <path d="M-7-1q7 8 14 0" stroke-width="3.4" />
{:else}
  <circle class="eye" r="10" stroke-width="2" />
  <circle class="pupil flat" cx="2" cy={y} r={look === 'rolled' ? 4 : 5.5} />
  <circle class="eye flat" cx="0.5" cy={y - 1.5} r="1.7" />
  {#if look === 'sly'}<path class={lid} stroke-width="2" d="M-9-4.5a10 10 0 0 1 18.5 1.5z" />{/if}
{/if}
