<script lang="ts">
  import type { Message } from '../../../shared/base/message';
  import { GUESSES_AT_A_NUMBER, numberOutcome } from '../../../shared/games/party/match';
  import { nextLabel } from '../../../shared/games/party/news';
  import { rowsOf } from '../../../shared/games/party/number-turns';
  import type { Match, NumberPlay } from '../../../shared/games/party/state';
  import { CLASSIC_RULES, shapeOf } from '../../../shared/numbers/rules';
  import Board from '../../board/Board.svelte';
  import Ending from '../../board/Ending.svelte';
  import Entry from '../../board/Entry.svelte';
  import Status from '../../board/Status.svelte';
  import NextButton from '../../play/NextButton.svelte';
  import { useApp } from '../../state/app.svelte';
  import type { PartyController } from './controller.svelte';
  import Offers from './Offers.svelte';
  import Turn from './Turn.svelte';

  interface Props {
    controller: PartyController;
    match: Match;
    number: NumberPlay;
  }

  let { controller, match, number }: Props = $props();

  const { t, sound } = useApp();

  let typed = $state('');
  let problem = $state.raw<Message>();

  const outcome = $derived(numberOutcome(number));
  const { news, pause } = $derived(controller);
  const misfit = $derived(news?.kind === 'word' ? null : news?.mismatch);

  function type(text: string): void {
    [typed, problem] = [text, undefined];
  }

  function guess(text: string): void {
    const made = controller.play({ type: 'guessNumber', typed: text });
    if (made.ok) return type('');
    problem = made.problem;
    sound.play('refused');
  }
</script>

<Board
  rows={rowsOf(number)}
  wording={controller.wording(match)}
  slots={GUESSES_AT_A_NUMBER}
  lit={misfit ? [{ row: misfit.row }] : []}
  celebrates={outcome === 'won'}
>
  {#snippet strips()}
    <div class="status">
      <Status status={controller.status(match)} guessCount={number.guesses.length} {problem} />
    </div>
  {/snippet}
  {#if outcome !== 'playing'}
    <div class="next">
      <NextButton unavailable={pause.isOn} onclick={() => controller.moveOn(match)}>
        {t(nextLabel(match))}
      </NextButton>
    </div>
    <Ending
      keeper={match.numberGame === 'bagels' ? 'bagel' : 'mouse'}
      number={number.secret}
      isWon={outcome === 'won'}
    />
  {:else}
    <Turn {match} isSmall />
    {#if number.offered.length > 0}
      {#key number.guesses.length}
        <Offers guesses={number.offered} unavailable={pause.isOn} onpick={guess} />
      {/key}
    {:else}
      <Entry
        label={t('board.yourGuess')}
        action={t('party.number.guess')}
        shape={shapeOf(CLASSIC_RULES[match.numberGame])}
        value={typed}
        oninput={type}
        onsubmit={() => guess(typed)}
      />
    {/if}
  {/if}
</Board>

<style>
  .status {
    padding: var(--space-1) var(--space-3);
    border-top: var(--border);
    background: var(--paper);
  }

  .next {
    --target: calc(4 * var(--unit));
    display: grid;
    font-size: var(--text-large);
  }

  @container style(--rems-across < 45) {
    .status {
      position: sticky;
      bottom: 0;
      max-height: 3em;
      overflow-y: auto;
    }
  }
</style>
