<script lang="ts">
  import { COMMANDS, COMMAND_IDS, keysOf } from '../../shared/commands';
  import { start } from '../app/start';
  import Example from '../numbers/Example.svelte';
  import Keycap from '../widgets/Keycap.svelte';
  import Tile from '../widgets/Tile.svelte';
  import type { HelpPage } from './topics';

  interface Props {
    figure: NonNullable<HelpPage['figure']>;
    swapWords: boolean;
  }

  let { figure, swapWords }: Props = $props();

  const LIST = ['[Animals]', 'badger: A striped digger', 'owl: It hoots at night'];
</script>

{#if figure === 'keys'}
  <table aria-label="Keys">
    <tbody>
      {#each COMMAND_IDS as id (id)}
        <tr>
          <th scope="row">
            {#each keysOf(id, start.platform) as key (key)}<Keycap {key} spoken />{/each}
          </th>
          <td>{COMMANDS[id].does}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else if figure === 'word'}
  <p class="row well">
    <span class="row" aria-hidden="true">
      {#each [...'BANANA'] as letter, place (place)}
        <Tile text={letter === 'A' ? letter : ''} fill={letter === 'A' ? 'accent' : undefined} />
      {/each}
    </span>
    If the word is BANANA, A shows three times, and E is a miss.
  </p>
{:else if figure === 'list'}
  <div class="well">
    {#each LIST as line (line)}<p>{line}</p>{/each}
  </div>
{:else}
  <Example wording={{ game: figure, swapWords }} />
{/if}
