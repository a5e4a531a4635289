<script lang="ts">
  import type { TopTenEntry } from '../../shared/hangman/top-ten';
  import { dayText } from '../widgets/dates';
  import Dialog from '../widgets/Dialog.svelte';
  import Name from '../widgets/Name.svelte';
  import Tag from '../widgets/Tag.svelte';

  interface Props {
    entries: TopTenEntry[];
    /** The entry to pick out as new. */
    newId?: string;
    onclose: () => void;
  }

  let { entries, newId, onclose }: Props = $props();
</script>

<Dialog title="Top Ten" wide {onclose}>
  <table aria-label="Top Ten">
    <thead>
      <tr>
        <th>Place</th><th>Name</th><th>Words tried</th><th>Solved</th><th>List</th><th>Date</th>
      </tr>
    </thead>
    <tbody>
      {#each entries as entry, place (place)}
        {const isNew = $derived(entry.id === newId)}
        <tr class={{ new: isNew }} aria-current={isNew}>
          <td><span class={['place', { medal: place < 3 }]}>{place + 1}</span></td>
          <th scope="row">
            <Name name={entry.name} />
            {#if isNew}<Tag text="New!" />{/if}
            {#if entry.helped}<Tag text="with help" />{/if}
          </th>
          <td>{entry.tried}</td>
          <td>{entry.percentage}%</td>
          <td class="list"><Name name={entry.list} /></td>
          <td>{dayText(entry.date)}</td>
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
