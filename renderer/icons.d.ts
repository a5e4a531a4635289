/** Any icon of lucide-static, by the name of its file. */
declare module 'virtual:icon/*' {
  const Icon: import('svelte').Component;
  export default Icon;
}
