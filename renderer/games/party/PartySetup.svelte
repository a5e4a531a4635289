<script lang="ts">
  import Play from 'virtual:icon/play';
  import Sliders from 'virtual:icon/sliders-horizontal';
  import UserPlus from 'virtual:icon/user-plus';
  import X from 'virtual:icon/x';
  import type { Message } from '../../../shared/messages/message';
  import { lineUpOf, type PartyOptions } from '../../../shared/party/apply';
  import { FEWEST_SEATS, MOST_SEATS, WORD_BONUS } from '../../../shared/party/match';
  import ChosenWords from '../../lists/ChosenWords.svelte';
  import Panel from '../../play/Panel.svelte';
  import ScenePicker from '../../play/ScenePicker.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Problem from '../../widgets/Problem.svelte';
  import Tool from '../../widgets/Tool.svelte';
  import PartyPicture from './PartyPicture.svelte';

  const { t, household } = useApp();

  const ROUNDS = [1, 2, 3, 4, 5, 10].map((value) => ({ value, label: t.number(value) }));
  const SOURCES = [
    { value: false, label: t('party.weSet') },
    { value: true, label: t('party.computerDraws') },
  ];

  const save = $derived(household.saveOf('party'));
  const { rounds, computerDraws } = $derived(save);
  const names = $derived(lineUpOf(save, household.roster.players));

  let problem = $state.raw<Message>();
  let showsOptions = $state(false);
  let focusedSeat = $state(0);

  function setOptions(options: PartyOptions): void {
    household.play('party', { type: 'setOptions', options });
  }

  function setNames(lineUp: string[], focus = focusedSeat): void {
    [problem, focusedSeat] = [undefined, focus];
    setOptions({ lineUp });
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const [family, surprises] = [household.roster.players, t.lines('name.surprises')];
    problem = household.play('party', { type: 'start', family, surprises }).problem;
  }
</script>

<Panel id="party" showsPlayer={false}>
  {#snippet tools()}<Tool
      label={t('common.options')}
      icon={Sliders}
      onclick={() => (showsOptions = true)}
    />{/snippet}
  <div class="setup">
    <form id="party" class="card stack" onsubmit={start}>
      <h2>{t('players.who')}</h2>
      <ol>
        {#each names as name, seat (seat)}
          <li>
            <input
              class="field"
              dir="auto"
              maxlength="200"
              aria-label={t('name.numbered', { number: seat + 1 })}
              placeholder={t('name.numbered', { number: seat + 1 })}
              bind:value={() => name, (typed) => setNames(names.with(seat, typed))}
              {@attach seat === focusedSeat && takeFocus}
            />
            {#if names.length > FEWEST_SEATS}
              <Button
                icon={X}
                aria-label={t('party.removeSeat', { number: seat + 1 })}
                onclick={() => setNames(names.toSpliced(seat, 1), Math.max(0, seat - 1))}
              />
            {/if}
          </li>
        {/each}
      </ol>
      <Button
        icon={UserPlus}
        unavailable={names.length >= MOST_SEATS}
        onclick={() => setNames([...names, ''], names.length)}
      >
        {t('players.add')}
      </Button>
      <p class="note">{t('party.teams')}</p>
      <p class="well rules">
        {t('party.rules', { bonus: WORD_BONUS })}
      </p>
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
          label={t('party.source')}
          value={computerDraws}
          options={SOURCES}
          onchange={(value) => setOptions({ computerDraws: value })}
        />
        {#if computerDraws}
          <ChosenWords game="party" choice={save.choice} />
        {/if}
        <div class="art"><PartyPicture {save} /></div>
      </section>
      <Problem {problem} />
      <div class="start">
        <Button primary icon={Play} type="submit" form="party">{t('party.start')}</Button>
      </div>
    </div>
  </div>
</Panel>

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
    contain: size;
    flex: 1 0 5rem;
    overflow: hidden;
    border-radius: var(--radius-small);
    background: var(--accent);
  }

  .start {
    --target: calc(4 * var(--unit));
    display: grid;
    font-size: var(--text-title);
  }

  .rules {
    margin-top: auto;
  }
</style>
