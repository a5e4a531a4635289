<script lang="ts">
  import type { RemovedList } from '../../shared/words/types';
  import { useApp } from '../state/app.svelte';
  import BinButtons from '../widgets/BinButtons.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  interface Props {
    lists: RemovedList[];
    onrestore: (list: RemovedList) => void;
    onerase: (list: RemovedList) => void;
    onclose: () => void;
  }

  let { lists, onrestore, onerase, onclose }: Props = $props();

  const { t } = useApp();

  function restore(list: RemovedList): void {
    onrestore(list);
    onclose();
  }

  function erase(list: RemovedList): void {
    onerase(list);
    if (lists.length === 1) onclose();
  }
</script>

<Dialog title={t('lists.bin')} {onclose}>
  <ul class="stack">
    {#each lists as list (list.id)}
      <li class="row">
        <strong class="grow anywhere">{list.name}</strong>
        <BinButtons
          name={list.name}
          warning={t('lists.erase.warning')}
          onbringback={() => restore(list)}
          onerase={() => erase(list)}
        />
      </li>
    {/each}
  </ul>
</Dialog>
