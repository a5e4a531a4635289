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
<Ball rx={33} ry={26} paint="orange" />
<path class="bark brush fine" d="M-23-13q-7 15 0 28M23-13q7 15 0 28M-11 17l2 6M11 17l-2 6" />
<At y={2} size={0.88}><Face {mood} /></At>
<path class="straw" d="M-19-22q1-20 19-20t19 20z" />
<path class="red" stroke-width="2" d="M-18-30q18 3 36 0l1 8h-38z" />
<path class="straw" d="M-41-19q41-13 82 0q-6 7-16 5q-25-6-50 0q-10 2-16-5z" />
