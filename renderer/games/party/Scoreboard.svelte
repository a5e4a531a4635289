<!-- @component Every seat and its score, large enough to read from a sofa. -->
<script lang="ts">
  import KeyRound from 'virtual:icon/key-round';
  import Play from 'virtual:icon/play';
  import type { Component } from 'svelte';
  import { hecklersScore, outcomeOf } from '../../../shared/games/party/match';
  import { setterOf } from '../../../shared/games/party/schedule';
  import type { Match } from '../../../shared/games/party/state';
  import { useApp } from '../../state/app.svelte';
  import Name from '../../widgets/Name.svelte';
  import Picture from '../../widgets/Picture.svelte';

  interface Props {
    match: Match;
  }

  let { match }: Props = $props();

  const { t } = useApp();

  const turn = $derived(outcomeOf(match) === 'playing' ? match.turn : null);
</script>

{#snippet mark(Icon: Component, label: string)}
  <span class="mark" role="img" aria-label={label}><Icon /></span>
{/snippet}

<ol aria-label={t('party.scoreboard')}>
  {#if match.together === undefined}
    {#each match.seats as { name, avatar, score }, seat (seat)}
      <li class={{ up: seat === turn }} aria-current={seat === turn}>
        <span class="avatar"><Picture emoji={avatar} /></span>
        <span class="name"><Name {name} /></span>
        {#if seat === turn}{@render mark(Play, t('party.mark.turn'))}
        {:else if seat === setterOf(match)}{@render mark(KeyRound, t('party.mark.setter'))}{/if}
        <strong>{t.number(score)}</strong>
      </li>
    {/each}
  {:else}
    <li class="up">
      <span class="avatar">
        {#each match.seats as { avatar }, seat (seat)}<Picture emoji={avatar} />{/each}
      </span>
      <span class="name">{t('party.family')}</span> <strong>{t.number(match.together)}</strong>
    </li>
    <li>
      <span class="name">{t('heckler.name')}</span>
      <strong>{t.number(hecklersScore(match))}</strong>
    </li>
  {/if}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    font-size: clamp(var(--text-body), 3.6vh, var(--text-title));
  }

  ol:has(> :nth-child(5)) {
    font-size: clamp(var(--text-small), 2.3vh, var(--text-large));
  }

  li {
    --name-width: 14em;
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: var(--space-2);
    padding: 0 var(--space-2);
    border: var(--border);
    border-color: var(--line-soft);
    border-radius: var(--radius-small);
    background: var(--surface);
    font-weight: 800;
    line-height: 1.1;
  }

  .up {
    border-color: var(--line);
    background: var(--accent);
    color: var(--on-fill);
  }

  .avatar,
  .mark {
    display: flex;
    flex: none;
  }

  .avatar {
    font-size: 1.15em;
  }

  .mark {
    font-size: 0.75em;
  }

  strong {
    flex: none;
    margin-inline-start: auto;
    font: 700 1.55em / 1.1 var(--font-tile);
  }

  /* A crowd with large text goes by its avatars, and the news says whose turn it is. */
  @container style(--rems-across < 45) {
    ol {
      font-size: var(--text-small);
    }

    ol:has(> :nth-child(4)) .name :global(bdi) {
      font-size: 0;
    }

    li {
      --name-width: 24em;
      gap: calc(var(--space-1) / 2);
      padding-inline: var(--space-1);
    }

    strong {
      font-size: 1.1em;
    }
  }
</style>
