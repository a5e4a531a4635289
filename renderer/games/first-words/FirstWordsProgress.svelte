<!-- @component For a parent: the letters and the words that a player knows. -->
<script lang="ts">
  import { knowledgeFrom } from '../../../shared/games/first-words/knowledge';
  import { useApp } from '../../state/app.svelte';
  import type { PlayerInGame } from '../../state/game-view';
  import { Fetched } from '../../widgets/fetched.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import Tile from '../../widgets/Tile.svelte';

  let { playerId }: PlayerInGame = $props();

  const { t, household } = useApp();
  const knowledge = new Fetched(async () =>
    knowledgeFrom((await household.gameOf(playerId, 'first-words')).records),
  );
</script>

{#if knowledge.value}
  {const letters = $derived(knowledge.value.letters)}
  {const words = $derived(knowledge.value.words)}
  {#each ['known', 'learning'] as const as standing (standing)}
    {#if letters[standing].length > 0}
      <h3>{t(`firstWords.letters.${standing}`)}</h3>
      <ul class="row" aria-label={t(`firstWords.letters.${standing}`)}>
        {#each letters[standing].toSorted(new Intl.Collator(t.locale).compare) as text (text)}
          <li><Tile {text} fill={standing === 'known' ? 'good' : undefined} /></li>
        {/each}
      </ul>
    {/if}
  {/each}
  {#each ['known', 'matched', 'learning'] as const as standing (standing)}
    {#if words[standing].length > 0}
      <h3>{t(`firstWords.words.${standing}`)}</h3>
      <ul class="row words" aria-label={t(`firstWords.words.${standing}`)}>
        {#each words[standing] as { written, picture }, place (place)}
          <li>
            {#if picture}<Picture emoji={picture} />{/if}
            <bdi>{written}</bdi>
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
  <p class="note">{t('firstWords.howKnown')}</p>
{/if}

<style>
  .words {
    column-gap: var(--space-5);
    font: 700 var(--text-large) var(--font-tile);
  }
</style>
