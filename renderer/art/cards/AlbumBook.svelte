<!-- @component An open album with stickers in it, 200 wide and 150 tall. -->
<script lang="ts">
  import Emoji from '../parts/Emoji.svelte';
</script>

<rect class="red" x="4" y="16" width="192" height="124" rx="10" />
<path class="eye" d="M100 20q-40-16-88-6v116q48-8 88 6q40-14 88-6V14q-48-10-88 6v116" />
<path class="shade" d="M100 20q6-3 12-4v117q-6 1-12 3z" />
<Emoji emoji="🐶" x={44} y={46} size={50} /><Emoji emoji="🚌" x={66} y={98} size={50} />
<Emoji emoji="☀️" x={140} y={46} size={50} />
<circle class="slate brush" cx="152" cy="99" r="20" stroke-dasharray="4 7" />
