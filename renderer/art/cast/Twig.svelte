<script lang="ts">
  import Tube from '../parts/Tube.svelte';
</script>

<Tube d="M0 0l46-17M31-12l4-14M31-12l14 6" width={3} paint="bark" />
