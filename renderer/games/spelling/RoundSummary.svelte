<!-- @component The end of a practice round, or a test's marks. -->
<script lang="ts">
  import { keyOf } from '../../../shared/games/spelling/word';
  import { writtenOf } from '../../../shared/words/types';

  import { firstTries } from '../../../shared/games/spelling/round';
  import type { Mode, Round } from '../../../shared/games/spelling/state';
  import Confetti from '../../art/Confetti.svelte';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { describedAs } from '../../widgets/description';
  import { takeFocus } from '../../widgets/focus';
  import { Pause } from '../../widgets/pause.svelte';
  import Tag from '../../widgets/Tag.svelte';
  import Verdict from '../../widgets/Verdict.svelte';
  import BeeSays from './BeeSays.svelte';
  import type { SpellingController } from './controller.svelte';
  import Honeycomb from './Honeycomb.svelte';

  interface Props {
    controller: SpellingController;
    mode: Mode;
    round: Round;
  }

  let { controller, mode, round }: Props = $props();

  const { t } = useApp();
  const pause = new Pause();
  pause.start();

  const results = $derived(firstTries(round).map((one) => ({ ...one, good: one.wasRight })));
  const [right, size] = $derived([results.filter(({ good }) => good).length, results.length]);
  const text = $derived.by(() => {
    if (mode === 'test') return t('spelling.testMarks', { right, size });
    return right === size ? t('spelling.perfect') : t('spelling.summary', { right, size });
  });
</script>

<Panel
  id="spelling"
  back={{ label: t('command.back'), key: 'Esc', go: () => controller.end(mode) }}
>
  {#snippet tools()}<Honeycomb done={size} {size} />{/snippet}
  <div class="top"><BeeSays mood="cheer" {text} /></div>
  <div class="card results">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
    <ul class="scrolls" tabindex="0" aria-label={t('spelling.results')}>
      {#each results as { word, typed, good } (keyOf(word))}
        <li class="row well">
          <span class="grow anywhere">
            <bdi class="word">{writtenOf(word.entry)}</bdi>
            {#if !good}<span class="note">
                {typed ? t('spelling.youWrote', { typed }) : t('spelling.skipped')}
              </span>{/if}
          </span>
          {#if good || mode === 'test'}
            <Verdict {good} text={t(good ? 'spelling.mark.right' : 'spelling.mark.notYet')} />
          {:else}<Tag text={t('spelling.mark.mended')} />{/if}
        </li>
      {/each}
    </ul>
    {#if mode === 'practice' || right >= size / 2}<Confetti />{/if}
  </div>
  <div class="row ways">
    <Button
      primary
      unavailable={pause.isOn}
      {...describedAs(text)}
      onclick={() => controller.end(mode)}
      {@attach takeFocus}
    >
      {t('common.done')}
    </Button>
    <Button unavailable={pause.isOn} onclick={() => controller.open('practice')}>
      {t('spelling.more')}
    </Button>
  </div>
</Panel>

<style>
  .top {
    --character: clamp(5 * var(--unit), 20vh, 11rem);
    font-size: var(--text-title);
  }

  .results {
    position: relative;
    display: flex;
    flex: 1 0 10rem;
    overflow: hidden;
  }

  ul {
    contain: size;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    align-content: safe center;
    gap: var(--space-2);
    padding: var(--space-3);
    outline-offset: -6px;
  }

  li {
    padding-block: var(--space-2);
  }

  .word {
    display: block;
    font: 700 var(--text-title) / 1.1 var(--font-tile);
  }

  .ways {
    --target: calc(3.75 * var(--unit));
    --button-padding: var(--space-5);
    justify-content: center;
    gap: var(--space-3);
    font-size: var(--text-large);
  }
</style>
