<!-- @component The design of resources/icons/icon.svg, in the theme's colours. -->
<script lang="ts">
  import Canvas from './parts/Canvas.svelte';
</script>

<Canvas width={64} height={64}>
  <rect class="orange" x="4" y="8" width="56" height="53" rx="14" stroke-width="3" />
  <rect class="yellow" x="4" y="3" width="56" height="51" rx="14" stroke-width="3" />
  <g class="on-yellow">
    <path d="M23 20c0-12 19-12 19 0c0 7-10 7-10 14" stroke-width="7" />
    <circle class="red" cx="32" cy="45" r="4" stroke-width="2" />
  </g>
</Canvas>
