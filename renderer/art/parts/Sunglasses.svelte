<script lang="ts"></script>

<path class="pupil" d="M-24-12h21v5c0 13-21 13-21 0zM3-12h21v5c0 13-21 13-21 0zM-3-9h6" />
<path class="eye brush fine" d="M-18-3l5-5M9-3l5-5" />
