<script lang="ts">
  import Play from 'virtual:icon/play';
  import Sliders from 'virtual:icon/sliders-horizontal';
  import StepForward from 'virtual:icon/step-forward';
  import UserPlus from 'virtual:icon/user-plus';
  import X from 'virtual:icon/x';
  import type { Message } from '../../../shared/base/message';
  import { rulesOf, type PartyOptions } from '../../../shared/games/party/apply';
  import { lineUpOf, playerIn, type LineUpChange } from '../../../shared/games/party/line-up';
  import { waitingMatches } from '../../../shared/games/party/matches';
  import { FEWEST_SEATS, MOST_SEATS } from '../../../shared/games/party/state';
  import { namesOf } from '../../../shared/players/roster';
  import ChosenWords from '../../lists/ChosenWords.svelte';
  import Panel from '../../play/Panel.svelte';
  import ScenePicker from '../../play/ScenePicker.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Picture from '../../widgets/Picture.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import Tool from '../../widgets/Tool.svelte';
  import PartyPicture from './PartyPicture.svelte';
  import WaitingMatchesDialog from './WaitingMatchesDialog.svelte';

  const app = useApp();
  const { t, household } = app;

  const ROUNDS = [1, 2, 3, 4, 5, 10].map((value) => ({ value, label: String(value) }));
  const sources = $derived([
    { value: false, label: t('party.weSet') },
    { value: true, label: t('party.computerDraws') },
  ]);
  const sides = $derived([
    { value: false, label: t('party.eachOther') },
    { value: true, label: t('party.allTogether') },
  ]);

  const save = $derived(household.saveOf('party'));
  const { rounds, allTogether = false } = $derived(save);
  const { roster } = $derived(household);
  const { isFair, computerDraws } = $derived(rulesOf(save, roster));
  const words = $derived(app.wordsFor('party'));
  const lineUp = $derived(lineUpOf(save, roster));
  const waiting = $derived(waitingMatches(save));

  const hasLevels = $derived(lineUp.some((sitter) => playerIn(sitter, roster)?.level));

  let problem = $state.raw<Message>();
  let showsOptions = $state(false);
  let showsWaiting = $state(false);
  let focusedSeat = $state(0);

  function setOptions(options: PartyOptions): void {
    household.play('party', { type: 'setOptions', options });
  }

  function reseat(change: LineUpChange, focus = focusedSeat): void {
    focusedSeat = focus;
    problem = household.play('party', { type: 'seat', change, roster }).problem;
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const surprises = t.lines('name.surprises');
    problem = household.play('party', { type: 'start', roster, surprises, words }).problem;
  }
</script>

