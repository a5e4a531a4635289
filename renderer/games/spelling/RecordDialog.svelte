<!-- @component A grown-up records a list's words. The microphone is allowed only while this is open. -->
<script lang="ts">
  import ArrowRight from 'virtual:icon/arrow-right';
  import Check from 'virtual:icon/check';
  import Mic from 'virtual:icon/mic';
  import Trash from 'virtual:icon/trash-2';
  import Volume from 'virtual:icon/volume-2';
  import { onMount } from 'svelte';
  import { message } from '../../../shared/base/message';
  import type { Word } from '../../../shared/games/spelling/state';
  import { wordsOf } from '../../../shared/games/spelling/word';
  import { MAX_RECORDING_SECONDS } from '../../../shared/words/recordings';
  import { idOf, writtenOf, type ChosenList } from '../../../shared/words/types';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import ConfirmDialog from '../../widgets/ConfirmDialog.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { keepFocus, takeFocus } from '../../widgets/focus';
  import News from '../../widgets/News.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import { spokenWord } from './controller.svelte';
  import { RecordingPass } from './recording-pass.svelte';

  interface Props {
    chosen: ChosenList;
    ondone?: () => void;
    onclose: () => void;
  }

  let { chosen, onclose, ondone = onclose }: Props = $props();

  const { t, ask, speech } = useApp();
  const pass = new RecordingPass(speech);
  const { feedback } = pass;

  let picked = $state.raw<Word>();
  let erasing = $state.raw<Word>();
  let mainButton: HTMLElement | undefined;

  const words = $derived(wordsOf(chosen));
  const recorded = new Fetched(async () => {
    const answers = await Promise.all(words.map((one) => speech.isRecorded(spokenWord(one))));
    return new Set(words.filter((_, place) => answers[place]));
  });
  const isRecorded = (one: Word): boolean => recorded.value?.has(one) ?? false;
  const waiting = $derived(words.filter((one) => !isRecorded(one)));
  const isRunning = $derived(pass.queue.length > 0);
  const word = $derived(pass.queue[0] ?? picked ?? waiting[0] ?? words[0]);
  const news = $derived.by(() => {
    if (isRunning && !pass.take) return message('spelling.ask.wait');
    if (isRunning && word) return message('recording.now', { word: writtenOf(word.entry) });
    return feedback.news ?? message(waiting.length > 0 ? 'recording.how' : 'recording.all');
  });
  const main = $derived.by(() => {
    if (isRunning) {
      const label = t(pass.queue.length > 1 ? 'word.next' : 'spelling.finish');
      return { label, icon: ArrowRight, act: () => pass.next() };
    }
    if (waiting.length === 0) return { label: t('common.done'), icon: Check, act: ondone };
    const from = Math.max(0, picked ? waiting.indexOf(picked) : 0);
    const act = (): void => record([...waiting.slice(from), ...waiting.slice(0, from)]);
    return { label: t('recording.start'), icon: Mic, act };
  });

  function record(these: Word[]): void {
    if (picked && !isRecorded(picked)) picked = undefined;
    mainButton?.focus();
    void pass.start(these);
  }

  async function pick(one: Word): Promise<void> {
    picked = one;
    speech.stop();
    feedback.report(isRecorded(one) ? await speech.say(spokenWord(one)) : null);
  }

  async function erase({ listId, entry }: Word): Promise<void> {
    feedback.report(await speech.setRecording({ listId, wordId: idOf(entry) }, null));
  }

  onMount(() => {
    void ask('allowMicrophone', true);
    return () => {
      pass.drop();
      speech.stop();
      void ask('allowMicrophone', false);
    };
  });
</script>

<Dialog wide title={t('recording.title')} {onclose}>
  <News message={news} />
  {#if word}
    <div class="well stage">
      <div class="anywhere" dir="auto" lang={word.language}>
        <p class="word">{writtenOf(word.entry)}</p>
        <p>{word.entry.clue?.replace(/_{2,}/g, () => writtenOf(word.entry))}</p>
      </div>
      <div class="row">
        {#if isRunning}
          <Mic />
          <meter aria-label={t('recording.level')} value={pass.take?.level ?? 0}></meter>
          <span role="timer">
            {t.number(Math.ceil(MAX_RECORDING_SECONDS - (pass.take?.seconds ?? 0)))}
          </span>
        {:else if isRecorded(word)}
          <Button icon={Volume} onclick={() => pick(word)}>{t('recording.hear')}</Button>
          <Button icon={Mic} onclick={() => record([word])}>{t('recording.again')}</Button>
          <Button icon={Trash} aria-label={t('recording.erase')} onclick={() => (erasing = word)} />
        {/if}
      </div>
    </div>
  {/if}
  <Problem problem={feedback.problem} />
  <div class="row" role="group" aria-label={t('spelling.words')}>
    {#each words as one (idOf(one.entry))}
      {const written = $derived(writtenOf(one.entry))}
      <Button
        icon={isRecorded(one) ? Check : undefined}
        aria-label={isRecorded(one) ? t('recording.recorded', { word: written }) : undefined}
        aria-pressed={one === word}
        unavailable={isRunning && one !== word}
        onclick={() => isRunning || pick(one)}
      >
        <bdi class="anywhere" lang={one.language}>{written}</bdi>
      </Button>
    {/each}
  </div>
  {#snippet actions()}
    <p class="grow">
      {t('recording.count', { count: words.length - waiting.length, size: words.length })}
    </p>
    {#if isRunning}<Button onmousedown={keepFocus} onclick={() => pass.drop()}>
        {t('common.pause')}
      </Button>{/if}
    <Button
      primary
      icon={main.icon}
      unavailable={!isRunning && recorded.isStale}
      onclick={() => main.act()}
      {@attach takeFocus}
      {@attach (button) => void (mainButton = button)}
    >
      {main.label}
    </Button>
  {/snippet}
</Dialog>

{#if erasing}
  {const doomed = $derived(erasing)}
  <ConfirmDialog
    title={t('recording.erase')}
    action={t('common.erase')}
    keep={t('common.keep')}
    onconfirm={() => erase(doomed)}
    onclose={() => (erasing = undefined)}
  >
    {t('recording.erase.warning', { word: writtenOf(doomed.entry) })}
  </ConfirmDialog>
{/if}

<style>
  .stage {
    display: grid;
    gap: var(--space-2);
    padding-block: var(--space-3);
    text-align: center;
  }

  .word {
    font: 700 var(--text-huge) / 1.25 var(--font-tile);
  }

  /* The dialog keeps its size from word to word, so its button stays under the pointer. */
  .word + p {
    min-height: 1lh;
    font-size: var(--text-large);
  }

  .stage .row {
    justify-content: center;
    min-height: var(--target);
  }

  meter {
    width: min(16rem, 60%);
    height: 1.5rem;
  }

  [role='timer'] {
    min-width: 2ch;
    font-weight: 800;
  }
</style>
