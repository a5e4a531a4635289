/** 1 for the arrow key that points the way the page reads, -1 for the other, and 0 for any other key. */
export function sidewaysStep({ key }: KeyboardEvent): number {
  const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
  return document.documentElement.dir === 'rtl' ? -step : step;
}
