<script lang="ts">
  import { message, type Message } from '../../shared/base/message';
  import { bagelsWordMessage, type Wording } from '../../shared/numbers/answers';
  import type { Mark } from '../../shared/numbers/score';
  import { useApp } from '../state/app.svelte';
  import Peg from './Peg.svelte';

  interface Props {
    wording: Wording;
  }

  let { wording }: Props = $props();

  const { t } = useApp();

  const entries = $derived.by((): { kind: Mark | 'right'; word: Message; means: Message }[] => {
    if (wording.game === 'guess-it') {
      return [
        { kind: 'right', word: message('legend.right'), means: message('legend.right.means') },
        {
          kind: 'in-place',
          word: message('legend.inPlace'),
          means: message('legend.inPlace.means'),
        },
      ];
    }
    return (['in-place', 'misplaced', 'absent'] as const).map((kind) => ({
      kind,
      word: bagelsWordMessage(kind, wording.swapWords),
      means: message(`legend.bagels.${kind}`),
    }));
  });
</script>

<ul class="row" aria-label={t('legend.title')}>
  {#each entries as { kind, word, means } (kind)}
    <li>
      <Peg {kind} /><span>
        <strong>{t.text(word)}</strong> <span class="note">{t.text(means)}</span>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: none;
    justify-content: space-around;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-top: var(--border);
    background: var(--accent-soft);
    line-height: 1.1;
  }

  /* Arabic letters reach further below the line. */
  ul:lang(ar) {
    line-height: 1.25;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .note {
    display: block;
  }
</style>
