<!-- @component The end of a match. The winner stands highest, in the middle. -->
<script lang="ts">
  import Crown from 'virtual:icon/crown';
  import { hecklersScore, leaders, resultMessage } from '../../../shared/games/party/match';
  import type { Match } from '../../../shared/games/party/state';
  import Confetti from '../../art/Confetti.svelte';
  import Heckler from '../../art/Heckler.svelte';
  import { useApp } from '../../state/app.svelte';
  import Name from '../../widgets/Name.svelte';
  import Picture from '../../widgets/Picture.svelte';

  interface Props {
    match: Match;
  }

  let { match }: Props = $props();

  const { t } = useApp();

  const { seats, together } = $derived(match);
  const result = $derived(t.text(resultMessage(match)));
  const winners = $derived(leaders(match));
  // The last number is left to the status line: up here it would pass for the winner's score.
  const entry = $derived(match.word?.drawn.entry);
  const ranked = $derived(seats.toSorted((a, b) => b.score - a.score));
</script>

<div class="card podium">
  <h2 class={['anywhere', { long: result.length > 30 }]}>{result}</h2>
  {#if together !== undefined}
    <p>{t('party.togetherScore', { solved: together, size: together + hecklersScore(match) })}</p>
  {/if}
  {#if entry}
    <!-- The status line says it to a screen reader. -->
    <p
      class={['last-word anywhere', { long: entry.word.length > 30 }]}
      dir="auto"
      aria-hidden="true"
    >
      {#if entry.picture}<Picture emoji={entry.picture} />{/if}{entry.word}
    </p>
  {/if}
  <ol
    aria-label={t('party.scoreboard')}
    class={{ together: together !== undefined }}
    style:--seats={seats.length}
  >
    {#each seats as one, seat (seat)}
      {const order = $derived(ranked.indexOf(one))}
      <li
        class={{ won: winners.includes(one) }}
        style:order={together === undefined ? (order % 2 ? -order : order) : seat}
        style:--rank={Math.min(3, seats.filter(({ score }) => score > one.score).length)}
      >
        {#if winners.includes(one)}<span
            class="crown"
            role="img"
            aria-label={t('party.mark.winner')}
          >
            <Crown />
          </span>{/if}
        <span class="avatar"><Picture emoji={one.avatar} /></span>
        <span class="block">
          <Name name={one.name} />
          {#if together === undefined}<strong>{t.number(one.score)}</strong>{/if}
        </span>
      </li>
    {/each}
    {#if together !== undefined && winners.length === 0}
      <li class="won heckler" style:order={Math.ceil(seats.length / 2) - 1}>
        <span class="crown" role="img" aria-label={t('party.mark.winner')}><Crown /></span>
        <span class="bird"><Heckler edition="hangman" mood="hit" /></span>
        <span class="block"><Name name={t('heckler.name')} /></span>
      </li>
    {/if}
  </ol>
  {#if winners.length > 0}<Confetti />{/if}
</div>

<style>
  .podium {
    --step: calc(8.5vh - 30px);
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-2);
    overflow: hidden;
    padding: var(--space-4) var(--space-4) 0;
    background: var(--accent-soft);
    text-align: center;
  }

  h2 {
    font-size: clamp(var(--text-title), 6vh, 3.5rem);
  }

  h2.long {
    font-size: var(--text-title);
  }

  .last-word {
    display: flex;
    align-items: center;
    align-self: center;
    gap: var(--space-2);
    padding-inline: var(--space-3);
    border-radius: var(--radius-small);
    background: var(--surface);
    font: 700 var(--text-title) / 1.3 var(--font-tile);
  }

  .last-word.long {
    font-size: var(--text-body);
  }

  p {
    font-size: var(--text-large);
    font-weight: 800;
  }

  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: var(--space-1);
    margin-top: auto;
  }

  li {
    display: grid;
    flex: 0 1 13rem;
    justify-items: center;
    animation: rise 0.5s calc((3 - var(--rank, 0)) * 0.25s) ease-out backwards;
  }

  /* Last place first, and the winner last. */
  @keyframes rise {
    from {
      translate: 0 100%;
    }
  }

  li:has(:global(.long)) {
    flex-basis: 20rem;
  }

  /* The highlights need the room, and the news below has the secret too. */
  @media (height < 700px) {
    .podium:has(li:nth-child(5)) .last-word {
      display: none;
    }
  }

  .crown,
  .avatar {
    display: flex;
  }

  .crown {
    font-size: 4.5vh;
  }

  .crown :global(svg) {
    fill: var(--near);
  }

  .avatar {
    font-size: min(2.4 * var(--step), 50vw / var(--seats));
  }

  .block {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 100%;
    min-height: calc(var(--step) * (5 - var(--rank)));
    padding: var(--space-2) var(--space-1);
    border: var(--border);
    border-bottom: 0;
    border-radius: var(--radius-small) var(--radius-small) 0 0;
    background: var(--surface);
    font-size: min(var(--text-title), 12vw / var(--seats));
    font-weight: 900;
    line-height: 1.1;
  }

  .together .block {
    min-height: calc(2 * var(--step));
  }

  .together .heckler .block {
    min-height: calc(4 * var(--step));
  }

  .bird {
    display: flex;
    width: min(2.4 * var(--step), 50vw / var(--seats));
    aspect-ratio: 1;
  }

  .won .block {
    background: var(--accent);
    color: var(--on-fill);
  }

  strong {
    font: 700 min(6.5vh, 40vw / var(--seats)) / 1.2 var(--font-tile);
  }
</style>
