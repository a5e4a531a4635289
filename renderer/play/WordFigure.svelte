<!-- @component The worked example in the word games' help. -->
<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import Tile from '../widgets/Tile.svelte';

  const { t } = useApp();

  const found = $derived(t('help.word.letter'));
</script>

<p class="row well">
  <span class="row" aria-hidden="true">
    {#each [...t('help.word.word')] as letter, place (place)}
      <Tile text={letter === found ? letter : ''} fill={letter === found ? 'accent' : undefined} />
    {/each}
  </span>
  {t('help.word.example')}
</p>
