<!-- @component The result of the last move. A problem takes its place, so the keypad never shifts. -->
<script lang="ts">
  import Problem from '../widgets/Problem.svelte';

  interface Props {
    status: string;
    problem?: string;
  }

  let { status, problem = '' }: Props = $props();
</script>

<div>
  <p role="status" class={{ unseen: problem }}>{status}</p>
  <Problem text={problem} />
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
