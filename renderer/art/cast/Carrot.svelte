<script lang="ts"></script>

<path class="orange" stroke-width="2" d="M0-5q14 0 29 7q-15 4-29 3a5 5 0 0 1 0-10z" />
<path class="fine" d="M7-4v4m8 4v-3" />