<Panel id="party" showsPlayer={false}>
  {#snippet tools()}
    {#if waiting.length > 0}
      <Button primary icon={StepForward} onclick={() => (showsWaiting = true)}>
        {t('party.waiting')}
      </Button>
    {/if}<Tool
      label={t('common.options')}
      icon={Sliders}
      onclick={() => (showsOptions = true)}
    />{/snippet}
  <div class="setup">
    <form id="party" class="card stack" onsubmit={start}>
      <h2>{t('players.who')}</h2>
      {#if namesOf(roster.players).length > 0}
        <div class="row family scrolls" role="group" aria-label={t('players.title')}>
          {#each roster.players as { id, name, avatar } (id)}
            {#if name}
              <Button
                aria-label={name}
                title={name}
                aria-pressed={lineUp.some(({ playerId }) => playerId === id)}
                onclick={() => reseat({ type: 'togglePlayer', playerId: id }, -1)}
              >
                <Picture emoji={avatar} />
              </Button>
            {/if}
          {/each}
        </div>
      {/if}
      <ol>
        {#each lineUp as sitter, seat (seat)}
          {const player = $derived(playerIn(sitter, roster))}
          <li>
            {#if player}<span class="avatar"><Picture emoji={player.avatar} /></span>{/if}
            <input
              class="field"
              dir="auto"
              maxlength="200"
              aria-label={t('name.numbered', { number: seat + 1 })}
              placeholder={t('name.numbered', { number: seat + 1 })}
              bind:value={() => sitter.name, (typed) => reseat({ type: 'nameSeat', seat, typed })}
              {@attach seat === focusedSeat && takeFocus}
            />
            {#if lineUp.length > FEWEST_SEATS}
              <Button
                icon={X}
                aria-label={t('party.removeSeat', { number: seat + 1 })}
                onclick={() => reseat({ type: 'removeSeat', seat }, Math.max(0, seat - 1))}
              />
            {/if}
          </li>
        {/each}
      </ol>
      <Button
        icon={UserPlus}
        unavailable={lineUp.length >= MOST_SEATS}
        onclick={() => reseat({ type: 'addSeat' }, lineUp.length)}
      >
        {t('players.add')}
      </Button>
      <p class="note">{t('party.teams')}</p>
      <div class="art"><div><PartyPicture {save} /></div></div>
    </form>
    <div class="stack">
      <section class="card stack grow" aria-label={t('party.theMatch')}>
        <Choice
          label={t('party.rounds')}
          value={rounds}
          options={ROUNDS}
          onchange={(value) => setOptions({ rounds: value })}
        />
        <Choice
          labelAt="beside"
          label={t('party.sides')}
          value={allTogether}
          options={sides}
          onchange={(value) => setOptions({ allTogether: value })}
        />
        {#if allTogether}
          <p class="note">{t('party.allTogether.about')}</p>
        {:else}
          <Choice
            label={t('party.source')}
            value={computerDraws}
            options={sources}
            onchange={(value) => setOptions({ computerDraws: value })}
          />
        {/if}
        <Switch
          label={t('party.fairPlay')}
          about={t(hasLevels ? 'party.fairPlay.about' : 'party.fairPlay.noLevels')}
          checked={isFair}
          onchange={(fairPlay) => setOptions({ fairPlay })}
        />
        {#if computerDraws}<ChosenWords game="party" />{/if}
      </section>
      <Problem {problem} />
      <div class="start">
        <Button primary icon={Play} type="submit" form="party">{t('party.start')}</Button>
      </div>
    </div>
  </div>
</Panel>

{#if showsWaiting}<WaitingMatchesDialog
    matches={waiting}
    onclose={() => (showsWaiting = false)}
  />{/if}
{#if showsOptions}
  <Dialog title={t('common.options')} onclose={() => (showsOptions = false)}>
    <ScenePicker value={save.scene} onchange={(scene) => setOptions({ scene })} />
  </Dialog>
{/if}

<style>
  .setup {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-5);
  }

  .card {
    padding: var(--space-4);
  }

  h2 {
    font-size: var(--text-large);
  }

  ol {
    display: grid;
    gap: var(--space-2);
  }

  ol:has(> :nth-child(6)) {
    grid-template-columns: 1fr 1fr;
  }

  li {
    display: flex;
    gap: var(--space-1);
  }

  .art {
    container-type: size;
    flex: 1 0 0;
  }

  .art div {
    height: 100cqh;
    overflow: hidden;
    border-radius: var(--radius-small);
    background: var(--accent);
  }

  @container (height < 4rem) {
    .art div {
      display: none;
    }
  }

  .start {
    --target: calc(4 * var(--unit));
    display: grid;
    font-size: var(--text-title);
  }

  .family {
    --button-padding: var(--space-1);
    flex: none;
    max-height: calc(8.5 * var(--unit));
    padding-bottom: var(--space-2);
    font-size: calc(2.3 * var(--unit));
  }

  .avatar {
    display: flex;
    flex: none;
    align-self: center;
    font-size: var(--text-large);
  }

  section {
    justify-content: space-between;
    gap: var(--space-2);
  }

  @media (height < 700px) {
    .setup {
      gap: var(--space-3);
    }

    .card {
      gap: var(--space-1);
      padding: var(--space-2) var(--space-3) var(--space-3);
    }

    .start {
      --target: 44px;
      font-size: var(--text-large);
    }
  }
</style>
