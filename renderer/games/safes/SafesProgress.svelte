<script lang="ts">
  import Skill from '../../board/Skill.svelte';
  import { useApp } from '../../state/app.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';

  interface Props {
    playerId: string;
  }

  let { playerId }: Props = $props();

  const { t, ask, household } = useApp();

  const shown = new Fetched(() =>
    Promise.all([household.gameOf(playerId, 'safes'), ask('skill', { playerId, game: 'safes' })]),
  );
</script>

{#if shown.value}
  {const [{ save }, skill] = $derived(shown.value)}
  {const total = (part: 'opened' | 'stars'): number =>
    save.standings.reduce((sum, standing) => sum + standing[part], 0)}
  {#if save.standings.length === 0}
    <p>{t('progress.empty')}</p>
  {:else}
    {const level = $derived(Math.max(...save.standings.map(({ level }) => level)))}
    <p class="well">
      <strong>
        {t('safes.summary', { opened: total('opened'), stars: total('stars'), level })}
      </strong>
    </p>
    <Skill {...skill} />
  {/if}
{/if}
