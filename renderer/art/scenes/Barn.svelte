<script lang="ts"></script>

<g class="distant">
  <path class="rose" d="M-28 14v-42l9-18 19-9 19 9 9 18v42z" />
  <path class="shade" d="M-28-28l9-18 19-9 19 9 9 18-12-13L0-48l-16 7z" />
  <path class="eye brush" stroke-width="3.5" d="M-32-24l12-23L0-56l20 9 12 23" />
  <path class="eye brush" stroke-width="2" d="M-12 12v-30h24v30zl24-30m-24 0 24 30" />
  <circle class="white" cy="-33" r="5" />
</g>
