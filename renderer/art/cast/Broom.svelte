<script lang="ts">
  import Tube from '../parts/Tube.svelte';
</script>

<Tube d="M0 0v-138" width={3.5} paint="wood" />
<path class="yellow" d="M-6-134l-12-40q18-8 36 0l-12 40z" />
<path class="fine on-yellow" d="M-3-146l-4-22m10 22 4-22" />
<rect class="blue" x="-9" y="-142" width="18" height="8" rx="3" stroke-width="2" />
