<script lang="ts">
  import Star from 'virtual:icon/star';
  import { message } from '../../shared/base/message';
  import { GAMES } from '../../shared/family/games';
  import { NOTHING_PLAYED } from '../../shared/family/progress';
  import { useApp } from '../state/app.svelte';
  import type { PlayerInGame } from '../state/game-view';
  import Bars from '../widgets/Bars.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import Rich from '../widgets/Rich.svelte';
  import Tag from '../widgets/Tag.svelte';

  let { playerId, id: game }: PlayerInGame = $props();

  const { t, ask } = useApp();

  /** Longer games share the last bar. */
  const LAST_BAR = 12;

  const progress = new Fetched(() => ask('progress', { playerId, game }));
  const { played, streak, bestStreak, best, efforts, recent, missed } = $derived(
    progress.value ?? { ...NOTHING_PLAYED, missed: [] },
  );
  const { effort: unit } = $derived(GAMES[game]);
  const totals = $derived([
    message('progress.bestStreak', { bestStreak }),
    message('progress.streak', { streak }),
  ]);

  const bars = $derived.by(() => {
    const wins = Object.entries(efforts).map(([effort, count]) => ({
      bar: Math.min(Number(effort), LAST_BAR),
      count,
    }));
    return [...new Set(wins.map(({ bar }) => bar))].map((bar) => {
      const effort = t(`common.${unit ?? 'guesses'}`, { count: bar });
      const value = wins.reduce((sum, win) => sum + (win.bar === bar ? win.count : 0), 0);
      const name = bar === LAST_BAR ? t('progress.orMore', { effort }) : effort;
      return { name, value, text: t('progress.wins', { value }) };
    });
  });
</script>

{#if played > 0}
  <ul class="row figures" aria-label={t('progress.totals')}>
    {#each totals as total (total.id)}<li class="well"><Rich message={total} /></li>{/each}
  </ul>
  <div class="columns">
    {#if unit}
      <section class="stack">
        {#if bars.length > 0}
          <h3>{t(`progress.chart.${unit}`)}</h3>
          <Bars label={t(`progress.chart.${unit}`)} {bars} />
        {/if}
        {#each Object.entries(best) as [id, { effort, subject }] (id)}
          <p>
            <Rich message={message('progress.fewest', { count: effort ?? 0 })} />
            <span class="note">{t('progress.setting', { subject })}</span>
          </p>
        {/each}
        {#if missed.length > 0}
          <h3>{t('progress.missed')}</h3>
          <ul class="row anywhere" aria-label={t('progress.missed')}>
            {#each missed as { word, times } (word)}<li>
                <bdi><Tag text={t('progress.times', { word, times })} /></bdi>
              </li>{/each}
          </ul>
        {/if}
      </section>
    {/if}
    <section class="stack" hidden={recent.length === 0}>
      <h3>{t('progress.latest')}</h3>
      <ul class="latest" aria-label={t('progress.latest')}>
        {#each recent as { subject, effort, helped, unranked }, place (place)}
          <li class="row">
            <Star />
            <span class="grow anywhere">
              {t.text(subject)}
              {#if unit && effort !== null}<span class="note">
                  {t(`common.${unit}`, { count: effort })}
                </span>{/if}
              {#if helped}<Tag text={t('common.withHelp')} />{/if}
              {#if unranked && unranked !== 'replayed'}<Tag
                  text={t(`progress.unranked.${unranked}`)}
                />{/if}
            </span>
          </li>
        {/each}
      </ul>
    </section>
  </div>
{/if}

<style>
  .figures li {
    flex: 1 1 7rem;
    text-align: center;
  }

  .figures :global(strong) {
    display: block;
    font-size: var(--text-title);
    line-height: 1.1;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-5);
  }

  section[hidden] {
    display: none;
  }

  .latest :global(svg) {
    fill: var(--near);
  }

  .latest {
    display: grid;
    gap: var(--space-1);
  }
</style>
