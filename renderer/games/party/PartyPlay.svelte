<script lang="ts">
  import Flag from 'virtual:icon/flag';
  import Plus from 'virtual:icon/plus';
  import WholeWord from 'virtual:icon/whole-word';
  import { onMount } from 'svelte';
  import {
    isEarlyReadersTurn,
    keysOnOffer,
    mayTryWholeWord,
  } from '../../../shared/games/party/fair-play';
  import { isOver, roundNumber, setterOf } from '../../../shared/games/party/match';
  import type { Match } from '../../../shared/games/party/state';
  import { hasClue, wordOutcome } from '../../../shared/words/word-play';
  import Clue from '../../play/Clue.svelte';
  import Helps from '../../play/Helps.svelte';
  import Panel from '../../play/Panel.svelte';
  import Remark from '../../play/Remark.svelte';
  import Stage from '../../play/Stage.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import ConfirmDialog from '../../widgets/ConfirmDialog.svelte';
  import { describedAs } from '../../widgets/description';
  import { takeFocus } from '../../widgets/focus';
  import News from '../../widgets/News.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import Tool from '../../widgets/Tool.svelte';
  import { headline, nameAt, PartyController } from './controller.svelte';
  import Podium from './Podium.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import SetWord from './SetWord.svelte';
  import WholeWordDialog from './WholeWordDialog.svelte';

  interface Props {
    match: Match;
  }

  let { match }: Props = $props();

  const app = useApp();
  const { t } = app;
  const controller = new PartyController(app);
  const { pause } = controller;
  let open = $state<'whole word' | 'end'>();

  const { word } = $derived(match);
  const isPlaying = $derived(word !== null && wordOutcome(word) === 'playing');
  const close = (): void => (open = undefined);

  onMount(() => void (match.choice && !word && controller.nextWord(match)));
</script>

<Panel id="party" showsPlayer={false}>
  {#snippet tools()}
    <strong class="well">
      {t('party.round', { round: roundNumber(match), rounds: match.rounds })}
    </strong>
    {#if !isOver(match)}
      <Tool
        label={t('party.another')}
        icon={Plus}
        onclick={() => controller.play({ type: 'open', matchId: null })}
      />
      <Tool label={t('party.end')} icon={Flag} onclick={() => (open = 'end')} />
    {/if}
  {/snippet}
  {#if !isOver(match)}<Scoreboard {match} />{/if}
  {#if word && isOver(match)}
    <Podium {match} />
    <div class="row last">
      <div class="grow"><News message={controller.status(match, word)} /></div>
      <Button
        primary
        unavailable={pause.isOn}
        {...describedAs(t.text(controller.status(match, word)))}
        onclick={() => controller.play({ type: 'end' })}
        {@attach takeFocus}
      >
        {t('party.newMatch')}
      </Button>
    </div>
  {:else if word}
    {const { entry, list } = $derived(word.drawn)}
    <!-- A clue that the setter typed is for showing. -->
    {const showsClue = $derived(word.clueShown || !isPlaying || list.id === null)}
    <Stage
      scene={controller.save.scene}
      {word}
      keys={keysOnOffer(match)}
      lastMove={controller.lastMove}
      status={controller.status(match, word)}
      onguess={(key) => controller.play({ type: 'guess', key })}
    >
      {#if isPlaying}
        <h2 class={['well', { crowded: match.seats.length > 4 && showsClue && entry.clue }]}>
          <span class="avatar"><Picture emoji={match.seats[match.turn]?.avatar ?? ''} /></span>
          <span class={['anywhere', { long: nameAt(match, match.turn).length > 16 }]}>
            {t.text(headline(match))}
          </span>
        </h2>
      {:else if match.together !== undefined}
        {const mood = $derived(wordOutcome(word) === 'won' ? 'won' : 'lost')}
        {const lines = $derived(t.lines(`heckler.hangman.${mood}`))}
        <Remark edition="hangman" {mood} text={lines[match.wordNumber % lines.length] ?? ''} />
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
            onclick={() => (open = 'whole word')}
          >
            {t('party.tryWord')}
          </Button>
        </Helps>
      {/if}
      {#snippet after()}
        <Button
          primary
          key="W"
          data-before-letters
          role="menuitem"
          unavailable={pause.isOn}
          onclick={() => controller.nextWord(match)}
          {@attach takeFocus}
        >
          {t('word.next')}
        </Button>
      {/snippet}
    </Stage>
  {:else}
    <div class="waiting">
      {#if match.choice}
        <Button primary onclick={() => controller.nextWord(match)} {@attach takeFocus}>
          {t('party.draw')}
        </Button>
      {:else}
        <SetWord
          setter={nameAt(match, setterOf(match))}
          onset={(typed, clue) =>
            controller.play({ type: 'setWord', typed, clue, language: t.language })}
          onpick={(drawn) => controller.play({ type: 'deal', matchId: match.id, drawn })}
        />
      {/if}
    </div>
  {/if}
</Panel>

{#if open === 'whole word' && word}
  <WholeWordDialog
    keys={word.drawn.alphabet.keys}
    ontry={(typed) => controller.play({ type: 'guessWord', typed })}
    onclose={close}
  />
{/if}
{#if open === 'end'}
  <ConfirmDialog
    title={t('party.end.title')}
    action={t('party.end.confirm')}
    keep={t('common.keepPlaying')}
    onconfirm={() => controller.play({ type: 'end' })}
    onclose={close}
  >
    {t('party.end.warning')}
  </ConfirmDialog>
{/if}

<style>
  .waiting {
    display: grid;
    align-self: center;
    width: min(56rem, 100%);
    margin-block: auto;
  }

  .last {
    --target: calc(3.75 * var(--unit));
    --button-padding: var(--space-5);
    gap: var(--space-3);
    font-size: var(--text-large);
  }

  .last .grow {
    flex-basis: 14rem;
  }

  .avatar {
    display: flex;
    flex: none;
    font-size: 1.5em;
  }

  /* With two rows of scores and a clue, a small window leaves it to the scoreboard. */
  @media (height < 700px) {
    h2.crowded {
      display: none;
    }
  }

  .long {
    font-size: var(--text-body);
  }

  h2 {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding-block: var(--space-1);
    font-size: clamp(var(--text-body), 9vh - 2.2rem, 3.25rem);
    text-align: center;
  }
</style>
