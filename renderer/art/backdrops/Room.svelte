<script lang="ts">
  import At from '../parts/At.svelte';
  import Bunting from '../parts/Bunting.svelte';
  import Cloud from '../parts/Cloud.svelte';
</script>

<rect class="straw flat" x="-40" y="-40" width="480" height="380" />
<path class="wood" d="M-40 206h480v134H-40z" />
<path class="white" d="M-40 196h480v10H-40z" />
<path class="bark brush fine" d="M-40 234h480M-40 266h480M90 208v26M300 234v32M40 266v40" />
<ellipse class="teal" cx="150" cy="256" rx="104" ry="28" />
<ellipse class="eye brush" cx="150" cy="256" rx="84" ry="19" stroke-dasharray="2 9" />
<rect class="water" x="50" y="62" width="100" height="92" rx="6" />
<Cloud x={84} y={90} size={0.5} />
<path d="M100 62v92M50 110h100" />
<path class="red" d="M40 56h30q0 46-18 62l6 44H40zM160 56h-30q0 46 18 62l-6 44h18z" />
<rect class="bark" x="32" y="50" width="136" height="7" rx="3.5" />
<path class="bark" d="M246 112v14l14-14M354 112v14l-14-14" />
<rect class="wood" x="230" y="104" width="140" height="9" rx="4" />
<path class="bark" d="M272 200h9v44h-9zM359 200h9v44h-9z" />
<path class="blue" d="M264 180h112l6 26H258z" />
<At y={6}><Bunting width={400} sag={12} /></At>
