<!-- @component One word of a practice round or a test. While it is covered it is nowhere in the page. -->
<script lang="ts">
  import ArrowRight from 'virtual:icon/arrow-right';
  import Eye from 'virtual:icon/eye';
  import EyeOff from 'virtual:icon/eye-off';
  import Volume from 'virtual:icon/volume-2';
  import { onDestroy, untrack } from 'svelte';
  import { message, type Message } from '../../../shared/base/message';
  import { adviceFor } from '../../../shared/games/spelling/advice';
  import { clueWithGap, gapSentence } from '../../../shared/games/spelling/gaps';
  import type { RoundAction } from '../../../shared/games/spelling/round';
  import { today } from '../../../shared/games/spelling/standing';
  import type { Mode, Round, Word } from '../../../shared/games/spelling/state';
  import { spellingOf, keyOf } from '../../../shared/games/spelling/word';
  import { HALF_SPACE } from '../../../shared/languages/table';
  import { align } from '../../../shared/words/alignment';
  import { spellingsOf, lettersOf, marksOn } from '../../../shared/words/marking';
  import { writtenOf } from '../../../shared/words/types';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { describedAs } from '../../widgets/description';
  import { keepFocus, takeFocus } from '../../widgets/focus';
  import Picture from '../../widgets/Picture.svelte';
  import BeeSays from './BeeSays.svelte';
  import type { SpellingController } from './controller.svelte';
  import Honeycomb from './Honeycomb.svelte';
  import Marks from './Marks.svelte';
  import Writing from './Writing.svelte';

  interface Props {
    controller: SpellingController;
    mode: Mode;
    round: Round;
    word: Word;
  }

  let { controller, mode, round, word }: Props = $props();

  const SOUNDS = { right: 'hit', notYet: 'miss', noted: 'guess' } as const;

  const { t, sound, speech } = useApp();

  let problem = $state.raw<Message>();
  let isOpen = true;

  const { stage, tries, queue, wrong } = $derived(round);
  const written = $derived(writtenOf(word.entry));
  const spoken = $derived({ text: spellingsOf(written)[0], language: word.language });
  const hasVoice = $derived(speech.mayHaveVoiceFor(spoken));
  const marks = $derived(
    stage === 'copy'
      ? marksOn(wrong, spellingOf(word))
      : align(lettersOf(written), lettersOf(written)),
  );
  const spelled = $derived(
    `${written}: ${lettersOf(written)
      .map((letter) =>
        letter === HALF_SPACE ? t('spelling.halfSpace') : letter.trim() || t('word.space'),
      )
      .join(', ')}`,
  );
  const clue = $derived(
    mode === 'test'
      ? gapSentence(word, [...tries.map((one) => one.word), ...queue])
      : stage === 'write'
        ? clueWithGap(word)
        : word.entry.clue,
  );
  const countOf = (words: Word[]): number => new Set(words.map(keyOf)).size;
  const size = $derived(countOf([...tries.map((one) => one.word), ...queue]));
  const done = $derived(size - countOf(queue.slice(stage === 'right' ? 1 : 0)));
  /** Changes when a word comes up, and not with each letter typed. */
  const turn = $derived(mode === 'test' ? tries.length : stage === 'look' ? tries.length : -1);

  const number = $derived(word.number ?? tries.length + 1);

  const news = $derived.by(() => {
    if (problem) return problem;
    if (stage === 'look') return message('spelling.look');
    if (stage === 'copy') return adviceFor(marks);
    if (stage === 'right') return message(wrong ? 'spelling.rightNow' : 'spelling.right');
    if (mode === 'practice') return message('spelling.write');

    return message(hasVoice ? 'spelling.listen' : 'spelling.readOut', { number });
  });

  function play(action: RoundAction): void {
    const step = controller.play({ ...action, mode });
    problem = step.problem;
    if (typeof step.news === 'string') sound.play(SOUNDS[step.news]);
    if (step.save[mode]?.queue.length === 0) sound.play('won');
  }

  async function say(): Promise<void> {
    const wanted = spoken;
    const speak = await speech.prepare(wanted);
    if (speak.ok && isOpen && wanted.text === spoken.text) speak.value();
  }

  $effect(() => {
    if (turn >= 0)
      untrack(() => void (sound.isOn ? say() : mode === 'test' && speech.prepare(spoken)));
  });
  onDestroy(() => (isOpen = false));
</script>

