<!-- @component Each word of a week, how it stands, and what the child really wrote. -->
<script lang="ts">
  import Circle from 'virtual:icon/circle';
  import Sprout from 'virtual:icon/sprout';
  import Star from 'virtual:icon/star';
  import type { Week } from '../../../shared/games/spelling/standing';
  import { keyOf } from '../../../shared/games/spelling/word';
  import { writtenOf } from '../../../shared/words/types';
  import { useApp } from '../../state/app.svelte';
  import Verdict from '../../widgets/Verdict.svelte';

  interface Props {
    week: Week;
  }

  let { week }: Props = $props();

  const ICONS = { new: Circle, learning: Sprout, learnt: Star };
  const MISSPELLINGS_SHOWN = 4;

  const { t } = useApp();

  /** Only a word too long for any column may be broken. */
  const isLong = (text: string): boolean => /\S{16}/.test(text);

  const { standings, lastTest } = $derived(week);
  const hasMisspellings = $derived(standings.some(({ misspellings }) => misspellings.length > 0));
</script>

<table aria-label={t('spelling.words')}>
  <thead>
    <tr>
      <th scope="col">{t('column.word')}</th>
      <th scope="col">{t('spelling.column.status')}</th>
      {#if hasMisspellings}<th scope="col">{t('spelling.column.wrote')}</th>{/if}
      {#if lastTest}<th scope="col">{t('spelling.column.test')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each standings as { word, status, misspellings, tested } (keyOf(word))}
      {const Icon = $derived(ICONS[status])}
      <tr>
        <th scope="row">
          <bdi class={{ anywhere: isLong(writtenOf(word.entry)) }}>{writtenOf(word.entry)}</bdi>
        </th>
        <td><span class={['status', status]}><Icon />{t(`spelling.status.${status}`)}</span></td>
        {#if hasMisspellings}
          <td class="wrote">
            {#each misspellings.slice(0, MISSPELLINGS_SHOWN) as typed (typed)}<bdi
                class={{ anywhere: isLong(typed) }}
              >
                {typed}
              </bdi>{/each}
          </td>
        {/if}
        {#if lastTest}
          <td>
            {#if tested}<Verdict
                good={tested.isRight}
                text={t(tested.isRight ? 'spelling.mark.right' : 'spelling.mark.notYet')}
              />{/if}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  @container style(--rems-across < 40) {
    thead {
      display: none;
    }

    tr {
      display: flex;
      flex-wrap: wrap;
    }

    tbody th {
      flex-basis: 100%;
    }
  }

  tbody th {
    font: 700 var(--text-large) var(--font-tile);
  }

  td {
    white-space: nowrap;
  }

  .status {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.1em var(--space-2);
    border-radius: var(--radius-round);
    font-size: var(--text-small);
    font-weight: 800;
  }

  .learning {
    background: var(--near);
    color: var(--on-fill);
  }

  .learnt {
    background: var(--good);
    color: var(--on-fill);
  }

  .wrote {
    white-space: normal;
    color: var(--ink-soft);
    font-family: var(--font-tile);
  }

  .wrote bdi {
    display: inline-block;
    margin-inline-end: var(--space-3);
  }
</style>
