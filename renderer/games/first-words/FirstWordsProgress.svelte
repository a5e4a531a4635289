<!-- @component For a parent: the letters and the words that a player knows. -->
<script lang="ts">
  import { knowledgeFrom } from '../../../shared/games/first-words/knowledge';
  import { useApp } from '../../state/app.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import Tile from '../../widgets/Tile.svelte';

  interface Props {
    playerId: string;
  }

  let { playerId }: Props = $props();

  const { t, household } = useApp();
  const knowledge = new Fetched(async () =>
    knowledgeFrom((await household.gameOf(playerId, 'first-words')).records),
  );
</script>

{#if knowledge.value}
  {const letters = $derived(knowledge.value.letters)}
  {const words = $derived(knowledge.value.words)}
  {const made = $derived({
    matched: words.matched.length + words.known.length,
    known: words.known.length,
  })}
  {#if letters.known.length + letters.learning.length === 0}
    <p>{t('firstWords.nothingYet')}</p>
  {:else}
    <p class="well">
      <strong>
        {letters.known.length > 0
          ? t('firstWords.summary', { ...made, letters: letters.known.length })
          : t('firstWords.summarySoFar', made)}
      </strong>
    </p>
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
{/if}

<style>
  .words {
    column-gap: var(--space-5);
    font: 700 var(--text-large) var(--font-tile);
  }
</style>
