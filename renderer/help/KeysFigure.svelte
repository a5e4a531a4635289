<script lang="ts">
  import { COMMAND_IDS, keysOf } from '../../shared/controls/commands';
  import { useApp } from '../state/app.svelte';
  import Keycap from '../widgets/Keycap.svelte';

  const { t, platform } = useApp();
</script>

<table aria-label={t('keyBar.title')}>
  <tbody>
    {#each COMMAND_IDS as id (id)}
      <tr>
        <th scope="row">
          {#each keysOf(id, platform) as key (key)}<Keycap {key} spoken />{/each}
        </th>
        <td>{t(`command.${id}.does`)}</td>
      </tr>
    {/each}
  </tbody>
</table>
