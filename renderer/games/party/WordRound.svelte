<script lang="ts">
  import WholeWord from 'virtual:icon/whole-word';
  import {
    isEarlyReadersTurn,
    keysOnOffer,
    mayTryWholeWord,
  } from '../../../shared/games/party/fair-play';
  import { nextLabel } from '../../../shared/games/party/news';
  import type { Match } from '../../../shared/games/party/state';
  import { languageIn, LOCALE_NAMES } from '../../../shared/languages/locales';
  import { builtInList } from '../../../shared/words/built-in';
  import { hasClue, wordOutcome, type WordPlay } from '../../../shared/words/word-play';
  import Clue from '../../play/Clue.svelte';
  import Helps from '../../play/Helps.svelte';
  import NextButton from '../../play/NextButton.svelte';
  import Remark from '../../play/Remark.svelte';
  import Stage from '../../play/Stage.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Tag from '../../widgets/Tag.svelte';
  import type { PartyController } from './controller.svelte';
  import Turn from './Turn.svelte';
  import WholeWordDialog from './WholeWordDialog.svelte';

  interface Props {
    controller: PartyController;
    match: Match;
    word: WordPlay;
  }

  let { controller, match, word }: Props = $props();

  const { t } = useApp();

  let isTrying = $state(false);

  const { entry, list } = $derived(word.drawn);
  const isPlaying = $derived(wordOutcome(word) === 'playing');
  // A clue that the setter typed is for showing.
  const showsClue = $derived(word.clueShown || !isPlaying || list.id === null);
  const locale = $derived(builtInList(list.id)?.locale);
  const otherLanguage = $derived(
    locale && languageIn(locale) !== t.language && LOCALE_NAMES[locale],
  );
</script>

<Stage
  scene={controller.save.scene}
  {word}
  keys={keysOnOffer(match)}
  lastMove={controller.lastMove}
  status={controller.status(match)}
  onguess={(key) => controller.play({ type: 'guess', key })}
>
  {#if isPlaying}
    <Turn {match} isCrowded={match.seats.length > 4 && showsClue && Boolean(entry.clue)} />
    {#if otherLanguage}<p>
        <Tag text={t('party.inLanguage', { language: otherLanguage })} />
      </p>{/if}
  {:else if match.together !== undefined}
    {const mood = $derived(wordOutcome(word) === 'won' ? 'won' : 'lost')}
    {const lines = $derived(t.lines(`heckler.hangman.${mood}`))}
    <Remark edition="hangman" {mood} text={lines[match.place % lines.length] ?? ''} />
  {/if}
  <Clue
    {entry}
    showsPicture={showsClue || isEarlyReadersTurn(match)}
    showsText={showsClue}
    isAskedFor={isPlaying}
  />
  {#if isPlaying}
    <Helps
      offersClue={list.id !== null && hasClue(word)}
      {showsClue}
      onclue={() => controller.play({ type: 'showClue' })}
    >
      <Button
        icon={WholeWord}
        unavailable={!mayTryWholeWord(match)}
        title={mayTryWholeWord(match) ? undefined : t('party.notYetWholeWord')}
        onclick={() => (isTrying = true)}
      >
        {t('party.tryWord')}
      </Button>
    </Helps>
  {/if}
  {#snippet after()}
    <NextButton
      role="menuitem"
      unavailable={controller.pause.isOn}
      onclick={() => controller.moveOn(match)}
    >
      {t(nextLabel(match))}
    </NextButton>
  {/snippet}
</Stage>

{#if isTrying}
  <WholeWordDialog
    keys={word.drawn.alphabet.keys}
    ontry={(typed) => controller.play({ type: 'guessWord', typed })}
    onclose={() => (isTrying = false)}
  />
{/if}

<style>
  p {
    line-height: 1.1;
    text-align: center;
  }
</style>
