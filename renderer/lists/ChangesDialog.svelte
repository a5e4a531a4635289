<!-- @component Asks of each changed word that has been tried: is it a correction, or a new word? -->
<script lang="ts">
  import { message } from '../../shared/base/message';
  import type { Change } from '../../shared/words/edits';
  import { useApp } from '../state/app.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import MenuItem from '../widgets/MenuItem.svelte';
  import Rich from '../widgets/Rich.svelte';

  interface Props {
    changes: Change[];
    /** Gets the ids of the words that were corrected. */
    onanswered: (corrected: string[]) => void;
    onclose: () => void;
  }

  let { changes, onanswered, onclose }: Props = $props();

  const { t } = useApp();

  let answers = $state.raw<boolean[]>([]);

  const change = $derived(changes[answers.length]);

  function answer(isCorrection: boolean): void {
    answers = [...answers, isCorrection];
    if (!change) onanswered(changes.filter((_, place) => answers[place]).map(({ id }) => id));
  }
</script>

{#if change}
  {const words = $derived({ before: change.before, after: change.after })}
  <Dialog title={t('lists.change.question')} {onclose}>
    <p class="well anywhere" aria-live="polite">
      <Rich message={message('lists.change.what', words)} />
    </p>
    <MenuItem
      label={t('lists.change.correction')}
      about={t('lists.change.correction.about', words)}
      onclick={() => answer(true)}
    />
    <MenuItem
      label={t('lists.change.new')}
      about={t('lists.change.new.about', words)}
      onclick={() => answer(false)}
    />
    {#if changes.length > 1}<p class="note">
        {t('lists.change.count', { number: answers.length + 1, size: changes.length })}
      </p>{/if}
  </Dialog>
{/if}

<style>
  .well {
    font-size: var(--text-large);
    text-align: center;
  }
</style>
