<!-- @component The scarecrow's head, under a straw hat with a loop to hang it up by. -->
<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Face from '../parts/Face.svelte';

  interface Props {
    mood: Mood;
  }

  let { mood }: Props = $props();
</script>

<circle cy="-45" r="6" />
<ellipse class="orange" cx="-13" rx="20" ry="24" />
<Ball x={13} rx={20} ry={24} paint="orange" />
<ellipse class="orange flat" rx="19" ry="24" />
<path class="orange" d="M-13 21q13 10 26 0" />
<At y={2} size={0.88}><Face {mood} /></At>
<path class="straw" d="M-19-22q1-20 19-20t19 20z" />
<path class="red" stroke-width="2" d="M-18-30q18 3 36 0l1 8h-38z" />
<path class="straw" d="M-41-19q41-13 82 0q-6 7-16 5q-25-6-50 0q-10 2-16-5z" />
