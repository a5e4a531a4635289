<!-- @component Asks whether the capitals count, for a list whose every word begins with one. -->
<script lang="ts">
  import { writtenOf, type ChosenList } from '../../shared/words/types';
  import { useApp } from '../state/app.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import MenuItem from '../widgets/MenuItem.svelte';

  interface Props {
    chosen: ChosenList;
    onclose: () => void;
  }

  let { chosen, onclose }: Props = $props();

  const { t, ask, lists } = useApp();

  const word = $derived(chosen.entries.map(writtenOf)[0] ?? '');
  const small = $derived(word.toLocaleLowerCase(chosen.alphabet.language));

  async function answer(count: boolean): Promise<void> {
    await ask('setListCapitals', { id: chosen.list.id ?? '', count });
    await lists.refresh();
  }
</script>

<Dialog title={t('lists.capitals.question')} {onclose}>
  <p>{t('lists.capitals.why')}</p>
  <MenuItem
    label={t('lists.capitals.yes')}
    about={t('lists.capitals.yes.about', { word })}
    onclick={() => answer(true)}
  />
  <MenuItem
    label={t('lists.capitals.no')}
    about={t('lists.capitals.no.about', { word, small })}
    onclick={() => answer(false)}
  />
</Dialog>