<Panel
  id="spelling"
  back={{ label: t('common.pause'), key: 'Esc', go: () => controller.show(null) }}
>
  {#snippet tools()}<Honeycomb {done} {size} />{/snippet}
  <div class="top">
    <BeeSays
      mood={stage === 'right' ? 'cheer' : stage === 'copy' ? 'unsure' : 'happy'}
      hidesEyes={stage === 'write' && mode === 'practice'}
      beat={tries.length}
      text={t.text(news)}
      spoken={stage === 'copy' ? spelled : undefined}
    />
    <div class="row" role="presentation" onmousedown={keepFocus}>
      {#if hasVoice}<Button icon={Volume} onclick={say}>{t('word.say')}</Button>{/if}
      {#if stage === 'write' && mode === 'practice'}
        <Button icon={Eye} onclick={() => play({ type: 'lookAgain' })}>
          {t('spelling.lookAgain')}
        </Button>
      {:else if mode === 'test'}
        <Button onclick={() => play({ type: 'check', day: today(), isPass: true })}>
          {t('spelling.pass')}
        </Button>
      {/if}
    </div>
  </div>
  <div class={['card board', stage]}>
    {#if stage === 'write'}
      <span class="cover" aria-hidden="true">
        {#if mode === 'test'}{t.number(number)}{:else}<EyeOff />{/if}
      </span>
    {:else}
      <div role="group" aria-label={t('word.title')}>
        <span class="unseen">{spelled}</span>
        {#key `${stage} ${wrong}`}<Marks
            {marks}
            isRight={stage === 'right'}
            largest={stage === 'copy' ? 'min(3.6rem, 7vh)' : undefined}
          />{/key}
      </div>
    {/if}
    {#if stage !== 'copy' && (clue || (word.entry.picture && mode === 'practice'))}
      <p class="clue anywhere" dir="auto" role="note" aria-label={t('word.clue')}>
        {#if word.entry.picture && mode === 'practice'}<span class="picture">
            <Picture emoji={word.entry.picture} />
          </span>{/if}{clue}
      </p>
    {/if}
  </div>
  {#if stage === 'write' || stage === 'copy'}
    <Writing
      {round}
      language={word.language}
      action={t(mode === 'test' ? 'common.next' : 'common.check')}
      ontype={(draft) => play({ type: 'type', draft })}
      oncheck={() => play({ type: 'check', day: today() })}
    />
  {:else}
    <div class="way-on">
      {#key stage}
        {#if stage === 'look'}
          <Button
            primary
            icon={EyeOff}
            {...describedAs(spelled)}
            onclick={() => play({ type: 'cover' })}
            {@attach takeFocus}
          >
            {t('spelling.cover')}
          </Button>
        {:else}
          <Button
            primary
            icon={ArrowRight}
            onclick={() => play({ type: 'next' })}
            {@attach takeFocus}
          >
            {t(queue.length > 1 ? 'word.next' : 'spelling.finish')}
          </Button>
        {/if}
      {/key}
    </div>
  {/if}
</Panel>

<style>
  .top {
    --character: clamp(4 * var(--unit), 15vh, 9rem);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
    font-size: var(--text-large);
  }

  @media (height < 700px) {
    .top:has(~ :global(form)) {
      --character: calc(4 * var(--unit));
      font-size: var(--text-body);
    }
  }

  .top > :global(:first-child) {
    flex: 1 1 22rem;
  }

  .top .row {
    font-size: var(--text-body);
  }

  .board {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
  }

  .board.write {
    background: var(--accent-soft);
  }

  .cover {
    display: grid;
    place-content: center;
    width: min(26rem, 70%);
    height: min(6rem, 9vh);
    border: var(--border);
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-fill);
    font: 700 min(var(--text-huge), 6vh) / 1 var(--font-tile);
    animation: cover var(--gentle) ease-out;
  }

  @keyframes cover {
    from {
      transform: translateY(-40%) rotate(-3deg);
    }
  }

  .clue {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font-size: var(--text-large);
    font-weight: 700;
  }

  .picture {
    display: flex;
    font-size: min(4rem, 5.5vh);
  }

  .way-on {
    display: flex;
    justify-content: center;
    padding-block: var(--space-3);
  }

  .way-on > :global(button) {
    min-width: min(22rem, 100%);
    min-height: calc(5 * var(--unit));
    font-size: var(--text-huge);
  }
</style>
