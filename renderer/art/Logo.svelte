<!-- @component The design of resources/icons/icon.svg, in the theme's colours. -->
<script lang="ts">
  import Canvas from './parts/Canvas.svelte';
</script>

<Canvas width={64} height={64}>
  <g class="on-yellow">
    <rect class="orange" x="2" y="10" width="60" height="52" rx="14" stroke-width="4" />
    <rect class="yellow" x="2" y="2" width="60" height="52" rx="14" stroke-width="4" />
    <path class="eye brush" stroke-width="2.5" d="M8.5 17q0-7 7-8.5" />
    <ellipse class="cheek" cx="13" cy="42" rx="5" ry="3.5" /><ellipse
      class="cheek"
      cx="51"
      cy="42"
      rx="5"
      ry="3.5"
    />
    <ellipse class="ink flat" cx="18" cy="34" rx="2.6" ry="3.4" /><ellipse
      class="ink flat"
      cx="46"
      cy="34"
      rx="2.6"
      ry="3.4"
    />
    <path d="M23 20c0-11 18-11 18 0c0 6-9 6-9 12" stroke-width="8" />
    <path class="red" d="M27 41.5h10c0 9-10 9-10 0z" stroke-width="2.5" />
  </g>
</Canvas>
