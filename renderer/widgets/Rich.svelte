<!-- @component A message with a part in bold, or with a name that may run right to left. -->
<script lang="ts">
  import type { Message } from '../../shared/base/message';
  import { useHost } from './host';

  interface Props {
    message: Message;
  }

  let { message }: Props = $props();

  const { t } = useHost();
</script>

{#each t.parts(message) as { text, tag }, place (place)}
  {#if tag === 'b'}<strong>{text}</strong>{:else if tag === 'name'}<bdi>
      {text}
    </bdi>{:else}{text}{/if}
{/each}
