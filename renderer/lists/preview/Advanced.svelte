<!-- @component The encoding and the separator, which seldom need changing. -->
<script lang="ts">
  import Sliders from 'virtual:icon/sliders-horizontal';
  import {
    ENCODINGS,
    NEW_ROWS,
    SEPARATORS,
    type Separator,
  } from '../../../shared/reader/corrections';
  import type { Preview } from '../../../shared/reader/preview';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Select from '../../widgets/Select.svelte';

  interface Props {
    preview: Preview;
  }

  let { preview }: Props = $props();

  const { t, listImport } = useApp();

  let isOpen = $state(false);

  const encoding = $derived(listImport.corrections.encoding ?? preview.encoding);
  const separator = $derived(listImport.corrections.separator ?? preview.separator);
  const isGuessed = $derived(encoding !== undefined && !encoding.startsWith('utf'));

  function splitAt(separator: Separator): void {
    listImport.correct({ separator, recalled: undefined, ...NEW_ROWS });
  }
</script>

<div class="row grow">
  {#if encoding || separator}
    <Button icon={Sliders} aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {t('preview.advanced')}
    </Button>
  {/if}
  {#if isGuessed && !isOpen}
    <p class="note grow">{t('preview.oldEncoding')}</p>
  {/if}
</div>
{#if isOpen}
  <div class="options">
    {#if encoding}
      <Select
        label={t('preview.encoding')}
        value={encoding}
        options={ENCODINGS.map((value) => ({ value, label: t(`encoding.${value}`) }))}
        onchange={(encoding) => listImport.correct({ encoding })}
      />
    {/if}
    {#if separator}
      <Select
        label={t('preview.separator')}
        value={separator}
        options={SEPARATORS.map((value) => ({ value, label: t(`separator.${value}`) }))}
        onchange={splitAt}
      />
    {/if}
  </div>
{/if}

<style>
  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    order: -1;
    gap: var(--space-3);
    width: 100%;
  }
</style>
