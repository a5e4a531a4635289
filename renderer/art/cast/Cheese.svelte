<script lang="ts"></script>

<path class="yellow" stroke-width="2.2" d="M-20 0v-9l30-11q9 3 11 11v9zM-20-9h41" />
<path class="orange brush" stroke-width="4" d="M-10-4.5h0M10-4.5h0M7-14h0" />
