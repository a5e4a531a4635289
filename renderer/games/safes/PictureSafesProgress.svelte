<!-- @component For a parent. Every safe opens in the end, so what tells is how many did at once. -->
<script lang="ts">
  import { useApp } from '../../state/app.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';

  interface Props {
    playerId: string;
  }

  let { playerId }: Props = $props();

  const { t, household } = useApp();
  const game = new Fetched(() => household.gameOf(playerId, 'picture-safes'));
</script>

{#if game.value}
  {const records = $derived(game.value.records)}
  {#if records.length === 0}
    <p>{t('progress.empty')}</p>
  {:else}
    <p class="well">
      <strong>
        {t('pictureSafes.summary', {
          opened: records.length,
          atOnce: records.filter(({ tries, isExample }) => tries === 1 && !isExample).length,
          level: game.value.save.level,
        })}
      </strong>
    </p>
  {/if}
{/if}
