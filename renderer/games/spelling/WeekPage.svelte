<!-- @component Today's round, and this week's words. The rest is behind the menu for grown-ups. -->
<script lang="ts">
  import Check from 'virtual:icon/check';
  import Mic from 'virtual:icon/mic';
  import Play from 'virtual:icon/play';
  import Plus from 'virtual:icon/plus';
  import Users from 'virtual:icon/users';
  import { message } from '../../../shared/base/message';
  import { isPausedToday, listFor, todaysPlan } from '../../../shared/games/spelling/opening';
  import { hasPrompt, hasSilentPrompt } from '../../../shared/games/spelling/prompt';
  import { weekOf } from '../../../shared/games/spelling/standing';
  import type { Mode } from '../../../shared/games/spelling/state';
  import type { WordChoice } from '../../../shared/words/types';
  import CapitalsDialog from '../../lists/CapitalsDialog.svelte';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Problem from '../../widgets/Problem.svelte';
  import BeeSays from './BeeSays.svelte';
  import { fetchBackground, spokenWord, type SpellingController } from './controller.svelte';
  import GrownUps from './GrownUps.svelte';
  import RecordDialog from './RecordDialog.svelte';
  import Standings from './Standings.svelte';
  import { weekMessage, planMessage } from './week-news';
  import WeekHeader from './WeekHeader.svelte';

  interface Props {
    controller: SpellingController;
    choice: WordChoice;
  }

  let { controller, choice }: Props = $props();

  const app = useApp();
  const { t, household, lists, speech } = app;

  let showsMenu = $state(false);
  let isRecording = $state(false);
  /** The question about capitals comes up by itself once. Put off, it comes back before a round. */
  let isPutOff = $state(false);

  // Asked again when the choice or any list changes.
  const fetched = new Fetched(
    () => (void [choice, lists.all], fetchBackground(app, household.player.id)),
  );
  const { save } = $derived(controller);
  const background = $derived(fetched.value);
  const problem = $derived(background?.shown?.ok === false ? background.shown.problem : undefined);
  const chosen = $derived(background && listFor(choice, background));
  const week = $derived(background && chosen && weekOf(chosen, background.records));
  const isLearnt = $derived(week?.standings.every(({ status }) => status === 'learnt'));
  const plan = $derived(background && todaysPlan(save, background));
  const isPaused = $derived(background !== undefined && isPausedToday(save, background.day));
  const about = $derived(
    isPaused
      ? message('spelling.today.carryOn')
      : plan?.words.length
        ? planMessage(plan)
        : undefined,
  );

  // From its second day, and in a test, a word needs something to be asked by.
  const unprompted = new Fetched(async () => {
    const words =
      week?.standings.map(({ word }) => word).filter((word) => !hasSilentPrompt(word)) ?? [];
    const heard = await Promise.all(words.map((word) => speech.canSay(spokenWord(word))));
    return words.filter((word, place) => !hasPrompt(word, heard[place] === true)).length;
  });

  function open(mode: Mode): void {
    isPutOff = false;
    void controller.open(mode);
  }
</script>

<Panel id="spelling">
  {#snippet tools()}
    <Button icon={Users} onclick={() => (showsMenu = true)}>{t('spelling.grownUps')}</Button>
  {/snippet}
  <div class="page">
    <section class="card" aria-busy={fetched.isStale}>
      <WeekHeader {controller} {choice} {background} />
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
      <div class="scrolls" tabindex="0">
        {#if chosen?.rule}<p class="well" lang={chosen.alphabet.language}>{chosen.rule}</p>{/if}
        {#if week}<Standings {week} />{/if}
        <Problem {problem} />
      </div>
    </section>
    <div class="stack beside">
      <BeeSays
        mood={isLearnt ? 'cheer' : 'happy'}
        text={week ? t.text(weekMessage(week, t)) : problem ? t('spelling.askWords') : ''}
      />
      {#if unprompted.value}<p class="well note">
          {t('spelling.unprompted', { count: unprompted.value })}
        </p>
        <Button icon={Mic} onclick={() => (isRecording = true)}>{t('recording.title')}</Button>{/if}
      {#if problem}
        <Button
          primary
          icon={Plus}
          onclick={() => controller.show('new-words')}
          {@attach takeFocus}
        >
          {t('spelling.newWords')}
        </Button>
      {:else}
        <Button
          primary
          icon={plan?.kind === 'extra' && !isPaused ? Check : Play}
          onclick={() => open('practice')}
          {@attach takeFocus}
        >
          <span>
            {t('spelling.today')}
            <span class="about">{t.text(about)}</span>{#if save.others.length > 0}<span
                class="about"
              >
                {t('spelling.today.allLists')}
              </span>{/if}
          </span>
        </Button>
      {/if}
    </div>
  </div>
</Panel>

{#if chosen?.capitals === null && !isPutOff && !showsMenu && !lists.handedIn}<CapitalsDialog
    {chosen}
    onclose={() => (isPutOff = true)}
  />{/if}
{#if isRecording && chosen}<RecordDialog {chosen} onclose={() => (isRecording = false)} />{/if}
{#if showsMenu}<GrownUps
    {controller}
    {choice}
    {background}
    ontest={() => open('test')}
    onclose={() => (showsMenu = false)}
  />{/if}

<style>
  .page {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  section {
    display: flex;
    flex: 3 1 30rem;
    flex-direction: column;
    overflow: hidden;
  }

  .scrolls {
    contain: size;
    flex: 1 0 12rem;
    padding: var(--space-2) var(--space-3);
    outline-offset: -6px;
  }

  .beside {
    --character: clamp(4.5 * var(--unit), 30vh - 7rem, 10rem);
    flex: 2 1 19rem;
  }

  .beside > :global(:first-child) {
    flex: 1;
  }

  .about {
    display: block;
    font-size: var(--text-body);
  }

  .beside > :global(.primary) {
    min-height: min(12 * var(--unit), 30vh);
    font-size: var(--text-huge);
  }

  /* In one column Today comes first, so that what loads later cannot push it out of view. */
  @container style(--rems-across < 52) {
    .beside,
    .beside > :global(.primary) {
      order: -1;
    }

    .beside {
      flex-basis: 100%;
    }
  }

  @container style(--rems-across < 32) {
    .beside > :global(.primary) {
      font-size: var(--text-title);
    }
  }
</style>
