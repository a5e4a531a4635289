<!-- @component Asks whether a list on its way in takes the place of the one that has its name. -->
<script lang="ts">
  import type { ListSummary } from '../../shared/words/types';
  import { useApp } from '../state/app.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import { takeFocus } from '../widgets/focus';
  import MenuItem from '../widgets/MenuItem.svelte';

  interface Props {
    list: Pick<ListSummary, 'id' | 'name'>;
    onanswered: (replaces: boolean) => void;
    onclose: () => void;
  }

  let { list, onanswered, onclose }: Props = $props();

  const { t, ask } = useApp();
  const users = new Fetched(() => ask('listUsers', { id: list.id }));
</script>

{#if users.value}
  <Dialog title={t('lists.replace.question', { name: list.name })} {onclose}>
    {#if users.value.length > 0}
      <p class="anywhere">{t('lists.usedBy', { names: users.value })}</p>
    {/if}
    <MenuItem
      label={t('lists.replace.no')}
      about={t('lists.replace.no.about')}
      onclick={() => onanswered(false)}
      {@attach takeFocus}
    />
    <MenuItem
      label={t('lists.replace.yes')}
      about={t('lists.replace.yes.about')}
      onclick={() => onanswered(true)}
    />
  </Dialog>
{/if}
