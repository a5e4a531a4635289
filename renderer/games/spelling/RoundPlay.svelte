<!-- @component One word of a round. While it is covered it is nowhere in the page. -->
<script lang="ts">
  import ArrowRight from 'virtual:icon/arrow-right';
  import Eye from 'virtual:icon/eye';
  import EyeOff from 'virtual:icon/eye-off';
  import Volume from 'virtual:icon/volume-2';
  import { untrack } from 'svelte';
  import { sentences, message, type Message } from '../../../shared/base/message';
  import { directionOf } from '../../../shared/base/text';
  import { adviceFor } from '../../../shared/games/spelling/advice';
  import { keysFor } from '../../../shared/games/spelling/keys';
  import { clueWithGap, hasPrompt, hasSilentPrompt } from '../../../shared/games/spelling/prompt';
  import type { RoundAction } from '../../../shared/games/spelling/round';
  import type { Mode, Round, Word } from '../../../shared/games/spelling/state';
  import { builtCount, lettersToBuild } from '../../../shared/games/spelling/tiles';
  import { keyOf, spellingOf } from '../../../shared/games/spelling/word';
  import { HALF_SPACE } from '../../../shared/languages/table';
  import { align } from '../../../shared/words/alignment';
  import { lettersOf, marksOn } from '../../../shared/words/marking';
  import { writtenOf } from '../../../shared/words/types';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import { today } from '../../state/calendar';
  import Button from '../../widgets/Button.svelte';
  import { describedAs } from '../../widgets/description';
  import { keepFocus, takeFocus } from '../../widgets/focus';
  import Picture from '../../widgets/Picture.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import BeeSays from './BeeSays.svelte';
  import { spokenWord, type SpellingController } from './controller.svelte';
  import { Hearing } from './hearing.svelte';
  import Honeycomb from './Honeycomb.svelte';
  import Jumble from './Jumble.svelte';
  import Marks from './Marks.svelte';
  import Writing from './Writing.svelte';

  interface Props {
    controller: SpellingController;
    mode: Mode;
    round: Round;
    word: Word;
  }

  let { controller, mode, round, word }: Props = $props();

  const SOUNDS = {
    right: 'hit',
    notYet: 'miss',
    noted: 'guess',
    placed: 'pico',
    notThatTile: 'refused',
  } as const;

  const { t, sound, speech } = useApp();
  const hearing = new Hearing(speech);

  let problem = $state.raw<Message>();

  const { stage, tries, queue, wrong, wasShown } = $derived(round);
  const all = $derived([...tries.map((one) => one.word), ...queue]);
  const letters = $derived(lettersOf(writtenOf(word.entry)));
  const spelled = $derived(
    `${letters.join('')}: ${letters.map((letter) => (letter === HALF_SPACE ? t('spelling.halfSpace') : letter.trim() || t('word.space'))).join(', ')}`,
  );
  const countOf = (words: Word[]): number => new Set(words.map((one) => keyOf(one))).size;
  const done = $derived(countOf(all) - countOf(queue.slice(stage === 'right' ? 1 : 0)));
  /** Changes when a word comes up, and not with each letter typed or when it is marked. */
  const turn = $derived(tries.length - Number(stage === 'copy' || stage === 'right'));
  const number = $derived(word.number ?? tries.length + 1);
  /** The words that a clue must not give away. */
  const hidden = $derived(mode === 'test' ? all : queue);
  const isCovered = $derived(stage === 'write' || stage === 'tiles');
  const clue = $derived(clueWithGap(word, hidden));

  const asking = $derived.by(() => {
    if (hearing.isPossible && hasPrompt(word, true, hidden))
      return message(sound.isOn ? 'spelling.ask.listen' : 'spelling.ask.press');
    if (hasSilentPrompt(word, hidden)) return message('spelling.ask.clue');
    return message(hearing.isPossible === undefined ? 'spelling.ask.wait' : 'spelling.ask.grownUp');
  });
  const news = $derived.by(() => {
    if (problem) return problem;
    if (stage === 'tiles') return message('spelling.tiles');
    if (stage === 'look') return message('spelling.look');
    if (stage === 'copy') return adviceFor(wrong, word);
    if (stage === 'right') return message(wrong ? 'spelling.rightNow' : 'spelling.right');
    if (wasShown) return message('spelling.write');
    return mode === 'test' ? sentences(message('spelling.number', { number }), asking) : asking;
  });

  function play(action: RoundAction): void {
    const step = controller.play({ ...action, mode });
    problem = step.news === 'notThatTile' ? message('spelling.tiles.notThat') : step.problem;
    if (typeof step.news === 'string') sound.play(SOUNDS[step.news]);
    if (!step.save[mode]?.queue.length) sound.play('won');
    if (!step.save[mode]) controller.showPlace();
  }

  async function offer(isAloud: boolean): Promise<void> {
    const isHeard = await hearing.offer(spokenWord(word), isAloud);
    if (isHeard !== undefined) controller.play({ type: 'prompted', mode, isHeard });
  }

  $effect(() => {
    void [turn, speech.isMuted];
    untrack(() => void offer(sound.isOn));
    return () => hearing.forget();
  });
