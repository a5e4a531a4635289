<!-- @component How well a player's guesses fitted, week by week, and the ideas that they use unaided. -->
<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import type { PlayerInGame } from '../state/game-view';
  import Bars from '../widgets/Bars.svelte';
  import { Fetched } from '../widgets/fetched.svelte';

  let { playerId, id }: PlayerInGame = $props();

  const { t, ask } = useApp();

  const skill = new Fetched(() => ask('skill', { playerId, game: id }));
  const { weeks, ideas } = $derived(skill.value ?? { weeks: [], ideas: [] });

  const bars = $derived(
    weeks.map(({ start, judged, fitted }) => {
      const value = (100 * fitted) / judged;
      const text = t('skill.share', { percent: t.percent(value), fitted, judged });
      return { name: t('skill.week', { day: t.day(start) }), value, text };
    }),
  );
</script>

{#if weeks.length > 0}
  <h3>{t('skill.fitted')}</h3>
  <Bars label={t('skill.fitted')} {bars} full={100} />
  {#if ideas.length > 0}
    <h3>{t('skill.ideas')}</h3>
    <ul aria-label={t('skill.ideas')}>
      {#each ideas as { idea, games } (idea)}
        <li>
          <strong>{t(`idea.${idea}`)}</strong>
          <span class="note">{t('skill.games', { count: games })}</span>
          <p class="note">{t(`idea.${idea}.about`)}</p>
        </li>
      {/each}
    </ul>
    <p class="note">{t('skill.inferred')}</p>
  {/if}
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-2) var(--space-5);
  }
</style>
