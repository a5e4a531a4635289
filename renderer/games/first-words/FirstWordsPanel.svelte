<script lang="ts">
  import BookHeart from 'virtual:icon/book-heart';
  import List from 'virtual:icon/layout-list';
  import { onMount } from 'svelte';
  import type { Message } from '../../../shared/base/message';
  import { hiddenKeys, wordInHand } from '../../../shared/games/first-words/round';
  import { earnedIn } from '../../../shared/words/album';
  import AlbumDialog from '../../family/AlbumDialog.svelte';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import PictureWord from './PictureWord.svelte';
  import RoundDone from './RoundDone.svelte';
  import WordPrize from './WordPrize.svelte';

  interface Props {
    id: 'first-words';
  }

  let { id }: Props = $props();

  const { t, ask, household, navigation } = useApp();
  const playerId = household.player.id;

  let isReady = $state(false);
  let showsAlbum = $state(false);
  let problem = $state.raw<Message>();

  const { round } = $derived(household.saveOf(id));
  const inHand = $derived(round && wordInHand(round));
  const done = $derived(
    round?.words.slice(0, round.place + Number(hiddenKeys(round).length === 0)) ?? [],
  );
  const latest = $derived(
    done
      .flatMap(({ drawn, isNew, isFumbled }) => (isNew && !isFumbled && drawn.entry.picture) || [])
      .reverse(),
  );

  async function start(): Promise<void> {
    const answers = await household.ifSamePlayer(
      Promise.all([ask('childrensSteps'), ask('album', { playerId })]),
    );
    if (!answers) return;
    const [steps, album] = answers;
    if (steps.ok)
      household.play(id, {
        type: 'start',
        steps: steps.value,
        earned: earnedIn(album).map(({ picture }) => picture),
      });
    else problem = steps.problem;
    isReady = true;
  }

  onMount(() => void start());
</script>

<Panel {id}>
  {#snippet tools()}
    {#if round && inHand}
      <p
        class="row round"
        role="img"
        aria-label={t('word.done', { done: done.length, size: round.words.length })}
      >
        {#each round.words as word, place (word.drawn.entry.word)}
          {#if place < done.length}<WordPrize {word} />{:else}<span class="place"></span>{/if}
        {/each}
      </p>
    {/if}
    <Button
      icon={BookHeart}
      aria-label={t('album.title')}
      title={t('album.title')}
      onclick={() => (showsAlbum = true)}
    />
    {#if household.player.level !== 'early'}
      <Button
        icon={List}
        aria-label={t('firstWords.menu')}
        title={t('firstWords.menu')}
        onclick={() => navigation.show('children')}
      />
    {/if}
  {/snippet}
  <Problem {problem} />
  {#if round && inHand}
    {#key `${round.id} ${round.place}`}<PictureWord {round} word={inHand} />{/key}
  {:else if round && isReady}
    <RoundDone {round} onagain={start} onalbum={() => (showsAlbum = true)} />
  {/if}
</Panel>

{#if showsAlbum}<AlbumDialog {playerId} {latest} onclose={() => (showsAlbum = false)} />{/if}

<style>
  .round {
    gap: var(--space-1);
    margin-inline-end: var(--space-3);
    font-size: calc(1.6 * var(--unit));
  }

  .place {
    width: calc(1.6em + 2 * var(--line-width));
    aspect-ratio: 1;
    border: var(--line-width) dashed var(--ink-soft);
    border-radius: var(--radius-round);
  }
</style>