</script>

<Panel
  id="spelling"
  back={mode === 'placing'
    ? { label: t('command.back'), key: 'Esc', go: () => controller.end(mode) }
    : { label: t('common.pause'), key: 'Esc', go: () => controller.show(null) }}
>
  {#snippet tools()}{#if mode !== 'placing'}<Honeycomb {done} size={countOf(all)} />{/if}{/snippet}
  <div class="top">
    <BeeSays
      mood={stage === 'right' ? 'cheer' : stage === 'copy' ? 'unsure' : 'happy'}
      hidesEyes={stage === 'write' && wasShown}
      beat={tries.length}
      text={t.text(news)}
      spoken={stage === 'copy' ? spelled : undefined}
    />
    <div class="row" role="presentation" onmousedown={keepFocus}>
      {#if hearing.isPossible || hearing.problem}<Button icon={Volume} onclick={() => offer(true)}>
          {t('word.say')}
        </Button>{/if}
      {#if mode !== 'practice'}
        <Button onclick={() => play({ type: 'check', day: today(), isPass: true })}>
          {t('spelling.pass')}
        </Button>
      {:else if stage === 'write'}
        <Button icon={Eye} onclick={() => play({ type: 'lookAgain' })}>
          {t(wasShown ? 'spelling.lookAgain' : 'spelling.showMe')}
        </Button>
      {/if}
    </div>
  </div>
  <div class={['card board', stage]}>
    {#if stage === 'tiles'}
      {const built = $derived(builtCount(round.draft, word))}
      <div
        role="img"
        aria-label={lettersToBuild(word)
          .map((letter, place) => (place < built ? letter : t('word.blank')))
          .join(', ')}
      >
        <Marks
          marks={lettersToBuild(word).map((letter, place) => ({
            kind: 'same',
            tried: '',
            wanted: place < built ? letter : '',
          }))}
          direction={directionOf(letters.join(''))}
        />
      </div>
    {:else if stage !== 'write'}
      <div role="group" aria-label={t('word.title')}>
        <span class="unseen">{spelled}</span>
        {#key `${stage} ${wrong}`}<Marks
            marks={stage === 'copy' ? marksOn(wrong, spellingOf(word)) : align(letters, letters)}
            isRight={stage === 'right'}
            largest={stage === 'copy' ? 'min(3.6rem, 7vh)' : undefined}
          />{/key}
      </div>
    {:else if wasShown || !hasSilentPrompt(word, hidden)}
      <span class="cover" aria-hidden="true">
        {#if mode === 'test'}{t.number(number)}{:else}<EyeOff />{/if}
      </span>
    {/if}
    {#if stage !== 'copy' && (clue || word.entry.picture)}
      <p
        class={['clue anywhere', { alone: stage === 'write' && !wasShown }]}
        dir="auto"
        role="note"
        aria-label={t('word.clue')}
      >
        {#if word.entry.picture}<span class="picture">
            <Picture emoji={word.entry.picture} label={t('word.picture')} />
          </span>{/if}{isCovered ? clue : word.entry.clue}
      </p>
    {/if}
    {#if mode === 'placing' && hearing.isPossible === false}<p>
        {t('spelling.beginsWith', { letter: letters[0] ?? '', count: letters.length })}
      </p>{/if}
    <Problem problem={hearing.problem} />
  </div>
  {#if stage === 'tiles'}
    <Jumble {round} {word} onplace={(letter) => play({ type: 'placeTile', letter })} />
  {:else if stage === 'write' || stage === 'copy'}
    <Writing
      draft={round.draft}
      keys={keysFor(
        all.filter(({ language }) => language === word.language),
        word.language,
      )}
      language={word.language}
      action={t(mode === 'practice' ? 'common.check' : 'common.next')}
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

  .alone {
    font-size: min(var(--text-title), 4vh);
  }

  .alone .picture {
    font-size: min(8rem, 13vh);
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

  /* With large text what the bee says gives way and scrolls, so that the word and the keys stay in view. */
  @container style(--rems-across < 45) {
    .top,
    .top:has(~ :global(form)) {
      --character: calc(3 * var(--unit));
      position: relative;
      flex-wrap: nowrap;
      align-items: safe center;
      min-height: calc(4 * var(--unit));
      padding-bottom: var(--depth);
      overflow-y: auto;
    }

    .top,
    .top:has(~ :global(form)),
    .clue {
      font-size: min(var(--text-large), var(--text-tight));
    }

    .top .row {
      flex: none;
      max-width: 45%;
      font-size: var(--text-small);
    }

    .way-on > :global(button) {
      font-size: var(--text-large);
    }
  }
</style>
