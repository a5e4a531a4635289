<script lang="ts"></script>

<path class="slate" d="M-18 0l-3-33q21-6 42 0l-3 33z" />
<path class="red" stroke-width="2" d="M-19-13h38l-1 11h-36z" />
<path class="shine" d="M-15-29h4l1 12h-4z" />
<rect class="slate" x="-30" y="-4" width="60" height="8" rx="4" />
