<script lang="ts">
  import { EDITIONS, type Edition } from '../../../shared/hangman/editions';
  import PasteDialog from '../../lists/PasteDialog.svelte';
  import { useApp } from '../../state/app.svelte';
  import type { OnKept } from '../../state/list-import.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import { NEW_GAME } from './controller.svelte';

  interface Props {
    /** Without it, the dialog asks which. */
    edition?: Edition;
    onclose: () => void;
  }

  let { edition, onclose }: Props = $props();

  const { t, lists } = useApp();
  const OPTIONS = EDITIONS.map((value) => ({ value, label: t(`game.${value}.title`) }));

  let chosen = $derived(edition ?? 'children');

  // The list arrives after this dialog has closed, so the edition is taken while it is open.
  function startIn(target: Edition): OnKept {
    return (list) => lists.playIn(target, list, NEW_GAME);
  }
</script>

<PasteDialog
  id="spelling"
  title={t('spelling.title')}
  label={t('spelling.words')}
  action={t('common.play')}
  name={t('spelling.listName', { day: t.day(new Date()) })}
  onkept={startIn(chosen)}
  {onclose}
>
  {#if !edition}
    <Choice
      inline
      label={t('spelling.playIn')}
      value={chosen}
      options={OPTIONS}
      onchange={(value) => (chosen = value)}
    />
  {/if}
</PasteDialog>
