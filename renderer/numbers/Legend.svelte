<script lang="ts">
  import { bagelsWord, type Wording } from '../../shared/numbers/answers';
  import type { Mark } from '../../shared/numbers/score';
  import Peg from './Peg.svelte';

  interface Props {
    wording: Wording;
  }

  let { wording }: Props = $props();

  const entries = $derived.by((): { kind: Mark | 'right'; word: string; means: string }[] => {
    if (wording.game === 'guess-it') {
      return [
        { kind: 'right', word: 'right', means: 'digits that are in the secret' },
        {
          kind: 'in-place',
          word: 'in place',
          means: 'right digits that are in their own spot too',
        },
      ];
    }
    const bagels: [Mark, string][] = [
      ['in-place', 'right digit, right place'],
      ['misplaced', 'right digit, wrong place'],
      ['absent', 'no digit is right'],
    ];
    return bagels.map(([kind, means]) => ({
      kind,
      word: bagelsWord(kind, wording.swapWords),
      means,
    }));
  });
</script>

<ul class="row" aria-label="Legend">
  {#each entries as { kind, word, means } (kind)}
    <li><Peg {kind} /><span><strong>{word}</strong> <span class="note">{means}</span></span></li>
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

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .note {
    display: block;
  }
</style>
