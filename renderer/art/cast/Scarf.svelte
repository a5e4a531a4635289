<script lang="ts"></script>

<path class="red" d="M8 4l5 33 15-3-7-32z" />
<path class="yellow brush" stroke-width="3.5" stroke-linecap="butt" d="M12 19l11-2M13 28l12-2" />
<path class="red" d="M-27-7q27 11 54 0q5 6 1 12q-28 13-56 0q-4-6 1-12z" />
<path
  class="yellow brush"
  stroke-width="3.5"
  stroke-linecap="butt"
  d="M-16-2l-2 9M0 0v10M16-2l2 9"
/>
