<!-- @component The end of a match: the podium, a highlight for everyone, and another go. -->
<script lang="ts">
  import RotateCw from 'virtual:icon/rotate-cw';
  import type { Message } from '../../../shared/base/message';
  import { highlightsOf } from '../../../shared/games/party/highlights';
  import type { Match } from '../../../shared/games/party/state';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { describedAs } from '../../widgets/description';
  import { takeFocus } from '../../widgets/focus';
  import Name from '../../widgets/Name.svelte';
  import News from '../../widgets/News.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import type { PartyController } from './controller.svelte';
  import Podium from './Podium.svelte';

  interface Props {
    controller: PartyController;
    match: Match;
  }

  let { controller, match }: Props = $props();

  const { t, household } = useApp();

  let problem = $state.raw<Message>();

  const { pause } = $derived(controller);
  const highlights = $derived(highlightsOf(match));

  function playAgain(): void {
    const started = controller.play({ type: 'again', roster: household.roster });
    if (!started.ok) problem = started.problem;
  }
</script>

<Podium {match} />
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
<ul class="scrolls" aria-label={t('party.highlights')} tabindex="0">
  {#each match.seats as { name, avatar }, seat (seat)}
    <li style:--seat={seat}>
      <span class="avatar"><Picture emoji={avatar} /></span>
      <p class="anywhere"><strong><Name {name} /></strong> {t.text(highlights[seat])}</p>
    </li>
  {/each}
</ul>
<Problem {problem} />
<div class="row last">
  <div class="grow"><News message={controller.status(match)} /></div>
  <Button unavailable={pause.isOn} onclick={() => controller.play({ type: 'end' })}>
    {t('party.newMatch')}
  </Button>
  <Button
    primary
    icon={RotateCw}
    unavailable={pause.isOn}
    {...describedAs(t.text(controller.status(match)))}
    onclick={playAgain}
    {@attach takeFocus}
  >
    {t('party.again')}
  </Button>
</div>

<style>
  ul {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    grid-auto-rows: max-content;
    gap: var(--space-2);
    min-height: 3.5rem;
  }

  ul:has(> :nth-child(5)) {
    grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
    gap: var(--space-1);
    font-size: var(--text-small);
  }

  @container style(--rems-across < 32) {
    ul {
      flex: none;
    }
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border: var(--border);
    border-radius: var(--radius-small);
    background: var(--surface);
    line-height: 1.2;
    animation: arrive 0.3s calc(1s + var(--seat) * 0.2s) ease-out backwards;
  }

  @keyframes arrive {
    from {
      scale: 0;
    }
  }

  .avatar {
    display: flex;
    flex: none;
    font-size: 2em;
  }

  strong {
    display: block;
  }

  .last {
    --target: calc(3.25 * var(--unit));
    gap: var(--space-3);
  }

  .last > :global(button) {
    font-size: var(--text-large);
  }

  .grow {
    flex-basis: 14rem;
  }
</style>
