<script lang="ts">
  import Button from '../widgets/Button.svelte';
  import Problem from '../widgets/Problem.svelte';
  import { notices } from './notices.svelte';

  const text = $derived([notices.savingTrouble ?? '', ...notices.sentences].join(' ').trim());
</script>

{#if text}
  <aside class="row scrolls" aria-label="Notices">
    <div class="grow"><Problem {text} /></div>
    {#if notices.sentences.length > 0}
      <Button onclick={() => (notices.sentences = [])}>OK</Button>
    {/if}
  </aside>
{/if}

<style>
  aside {
    max-height: 30vh;
    padding: var(--space-2) var(--space-4) var(--space-1);
  }
</style>
