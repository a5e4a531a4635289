<script lang="ts">
  import Undo from 'virtual:icon/undo-2';
  import { lastDayInBin } from '../../shared/base/bin';
  import type { RemovedList } from '../../shared/words/types';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  interface Props {
    lists: RemovedList[];
    onrestore: (list: RemovedList) => void;
    onclose: () => void;
  }

  let { lists, onrestore, onclose }: Props = $props();

  const { t } = useApp();

  function restore(list: RemovedList): void {
    onrestore(list);
    onclose();
  }
</script>

<Dialog title={t('lists.bin')} {onclose}>
  <ul class="stack">
    {#each lists as list (list.id)}
      <li class="row">
        <p class="grow anywhere">
          <strong>{list.name}</strong><br />
          <span class="note">
            {t('common.keptUntil', { day: t.day(lastDayInBin(list.removedAt)) })}
          </span>
        </p>
        <Button
          icon={Undo}
          aria-label={t('common.bringBackNamed', { name: list.name })}
          onclick={() => restore(list)}
        >
          {t('common.bringBack')}
        </Button>
      </li>
    {/each}
  </ul>
</Dialog>
