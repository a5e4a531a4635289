<script lang="ts">
  import At from '../parts/At.svelte';
  import Tube from '../parts/Tube.svelte';
</script>

<Tube d="M0 0l32-12" width={3.5} paint="bark" />
<At x={32} y={-12} turn={-20}>
  <path class="red" stroke-width="2.2" d="M0-6h4c0-11 10-9 7-1c16-3 16 15 0 14l-11-1z" />
  <rect class="white" x="-3" y="-8" width="6" height="16" rx="3" stroke-width="2" />
</At>
