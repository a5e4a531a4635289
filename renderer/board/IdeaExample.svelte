<!-- @component How to think: one idea at a time, with an example that the coach explains. -->
<script lang="ts">
  import { exampleOf, type Idea } from '../../shared/coach/ideas';
  import type { Wording } from '../../shared/numbers/answers';
  import { useApp } from '../state/app.svelte';
  import Select from '../widgets/Select.svelte';
  import Answer from './Answer.svelte';
  import Digits from './Digits.svelte';

  interface Props {
    ideas: readonly Idea[];
    /** The one to begin with. */
    idea: Idea;
    wordingOf: (idea: Idea) => Wording;
  }

  let { ideas, idea, wordingOf }: Props = $props();

  const { t } = useApp();

  const wording = $derived(wordingOf(idea));
  const { digits, rows, pages } = $derived(exampleOf(idea, wording));
  const lit = $derived(pages.flatMap((page) => page.lit));

  /** These keys turn help's pages, but here they belong to the list. */
  function keepToList(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key.startsWith('Arrow')) event.stopPropagation();
  }
</script>

<div role="presentation" onkeydown={keepToList}>
  <Select
    label={t('idea.label')}
    value={idea}
    options={ideas.map((value) => ({ value, label: t(`idea.${value}`) }))}
    onchange={(chosen) => (idea = chosen)}
  />
</div>
<p><strong>{t(`idea.${idea}.about`)}</strong></p>
<div class="example well stack">
  <p class="note">{t('idea.digits', { digits: [...digits] })}</p>
  {#each rows as { guess, score }, row (row)}
    <p class="row">
      <strong>{t.number(row + 1)}</strong>
      <Digits number={guess} lit={lit.findLast((one) => one.row === row)?.places} />
      <Answer {score} {wording} />
    </p>
  {/each}
  {#each pages as { sentence }, place (place)}<p>{t.text(sentence)}</p>{/each}
</div>

<style>
  .example {
    --tile: 2rem;
    gap: var(--space-2);
  }
</style>
