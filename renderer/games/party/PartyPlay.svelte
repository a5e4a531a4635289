<script lang="ts">
  import Flag from 'virtual:icon/flag';
  import Trophy from 'virtual:icon/trophy';
  import WholeWord from 'virtual:icon/whole-word';
  import { onMount } from 'svelte';
  import { isOver, roundNumber, setterOf } from '../../../shared/party/match';
  import type { Match } from '../../../shared/party/state';
  import { hasClue, wordOutcome } from '../../../shared/words/word-play';
  import Clue from '../../play/Clue.svelte';
  import Helps from '../../play/Helps.svelte';
  import Panel from '../../play/Panel.svelte';
  import Stage from '../../play/Stage.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import ConfirmDialog from '../../widgets/ConfirmDialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Tool from '../../widgets/Tool.svelte';
  import { headline, nameAt, PartyController } from './controller.svelte';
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
    {#if !isOver(match)}<Tool
        label={t('party.end')}
        icon={Flag}
        onclick={() => (open = 'end')}
      />{/if}
  {/snippet}
  {#if word}
    {const { entry } = $derived(word.drawn)}
    {const showsClue = $derived(word.clueShown || !isPlaying || !match.choice)}
    <Stage
      isLast={isOver(match)}
      scene={controller.save.scene}
      {word}
      lastMove={controller.lastMove}
      status={controller.status(match, word)}
      onguess={(key) => controller.play({ type: 'guess', key })}
    >
      <Scoreboard {match} />
      {#if isOver(match) || (isPlaying && !(showsClue && entry.clue))}
        <h2 class="well">
          {#if isOver(match)}<Trophy />{/if}
          <span class="anywhere">{t.text(headline(match))}</span>
        </h2>
      {/if}
      <Clue {entry} showsPicture={showsClue} showsText={showsClue} isAskedFor={isPlaying} />
      {#if isPlaying}
        <Helps
          offersClue={match.choice !== null && hasClue(word)}
          {showsClue}
          onclue={() => controller.play({ type: 'showClue' })}
        >
          <Button icon={WholeWord} onclick={() => (open = 'whole word')}>
            {t('party.tryWord')}
          </Button>
        </Helps>
      {/if}
      {#snippet after()}
        {#if isOver(match)}
          <Button
            primary
            role="menuitem"
            unavailable={pause.isOn}
            onclick={() => controller.play({ type: 'end' })}
            {@attach takeFocus}
          >
            {t('party.newMatch')}
          </Button>
        {:else}
          <Button
            primary
            key="W"
            role="menuitem"
            unavailable={pause.isOn}
            onclick={() => controller.nextWord(match)}
            {@attach takeFocus}
          >
            {t('word.next')}
          </Button>
        {/if}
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
        />
      {/if}
      <Scoreboard {match} />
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
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-4);
    margin-block: auto;
  }

  .waiting > :global(:first-child) {
    flex: 2 1 30rem;
  }

  .waiting > :global(:last-child) {
    flex: 1 1 16rem;
    flex-direction: column;
  }

  h2 {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding-block: var(--space-1);
    font-size: clamp(var(--text-body), 3.2vh, var(--text-huge));
    text-align: center;
  }
</style>
