<script lang="ts">
  import Play from 'virtual:icon/play';
  import Sliders from 'virtual:icon/sliders-horizontal';
  import UserPlus from 'virtual:icon/user-plus';
  import X from 'virtual:icon/x';
  import { namesOf } from '../../shared/family/roster';
  import {
    FEWEST_SEATS,
    MOST_SEATS,
    WORD_BONUS,
    newMatch,
    seatsFor,
  } from '../../shared/party/match';
  import { household } from '../app/household.svelte';
  import CardArt from '../art/CardArt.svelte';
  import ScenePicker from '../hangman/ScenePicker.svelte';
  import ChosenWords from '../lists/ChosenWords.svelte';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import Panel from '../widgets/Panel.svelte';
  import Problem from '../widgets/Problem.svelte';
  import Tool from '../widgets/Tool.svelte';

  const ROUNDS = [1, 2, 3, 4, 5, 10].map((value) => ({ value, label: String(value) }));
  const SOURCES = [
    { value: false, label: 'We take turns' },
    { value: true, label: 'The computer' },
  ];

  const { lineUp, rounds, computerDraws, choice, scene } = $derived(household.saves.party);
  const family = namesOf(household.roster.players).slice(0, MOST_SEATS);
  const names = $derived(
    lineUp ?? [...family, '', ''].slice(0, Math.max(family.length, FEWEST_SEATS)),
  );

  let problem = $state('');
  let showsOptions = $state(false);
  let focusedSeat = $state(0);

  function setNames(changed: string[], focus = focusedSeat): void {
    [problem, focusedSeat] = ['', focus];
    household.change('party', { lineUp: changed });
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const seats = seatsFor(names, household.roster.players, Math.random);
    const match = seats.ok
      ? newMatch({ seats: seats.value, rounds, choice: computerDraws ? choice : null }, Math.random)
      : seats;
    if (match.ok) household.change('party', { match: match.value });
    else problem = match.problem;
  }
</script>

<Panel id="party">
  {#snippet tools()}<Tool
      label="Options"
      icon={Sliders}
      onclick={() => (showsOptions = true)}
    />{/snippet}
  <div class="setup">
    <form id="party" class="card stack" onsubmit={start}>
      <h2>Who is playing?</h2>
      <ol>
        {#each names as name, seat (seat)}
          <li>
            <input
              class="field"
              dir="auto"
              maxlength="200"
              aria-label="Player {seat + 1}"
              placeholder="Player {seat + 1}"
              bind:value={() => name, (typed) => setNames(names.with(seat, typed))}
              {@attach seat === focusedSeat && takeFocus}
            />
            {#if names.length > FEWEST_SEATS}
              <Button
                icon={X}
                aria-label="Remove player {seat + 1}"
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
        Add a player
      </Button>
      <p class="note">A team can share a line. Anyone left blank gets a surprise name.</p>
      <p class="well rules">
        A right letter scores a point for each tile, and keeps your turn. Finish the word for {WORD_BONUS}
        more!
      </p>
    </form>
    <div class="stack">
      <section class="card stack grow" aria-label="The match">
        <Choice
          label="Rounds"
          value={rounds}
          options={ROUNDS}
          onchange={(value) => household.change('party', { rounds: value })}
        />
        <Choice
          label="Who chooses the words?"
          value={computerDraws}
          options={SOURCES}
          onchange={(value) => household.change('party', { computerDraws: value })}
        />
        {#if computerDraws}
          <ChosenWords game="party" />
        {/if}
        <div class="art"><CardArt game="party" {scene} /></div>
      </section>
      <Problem text={problem} />
      <div class="start">
        <Button primary icon={Play} type="submit" form="party">Start the match</Button>
      </div>
    </div>
  </div>
</Panel>

{#if showsOptions}
  <Dialog title="Options" onclose={() => (showsOptions = false)}>
    <ScenePicker game="party" />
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
