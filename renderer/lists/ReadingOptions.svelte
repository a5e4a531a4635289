<!-- @component The guesses made in reading a file, for the player to correct. -->
<script lang="ts">
  import type { Preview, ReadOptions } from '../../shared/words/types';
  import Select from '../widgets/Select.svelte';
  import Switch from '../widgets/Switch.svelte';

  interface Props {
    preview: Preview;
    onchange: (changes: ReadOptions) => void;
  }

  let { preview, onchange }: Props = $props();

  const { options, choices } = $derived(preview);
  const columns = $derived(choices.columns.map((label, value) => ({ value, label })));
  const optional = $derived([{ value: null, label: 'None' }, ...columns]);
</script>

<div class="options">
  {#if options.encoding && choices.encodings.length > 0}
    <Select
      label="Encoding"
      value={options.encoding}
      options={choices.encodings}
      onchange={(encoding) => onchange({ encoding })}
    />
  {/if}
  {#if options.separator && choices.separators.length > 0}
    <Select
      label="Separator"
      value={options.separator}
      options={choices.separators}
      onchange={(separator) => onchange({ separator })}
    />
  {/if}
  {#if options.wordColumn !== undefined && columns.length > 1}
    <Select
      label="Word column"
      value={options.wordColumn}
      options={[...columns, { value: 'all' as const, label: 'Every column' }]}
      onchange={(wordColumn) => onchange({ wordColumn })}
    />
    <Select
      label="Clue column"
      value={options.clueColumn ?? null}
      options={optional}
      onchange={(clueColumn) => onchange({ clueColumn })}
    />
    <Select
      label="Category column"
      value={options.categoryColumn ?? null}
      options={optional}
      onchange={(categoryColumn) => onchange({ categoryColumn })}
    />
  {/if}
  {#if options.header !== undefined}
    <Switch
      label="First row is a header"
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
