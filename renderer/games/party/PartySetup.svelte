<!-- @component Three questions: who, what and how long. -->
<script lang="ts">
  import Play from 'virtual:icon/play';
  import Sliders from 'virtual:icon/sliders-horizontal';
  import StepForward from 'virtual:icon/step-forward';
  import type { Message } from '../../../shared/base/message';
  import { rulesOf, type PartyOptions } from '../../../shared/games/party/apply';
  import { lineUpOf } from '../../../shared/games/party/line-up';
  import { waitingMatches } from '../../../shared/games/party/matches';
  import { minutesFor } from '../../../shared/games/party/schedule';
  import { PLAYS } from '../../../shared/games/party/state';
  import { listName } from '../../../shared/words/list-names';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import Tag from '../../widgets/Tag.svelte';
  import Tool from '../../widgets/Tool.svelte';
  import LineUp from './LineUp.svelte';
  import PartyOptionsDialog from './PartyOptionsDialog.svelte';
  import PartyPicture from './PartyPicture.svelte';
  import WaitingMatchesDialog from './WaitingMatchesDialog.svelte';

  const app = useApp();
  const { t, household, ask } = app;

  const ROUNDS = [1, 2, 3, 4, 5, 10].map((value) => ({ value, label: String(value) }));
  const kinds = $derived(PLAYS.map((value) => ({ value, label: t(`party.plays.${value}`) })));

  const save = $derived(household.saveOf('party'));
  const { rounds, plays } = $derived(save);
  const { roster } = $derived(household);
  const { isFair, computerDraws } = $derived(rulesOf(save, roster));
  const lineUp = $derived(lineUpOf(save, roster));
  const waiting = $derived(waitingMatches(save));
  const listId = $derived(computerDraws && plays !== 'numbers' ? save.choice?.listId : undefined);
  const list = new Fetched(async () => (listId ? ask('listSummary', { id: listId }) : undefined));

  let problem = $state.raw<Message>();
  let open = $state<'options' | 'waiting'>();
  const close = (): void => (open = undefined);

  function setOptions(options: PartyOptions): void {
    household.play('party', { type: 'setOptions', options });
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    problem = household.play('party', {
      type: 'start',
      roster,
      surprises: t.lines('name.surprises'),
      words: app.wordsFor('party'),
      locale: app.language.everyones,
    }).problem;
  }
</script>

<Panel id="party" showsPlayer={false}>
  {#snippet tools()}
    {#if waiting.length > 0}
      <Button primary icon={StepForward} onclick={() => (open = 'waiting')}>
        {t('party.waiting')}
      </Button>
    {/if}<Tool label={t('common.options')} icon={Sliders} onclick={() => (open = 'options')} />
  {/snippet}
  <form onsubmit={start}>
    <div class="card stack grow">
      <LineUp {lineUp} onproblem={(latest) => (problem = latest)} />
      <div class="art"><div><PartyPicture {save} /></div></div>
    </div>
    <div class="card questions">
      <Choice
        label={t('party.plays')}
        value={plays}
        options={kinds}
        onchange={(value) => setOptions({ plays: value })}
      />
      <Choice
        label={t('party.howLong', { minutes: minutesFor({ seats: lineUp, plays, rounds }) })}
        value={rounds}
        options={ROUNDS}
        onchange={(value) => setOptions({ rounds: value })}
      />
    </div>
    <div class="row">
      <div class="row grow">
        {#if problem}
          <Problem {problem} />
        {:else}
          <!-- What Options holds that would otherwise come as a surprise. -->
          {#if save.allTogether}<Tag text={t('party.allTogether')} />{/if}
          {#if isFair}<Tag text={t('party.fairPlay')} />{/if}
          {#if list.value?.ok}<Tag text={listName(list.value.value, t)} />{/if}
        {/if}
      </div>
      <div class="start"><Button primary icon={Play} type="submit">{t('party.start')}</Button></div>
    </div>
  </form>
</Panel>

{#if open === 'waiting'}<WaitingMatchesDialog matches={waiting} onclose={close} />{/if}
{#if open === 'options'}<PartyOptionsDialog onchange={setOptions} onclose={close} />{/if}

<style>
  form {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-3);
  }

  .card {
    gap: var(--space-2) var(--space-4);
    padding: var(--space-3) var(--space-4);
  }

  .questions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: end;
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
    flex: 1 1 0;
    min-width: min(18rem, 100%);
    font-size: var(--text-title);
  }

  @media (height < 700px) {
    form {
      gap: var(--space-2);
    }

    .card {
      row-gap: var(--space-1);
      padding: var(--space-1) var(--space-3) var(--space-2);
    }

    .start {
      --target: 44px;
      font-size: var(--text-large);
    }
  }
</style>
