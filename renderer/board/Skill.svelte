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
  <div class="columns">
    <section class="stack">
      <h3>{t('skill.fitted')}</h3>
      <Bars label={t('skill.fitted')} {bars} />
    </section>
    <section class="stack">
      <h3>{t('skill.ideas')}</h3>
      {#if ideas.length > 0}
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
      {:else}
        <p>{t('skill.noIdeas')}</p>
      {/if}
    </section>
  </div>
{/if}

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
  }

  section {
    flex: 1 1 18rem;
  }

  section:first-child {
    flex: 2 1 26rem;
  }
</style>
