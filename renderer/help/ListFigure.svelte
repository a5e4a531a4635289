<script lang="ts">
  import { useApp } from '../state/app.svelte';

  const { t } = useApp();
</script>

<div class="well">
  {#each t('help.lists.example').split('\n') as line (line)}<p>{line}</p>{/each}
</div>
