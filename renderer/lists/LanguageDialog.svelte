<!-- @component Asks which language a list is in. -->
<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import LanguageSelect from './LanguageSelect.svelte';

  interface Props {
    /** The likely ones, which take one click. */
    choices: string[];
    current?: string;
    onanswered: (language: string) => void;
    onclose: () => void;
  }

  let { choices, current, onanswered, onclose }: Props = $props();

  const { t } = useApp();

  let other = $derived(current);

  const offered = $derived(choices.filter((language) => language !== current));
</script>

<Dialog title={t('lists.language.question')} {onclose}>
  <!-- No answer has the focus, so that a hurried Enter gives none. -->
  <p tabindex="-1" {@attach takeFocus}>{t('lists.language.why')}</p>
  {#if offered.length > 0}
    <div class="row choices">
      {#each offered as language (language)}
        <Button onclick={() => onanswered(language)}>{t.languageName(language)}</Button>
      {/each}
    </div>
  {/if}
  <LanguageSelect value={other} onchange={(language) => (other = language)} />
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button primary unavailable={!other} onclick={() => other && onanswered(other)}>
      {t('common.save')}
    </Button>
  {/snippet}
</Dialog>

<style>
  p {
    outline: none;
  }

  .choices > :global(button) {
    flex: 1 1 30%;
  }
</style>
