<!-- @component The result of the last move. A problem takes its place, so the keypad never shifts. -->
<script lang="ts">
  import type { Message } from '../../../shared/messages/message';
  import { useApp } from '../../state/app.svelte';
  import Problem from '../../widgets/Problem.svelte';

  interface Props {
    status: Message | undefined;
    problem?: Message;
  }

  let { status, problem }: Props = $props();

  const { t } = useApp();
</script>

<div>
  <p role="status" class={{ unseen: problem }}>{t.text(status)}</p>
  <Problem {problem} />
</div>

<style>
  div {
    position: relative;
    display: grid;
    align-items: center;
    min-height: max(4.6 * var(--unit), 3rem);
  }

  p {
    font-weight: 800;
    text-align: center;
    text-wrap: balance;
  }
</style>
