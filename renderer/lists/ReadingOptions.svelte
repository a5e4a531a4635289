<!-- @component The guesses made in reading a file, for the player to correct. -->
<script lang="ts">
  import { ENCODINGS, SEPARATORS } from '../../shared/words/read-options';
  import type { Preview, ReadOptions } from '../../shared/words/types';
  import { useApp } from '../state/app.svelte';
  import Select from '../widgets/Select.svelte';
  import Switch from '../widgets/Switch.svelte';

  interface Props {
    preview: Preview;
    onchange: (changes: ReadOptions) => void;
  }

  let { preview, onchange }: Props = $props();

  const { t } = useApp();

  const { options } = $derived(preview);
  const columns = $derived(
    preview.columns.map((label, value) => ({ value, label: t.text(label) })),
  );
  const optional = $derived([{ value: null, label: t('preview.noColumn') }, ...columns]);
</script>

<div class="options">
  {#if options.encoding}
    <Select
      label={t('preview.encoding')}
      value={options.encoding}
      options={ENCODINGS.map((value) => ({ value, label: t(`encoding.${value}`) }))}
      onchange={(encoding) => onchange({ encoding })}
    />
  {/if}
  {#if options.separator}
    <Select
      label={t('preview.separator')}
      value={options.separator}
      options={SEPARATORS.map((value) => ({ value, label: t(`separator.${value}`) }))}
      onchange={(separator) => onchange({ separator })}
    />
  {/if}
  {#if options.wordColumn !== undefined && columns.length > 1}
    <Select
      label={t('preview.wordColumn')}
      value={options.wordColumn}
      options={[...columns, { value: 'all' as const, label: t('preview.everyColumn') }]}
      onchange={(wordColumn) => onchange({ wordColumn })}
    />
    <Select
      label={t('preview.clueColumn')}
      value={options.clueColumn ?? null}
      options={optional}
      onchange={(clueColumn) => onchange({ clueColumn })}
    />
    <Select
      label={t('preview.categoryColumn')}
      value={options.categoryColumn ?? null}
      options={optional}
      onchange={(categoryColumn) => onchange({ categoryColumn })}
    />
  {/if}
  {#if options.header !== undefined}
    <Switch
      label={t('preview.header')}
      checked={options.header}
      onchange={(header) => onchange({ header })}
    />
  {/if}
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    align-items: end;
    gap: var(--space-2) var(--space-3);
  }
</style>
