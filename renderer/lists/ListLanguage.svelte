<!-- @component Names the language of one of the family's lists, on a button that changes it. -->
<script lang="ts">
  import Globe from 'virtual:icon/globe';
  import { UNKNOWN_LANGUAGE } from '../../shared/languages/table';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import LanguageDialog from './LanguageDialog.svelte';

  interface Props {
    id: string;
    language: string;
  }

  let { id, language }: Props = $props();

  const { t, ask, lists, notices } = useApp();

  let choices = $state.raw<string[]>();

  const name = $derived(
    language === UNKNOWN_LANGUAGE ? t('lists.noLanguage') : t.languageName(language),
  );

  async function change(chosen: string): Promise<void> {
    choices = undefined;
    const changed = await ask('setListLanguage', { id, language: chosen });
    if (!changed.ok) notices.add(changed.problem);
    await lists.refresh();
  }
</script>

<Button
  icon={Globe}
  aria-label={t('lists.language.is', { name })}
  onclick={async () => (choices = await ask('listLanguages'))}
>
  {name}
</Button>

{#if choices}
  <LanguageDialog
    {choices}
    current={language}
    onanswered={change}
    onclose={() => (choices = undefined)}
  />
{/if}
