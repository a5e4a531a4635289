<!-- @component The mouse on top of a safe whose door has room for pictures, 200 wide and 210 tall. -->
<script lang="ts">
  import Cheese from '../cast/Cheese.svelte';
  import Mouse from '../cast/Mouse.svelte';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Sparkle from '../parts/Sparkle.svelte';

  interface Props {
    isOpen?: boolean;
  }

  let { isOpen = false }: Props = $props();
</script>

<ellipse class="shade" cx="100" cy="205" rx="96" ry="5" />
<path class="slate" d="M28 194h24v11H28zM148 194h24v11h-24z" />
<rect class="slate" x="8" y="68" width="184" height="130" rx="16" />
{#if isOpen}
  <rect class="bark" x="16" y="76" width="168" height="114" rx="11" />
  <At x={96} y={186} size={1.9}><Cheese /></At>
  <path class="teal door" d="M184 78l14-12v134l-14-12z" />
  <Sparkle x={36} y={168} /><Sparkle x={158} y={162} size={1.2} />
{:else}
  <rect class="teal" x="16" y="76" width="168" height="114" rx="11" />
  <circle class="white" cx="100" cy="168" r="16" /><At x={100} y={168}>
    <Ball rx={8} paint="red" />
  </At>
  <path class="yellow" stroke-width="2" d="M180 158h9v18h-9z" />
{/if}
<At x={100} y={65} size={0.68}><Mouse mood={isOpen ? 'cheer' : 'happy'} /></At>

<style>
  .door {
    transform-origin: 184px 0;
    animation: swing calc(2 * var(--gentle)) ease-out;
  }

  @keyframes swing {
    from {
      transform: scaleX(-12);
    }
  }
</style>
