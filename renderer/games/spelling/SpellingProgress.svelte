<script lang="ts">
  import { currentLists } from '../../../shared/games/spelling/lists';
  import { isUnfinished, listFor } from '../../../shared/games/spelling/opening';
  import { weekOf } from '../../../shared/games/spelling/standing';
  import { useApp } from '../../state/app.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { fetchBackground } from './controller.svelte';
  import Standings from './Standings.svelte';
  import { weekMessage, titleOf } from './week-news';

  interface Props {
    playerId: string;
  }

  let { playerId }: Props = $props();

  const app = useApp();
  const { t } = app;
  const fetched = new Fetched(() => fetchBackground(app, playerId));
</script>

{#if fetched.value}
  {const background = $derived(fetched.value)}
  {#if isUnfinished(background.save, 'test')}
    <p>{t('spelling.sealed')}</p>
  {:else}
    {#each currentLists(background.save) as { choice } (choice)}
      {const chosen = $derived(listFor(choice, background))}
      {#if chosen}
        {const week = $derived(weekOf(chosen, background.records))}
        <p class="well anywhere">
          <strong>{titleOf(choice, chosen, t)}</strong><br />{t.text(weekMessage(week, t))}
        </p>
        <Standings {week} />
      {:else}<p>{t('lists.gone')}</p>{/if}
    {:else}
      <p>{t('spelling.noWords')}</p>
    {/each}
  {/if}
{/if}
