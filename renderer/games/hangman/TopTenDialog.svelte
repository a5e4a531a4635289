<script lang="ts">
  import type { TopTenEntry } from '../../../shared/games/hangman/top-ten';
  import { displayName } from '../../../shared/players/names';
  import { listName } from '../../../shared/words/list-names';
  import { useApp } from '../../state/app.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Name from '../../widgets/Name.svelte';
  import Tag from '../../widgets/Tag.svelte';

  interface Props {
    entries: TopTenEntry[];
    /** The entry to pick out as new. */
    newId?: string;
    onclose: () => void;
  }

  let { entries, newId, onclose }: Props = $props();

  const { t } = useApp();
</script>

<Dialog title={t('topTen.title')} wide {onclose}>
  <table aria-label={t('topTen.title')}>
    <thead>
      <tr>
        <th>{t('topTen.place')}</th><th>{t('players.name')}</th><th>{t('tried.title')}</th><th>
          {t('topTen.solved')}
        </th><th>{t('topTen.list')}</th><th>{t('common.date')}</th>
      </tr>
    </thead>
    <tbody>
      {#each entries as entry, place (place)}
        {const isNew = $derived(entry.id === newId)}
        <tr class={{ new: isNew }} aria-current={isNew}>
          <td><span class={['place', { medal: place < 3 }]}>{place + 1}</span></td>
          <th scope="row">
            <Name name={t.text(displayName(entry))} />
            {#if isNew}<Tag text={t('topTen.new')} />{/if}
            {#if entry.helped}<Tag text={t('common.withHelp')} />{/if}
          </th>
          <td>{t.number(entry.tried)}</td>
          <td>{t.percent(entry.percentage)}</td>
          <td class="list"><Name name={listName(entry.list, t)} /></td>
          <td>{t.day(entry.date)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  .new {
    background: var(--accent);
    color: var(--on-fill);
  }

  .place {
    display: grid;
    place-content: center;
    width: 1.9rem;
    height: 1.9rem;
    font-weight: 900;
  }

  .medal {
    border: var(--border);
    border-radius: var(--radius-round);
    background: var(--near);
    color: var(--on-fill);
  }

  .list {
    min-width: 5rem;
  }

  @container dialog (width >= 44rem) {
    th[scope='row'],
    .list {
      min-width: 8rem;
    }

    td:last-child {
      white-space: nowrap;
    }
  }
</style>
